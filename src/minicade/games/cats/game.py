"""City Cats, as the shell sees it."""

from minicade.core.app import App
from minicade.core.game import Game
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.screen import Screen
from minicade.core.share import BadShare

from . import words
from .look import THEME
from .rules import CatsRules
from .rules.table import Table
from .screens.continents import ContinentsScreen
from .screens.play import PlayScreen
from .trip import Trip


class CityCats(Game):
    id = "cats"
    title = words.TITLE
    blurb = words.BLURB
    rules = CatsRules()
    theme = THEME
    tools = ".tools.game_tools"
    arcade_order = 1

    def home(self, app: App) -> Screen:
        return ContinentsScreen(Trip(app))

    def resume(self, app: App, run: Run[Table]) -> Screen:
        trip = Trip(app)
        city = trip.atlas.city(run.notes["city"])
        if city is None or run.notes["away"]:
            return ContinentsScreen(trip)
        return trip.once_loaded(city, lambda: PlayScreen(trip, city, run))

    def open_level(self, app: App, level_id: str) -> Screen:
        """A level's id is `CITY-N`."""
        trip = Trip(app)
        city_id, _, level = level_id.rpartition("-")
        city = trip.atlas.city(city_id)
        return ContinentsScreen(trip) if city is None else trip.level_table(city, int(level))

    def open_share(self, app: App, payload: Json) -> Screen:
        if not isinstance(payload, list) or len(payload) != 2:
            raise BadShare
        trip = Trip(app)
        city = trip.atlas.city(payload[0])
        if city is None:
            raise BadShare(words.NO_SUCH_CITY)
        return trip.table(city, {"mode": "shared"}, lambda pack: str(payload[1]))


GAME = CityCats()
