"""A route to every screen of every game, which the headless driver and Chromium both follow.

A step is a button's key, milliseconds to wait, or a function from the driver to more steps.
"""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver
from minicade.studio.registry import build_content, load_game
from tests.games.cats.plans import losing_picks, winning_picks
from tests.games.pipes.boards import connect_pipes
from tests.studio.orient import files


@cache
def built_in(game):
    return build_content(load_game(game), ContentRequest())


def without_packages(game):
    return replace(built_in(game), packages={})


def first_level_only(game):
    main = built_in(game).main
    data = main.data | {"levels": main.data["levels"][:1]}
    return replace(built_in(game), main=replace(main, data=data))


@cache
def an_event(game):
    with tempfile.TemporaryDirectory() as folder:
        files.write(Path(folder, "park.kml"), files.kml())
        files.write(Path(folder, "winner.fit"), files.fit())
        return build_content(load_game(game), ContentRequest(Path(folder)))


@dataclass(frozen=True)
class Stop:
    game: str
    screen: str  # the name of its class, then the state that it is in, if it has several
    route: tuple
    content: Callable = built_in

    def __str__(self):
        return f"{self.game} {self.screen}"

    def arrive(self, **launch):
        """A driver on this screen, and the taps and waits that led there."""
        driver = Driver(
            load_game(self.game).game, self.content(self.game), unlockAll=True, **launch
        )
        taken = []
        for step in self.route:
            for each in step(driver) if callable(step) else [step]:
                (driver.wait if isinstance(each, int) else driver.tap)(each)
                taken.append(each)
        return driver, taken


def on_top(driver):
    return type([driver.app.screen, *driver.app.dialogs][-1])


def clear_pile(driver):
    return [f"tile-{tile}" for tile in winning_picks(driver.app.run.level)]


def fill_tray(driver):
    run = driver.app.run
    return [f"tile-{tile}" for tile in losing_picks(run.level, run.rules.dump(run.state))]


def clear_hexes(driver):
    return [f"tile-{tile}" for tile in driver.content.main.data["levels"][0]["solution"]]


def waste_moves(driver):
    """Tap a tile that is stuck behind another, until the game is lost."""
    run = driver.app.run
    for tile in run.state.remaining():
        state, taps = run.rules.start(run.level), []
        while run.rules.outcome(state) == "playing" and tile in state.remaining():
            run.rules.apply(state, ["tap", tile])
            taps.append(f"tile-{tile}")
        if run.rules.outcome(state) == "lost":
            return taps
    raise AssertionError("every tile can leave")


def let_days_pass(driver):
    while driver.app.run.outcome == "playing":
        yield "day"


def _stops(game, routes, content=built_in):
    return [Stop(game, screen, tuple(route), content) for screen, route in routes.items()]


BEIJING = ["continent-asia", "city-beijing"]
PIPES = ["hard", "levels", "level-1"]
BUILT_PIPES = ["editor", *(f"cell-{n}" for n in (1, 2, 3, 9, 14, 19)), "tool-elbow", "cell-4"]
SANDBOX = ["sandbox", "begin", "close"]
TENDED = ["play", "close", "tool-spore", "cell-D4", "day", "day"]
REPLAYING = ["courses", "course-0", "replay", "track-0"]
RUNNING = ["practice", "simulate"]

TOUR = [
    *_stops(
        "cats",
        {
            "ContinentsScreen": [],
            "SettingsDialog": ["settings"],
            "CitiesScreen": ["continent-asia"],
            "LevelsScreen": BEIJING,
            "DailyScreen": ["daily"],
            "AlbumScreen": ["album"],
            "FridgeScreen": ["album", "cat-beijing"],
            "PlayScreen": [*BEIJING, "level-1"],
            "PlayScreen stuck": ["daily", "play", fill_tray, 1000],
            "Notice": [*BEIJING, "level-1", lambda driver: clear_pile(driver)[:1], "restart"],
            "ResultScreen": [*BEIJING, "level-1", clear_pile, 1000],
        },
    ),
    *_stops("cats", {"LoadingScreen failed": BEIJING}, without_packages),
    *_stops(
        "pipes",
        {
            "HomeScreen": [],
            "TutorialScreen": ["play"],
            "LevelsScreen": ["levels"],
            "CampaignScreen": ["relaxed", "levels", "level-1"],
            "CampaignScreen failed": [*PIPES, 30_000, 3000],
            "PauseDialog": ["play", "pause"],
            "LobbyScreen": ["daily"],
            "SingleScreen": ["relaxed", "daily", "play"],
            "EditorScreen": ["editor"],
            "TrialScreen": ["relaxed", *BUILT_PIPES, "try"],
        },
    ),
    *_stops(
        "pipes",
        {"FinaleScreen": ["relaxed", "levels", "level-1", connect_pipes, "start", 60_000, 3000]},
        first_level_only,
    ),
    *_stops(
        "hex",
        {
            "LevelsScreen": [],
            "PlayScreen": ["daily"],
            "PlayScreen won": ["level-1", clear_hexes, 2000],
            "PlayScreen lost": ["level-3", waste_moves, 2000],
            "EditorScreen": ["editor"],
            "EditorMenu": ["editor", "share"],
        },
    ),
    *_stops(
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
    *_stops(
        "orient",
        {
            "Home": [],
            "Locating": ["quick"],
            "QuickBriefing": ["quick", "park"],
            "Briefing": ["practice"],
            "MapDialog": ["practice", "map-options"],
            "Running": RUNNING,
            "Running score": ["mode-score", *RUNNING],
            "Running snake": ["mode-snake", *RUNNING],
            "Running coins": ["mode-coins", *RUNNING],
            "Library": ["courses"],
            "Editor": ["practice", "edit"],
            "CourseDialog": ["practice", "edit", "course"],
        },
    ),
    *_stops(
        "orient",
        {
            "_TrackList": ["courses", "course-0", "replay"],
            "Result": [*REPLAYING, *[1000] * 15],
            "Result given up": [*REPLAYING, 1000, 1000, "abandon", "confirm", 1000],
        },
        an_event,
    ),
]
