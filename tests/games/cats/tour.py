"""A route to each of City Cats' screens."""

from dataclasses import replace

from minicade.studio.content import Package
from tests.games.cats.plans import clear_pile, fill_tray
from tests.tour import built_in, stops


def without_packages(game):
    return replace(built_in(game), packages={})


def one_tiny_city(game):
    """Beijing alone, with the same three tiles in every level."""
    content = built_in(game)
    [asia], beijing = content.main.data["continents"], content.packages["beijing"]
    main = Package({"continents": [asia | {"cities": asia["cities"][:1]}]}, content.main.files)
    levels = [["10000070y0y0F1002220620101430jGU5"] * 16] * 7
    tiny = replace(beijing, data=beijing.data | {"levels": levels})
    return replace(content, main=main, packages={"beijing": tiny})


BEIJING = ["continent-asia", "city-beijing"]
CAT_FOUND = [*BEIJING, "level-1", *[clear_pile, 1000, "onward"] * 6]

TOUR = [
    *stops(
        "cats",
        {
            "CatsTitle": [],
            "SettingsDialog": ["settings"],
            "JourneyScreen": ["continent-asia"],
            "CityScreen": BEIJING,
            "CatsDaily": ["daily"],
            "PassportScreen": ["album"],
            "FridgeScreen": ["fridge"],
            "TableScreen": [*BEIJING, "level-1"],
            "TableScreen stuck": ["daily", "play", fill_tray, 1000],
            "TableScreen won": ["play", clear_pile, 1000],
            "Notice": [*BEIJING, "level-1", lambda driver: clear_pile(driver)[:1], "restart"],
        },
    ),
    *stops("cats", {"LoadingScreen failed": BEIJING}, without_packages),
    *stops(
        "cats", {"PostcardScreen": CAT_FOUND, "CatsEnding": [*CAT_FOUND, "onward"]}, one_tiny_city
    ),
]
