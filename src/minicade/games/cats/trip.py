"""The way between City Cats' screens, and what each game means for the player's progress.

A run's notes are `{"mode", "city", "level", "date", "code", "away"}`. The mode is `level`,
`daily` or `shared`, and `away` says that the player has left the table.
"""

from collections.abc import Callable

from minicade.core.app import App
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.screen import Screen
from minicade.core.text import Text

from . import words
from .atlas import Atlas, City, CityPack, Continent
from .progress import Progress
from .rules.deal import ATTEMPTS, daily_choice, decode
from .rules.table import Table
from .screens.album import AlbumScreen
from .screens.cities import CitiesScreen
from .screens.continents import ContinentsScreen
from .screens.daily import DailyScreen
from .screens.fridge import FridgeScreen
from .screens.levels import LevelsScreen
from .screens.loading import LoadingScreen
from .screens.play import PlayScreen
from .screens.result import ResultScreen

_TITLES = {"level": words.CITY_LEVEL, "daily": words.CITY_DAILY, "shared": words.CITY_SHARED}


class Trip:
    def __init__(self, app: App) -> None:
        self.app = app
        self.atlas = Atlas(app.content)
        self.progress = Progress(app.saves, app.unlock_all)

    def pack(self, city: City) -> CityPack:
        return CityPack.from_json(self.app.packages[city.id])

    def once_loaded(self, city: City, screen: Callable[[], Screen]) -> Screen:
        return screen() if city.id in self.app.packages else LoadingScreen(self, city, screen)

    def home(self) -> None:
        self.app.go(ContinentsScreen(self))

    def cities(self, continent: Continent) -> None:
        self.app.go(CitiesScreen(self, continent))

    def levels(self, city: City) -> None:
        self.app.go(self.once_loaded(city, lambda: LevelsScreen(self, city)))

    def album(self) -> None:
        self.app.go(AlbumScreen(self))

    def fridge(self, city: City) -> None:
        self.app.go(self.once_loaded(city, lambda: FridgeScreen(self, city)))

    def daily(self) -> None:
        city = self._todays_deal()[0]
        self.app.go(self.once_loaded(city, lambda: DailyScreen(self, city)))

    def play_level(self, city: City, level: int) -> None:
        self.app.go(self.level_table(city, level))

    def play_daily(self) -> None:
        city, index = self._todays_deal()
        notes = {"mode": "daily", "date": self.app.today}
        self.app.go(self.table(city, notes, lambda pack: pack.daily[index]))

    def play_again(self, city: City, run: Run[Table]) -> None:
        """A level moves on to its next deal. A daily or a shared deal stays the same."""
        if run.notes["mode"] == "level":
            self.play_level(city, run.notes["level"])
        else:
            self.app.go(self.table(city, run.notes, lambda pack: str(run.notes["code"])))

    def level_table(self, city: City, level: int) -> Screen:
        attempt = (self.progress.attempt(city, level) - 1) % ATTEMPTS
        notes = {"mode": "level", "level": level}
        return self.table(city, notes, lambda pack: pack.levels[level - 1][attempt])

    def table(self, city: City, notes: Json, deal: Callable[[CityPack], str]) -> Screen:
        """The table for a deal: the game in progress if it is that deal, else a new game."""

        def screen() -> Screen:
            pack, run = self.pack(city), self.app.run
            code = deal(pack)
            wanted = (
                {"level": 0, "date": ""} | notes | {"city": city.id, "code": code, "away": False}
            )
            if run is None or run.ended or run.notes | {"away": False} != wanted:
                run = self.app.start_run(decode(code, pack.element_ids))
            run.notes = wanted
            run.touch()
            return PlayScreen(self, city, run)

        return self.once_loaded(city, screen)

    def finish(self, city: City, run: Run[Table]) -> bool:
        """Record a win, a loss or a restart, and say whether a level was won for the first time."""
        run.end()
        notes, stars = run.notes, run.state.stars() if run.outcome == "won" else 0
        if notes["mode"] == "daily" and stars:
            self.progress.win_daily(notes["date"], stars)
        if notes["mode"] != "level":
            return False
        was_won = notes["level"] > 6 or self.progress.stars(city)[notes["level"] - 1] > 0
        self.progress.finish_attempt(city, notes["level"], stars)
        return stars > 0 and not was_won

    def show_result(self, city: City, run: Run[Table], first_win: bool) -> None:
        self.app.go(ResultScreen(self, city, run, first_win))

    def leave(self, city: City, run: Run[Table]) -> None:
        run.notes["away"] = True
        run.touch()
        if run.notes["mode"] == "level":
            self.levels(city)
        elif run.notes["mode"] == "daily":
            self.daily()
        else:
            self.home()

    def share(self, city: City, run: Run[Table]) -> None:
        self.app.share(words.SHARE_TITLE.format(city=city.name), [city.id, run.notes["code"]])

    def title(self, city: City, run: Run[Table]) -> Text:
        return _TITLES[run.notes["mode"]].format(city=city.name, level=run.notes["level"])

    def is_first_game(self, run: Run[Table]) -> bool:
        return run.notes["level"] == 1 and not self.progress.has_won_a_level(self.atlas.cities)

    def _todays_deal(self) -> tuple[City, int]:
        cities = self.atlas.cities
        place, index = daily_choice(self.app.today, [city.daily_deals for city in cities])
        return cities[place], index
