"""A route to each of Pond's screens."""

from dataclasses import replace
from functools import cache

from tests.tour import built_in, stops


def let_days_pass(driver):
    while driver.app.run.outcome == "playing":
        yield "day"


SANDBOX = ["sandbox", "begin", "close"]
TENDED = ["play", "close", "tool-spore", "cell-D4", "day", "day"]
WON = ["play", "close", "tool-spore", "cell-F4", let_days_pass, 2000]
PAST = [*WON, "close", "back", "back", "past"]


@cache
def one_level(game):
    content = built_in(game)
    data = content.main.data | {"levels": content.main.data["levels"][:1]}
    return replace(content, main=replace(content.main, data=data))


TOUR = [
    *stops(
        "pond",
        {
            "PondTitle": [],
            "PondMap": ["levels"],
            "PondDaily": ["daily"],
            "SandboxScreen": ["sandbox"],
            "CodexScreen": ["codex"],
            "BriefDialog": ["play"],
            "PondScreen": TENDED,
            "WeatherDialog": [*SANDBOX, "tool-weather"],
            "RewindScreen": [*TENDED, "rewind"],
            "WhatIfScreen": [*TENDED, "what-if"],
            "PondScreen won": WON,
            "PastPondsDialog": PAST,
            "KeptPondScreen": [*PAST, "past-0"],
            "ChronicleScreen": [*TENDED, "chronicle"],
            "ReportScreen": [*TENDED, "goals", "so-far"],
        },
    ),
    *stops("pond", {"PondEnding": [*WON, "next"]}, one_level),
]
