"""A route to each of Pond's screens."""

from tests.tour import stops


def let_days_pass(driver):
    while driver.app.run.outcome == "playing":
        yield "day"


SANDBOX = ["sandbox", "begin", "close"]
TENDED = ["play", "close", "tool-spore", "cell-D4", "day", "day"]

TOUR = [
    *stops(
        "pond",
        {
            "HomeScreen": [],
            "LevelsScreen": ["levels"],
            "SandboxScreen": ["sandbox"],
            "CodexScreen": ["codex"],
            "BriefDialog": ["play"],
            "PlayScreen": TENDED,
            "WeatherDialog": [*SANDBOX, "tool-weather"],
            "RewindScreen": [*TENDED, "rewind"],
            "WhatIfScreen": [*TENDED, "what-if"],
            "EndingDialog": ["play", "close", let_days_pass, 2000],
            "ReportScreen": [*TENDED, "goals", "so-far"],
        },
    ),
]
