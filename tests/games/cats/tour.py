"""A route to each of City Cats' screens."""

from dataclasses import replace

from tests.games.cats.plans import losing_picks, winning_picks
from tests.tour import built_in, stops


def without_packages(game):
    return replace(built_in(game), packages={})


def clear_pile(driver):
    return [f"tile-{tile}" for tile in winning_picks(driver.app.run.level)]


def fill_tray(driver):
    run = driver.app.run
    return [f"tile-{tile}" for tile in losing_picks(run.level, run.rules.dump(run.state))]


BEIJING = ["continent-asia", "city-beijing"]

TOUR = [
    *stops(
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
    *stops("cats", {"LoadingScreen failed": BEIJING}, without_packages),
]
