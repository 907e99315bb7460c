"""City Cats' levels, dailies and shared deals, as the kit asks for them.

A level's `extra`, which becomes its run's notes, is `{"mode", "city", "level", "date", "code"}`.
The mode is `level`, `daily`, `shared` or `warm-up`.
"""

from typing import Any

from minicade.core.app import App
from minicade.core.dates import day_number
from minicade.core.rules import InvalidLevel, Json
from minicade.core.run import Run
from minicade.core.share import BadShare
from minicade.core.text import Words
from minicade.kit.campaign import Campaign
from minicade.kit.level import Level

from . import words
from .progress import Progress
from .rules.deal import ATTEMPTS, STORY_LEVELS, daily_choice, decode, encode
from .rules.lessons import warm_up_pile
from .world import City, CityPack, World

_MOST_ELEMENTS = 15
_TITLES = {
    "level": words.CITY_LEVEL,
    "daily": words.CITY_DAILY,
    "shared": words.CITY_SHARED,
    "warm-up": words.WARM_UP,
}


def _notes(mode: str, city: City, level: int = 0, date: str = "", code: str = "") -> Json:
    return {"mode": mode, "city": city.id, "level": level, "date": date, "code": code}


class CatsCampaign(Campaign):
    def __init__(self, app: App) -> None:
        self.world = World(app.content)
        self.progress = Progress(app, self.world)
        super().__init__(app)

    def read_levels(self) -> list[Level]:
        cities = self.world.cities
        return [self.level(city, n + 1) for city in cities for n in range(len(city.level_ids))]

    def level(self, city: City, number: int) -> Level:
        return Level(f"{city.id}-{city.level_ids[number - 1]}", extra=_notes("level", city, number))

    def warm_up(self) -> Level:
        return Level("warm-up", kind="draft", extra=_notes("warm-up", self.world.cities[0]))

    def city(self, level: Level) -> City:
        """A saved game may be of a city that is gone. Another city's elements then stand in."""
        return self.world.city(level.extra["city"]) or self.world.cities[0]

    def pack(self, city: City) -> CityPack:
        return CityPack(self.app.packages[city.id])

    def title(self, level: Level) -> Words:
        number = level.extra["level"]
        title = _TITLES[level.extra["mode"]]
        if number > STORY_LEVELS:
            several = len(self.city(level).level_ids) > STORY_LEVELS + 1
            title, number = words.CITY_CHALLENGES[several], number - STORY_LEVELS
        return title.format(city=self.city(level).name, level=number)

    def start_data(self, level: Level) -> Json:
        # A kept code may hold elements that the pack has since lost. Others are shown for them.
        ids = self.pack(self.city(level)).element_ids
        return decode(self._code(level), ids + [f"lost-{n}" for n in range(_MOST_ELEMENTS)])

    def notes(self, level: Level) -> Json:
        return level.extra | {"id": level.id, "code": self._code(level)}

    def level_of(self, run: Run[Any]) -> Level:
        notes = {key: run.notes[key] for key in ("mode", "city", "level", "date", "code")}
        city, number = self.world.city(notes["city"]), notes["level"]
        if notes["mode"] == "warm-up":
            return self.warm_up()
        if notes["mode"] == "daily":
            return Level(notes["date"], kind="daily", extra=notes)
        if city and number:
            # A game that was saved before levels had ids knows only its level's place.
            level_id = run.notes.get("id") or self.level(city, number).id
            if listed := self.find(level_id):
                return listed
        return self._shared(notes | {"mode": "shared", "level": 0})

    def stars(self, level: Level) -> int:
        if level.kind == "daily":
            return int(self.app.saves.get("daily", {}).get(str(day_number(level.id)), 0))
        number = level.extra["level"]
        return self.progress.stars(self.city(level))[number - 1] if number else 0

    def all_stars(self) -> list[int]:
        return [stars for city in self.world.cities for stars in self.progress.stars(city)]

    def record_win(self, level: Level, stars: int) -> None:
        if level.kind == "daily":
            best = {str(day_number(level.id)): max(stars, self.stars(level))}
            self.app.saves.put("daily", self.app.saves.get("daily", {}) | best)
        elif level.kind == "level":
            self.progress.record(self.city(level), level.extra["level"], stars)

    def end_attempt(self, level: Level, run: Run[Any]) -> None:
        """A win, a loss and a restart each move a level on to its next deal, but only once."""
        if level.kind == "level" and not run.notes.get("counted"):
            run.notes["counted"] = True
            run.touch()
            self.progress.record(self.city(level), level.extra["level"], attempts=1)

    def next_level(self, after: Level | None = None) -> Level | None:
        """The first level not won. Cats come before challenges, and this continent first."""
        latest = self.app.run and self.world.city(self.app.run.notes["city"])
        cities = self.world.continent_of(latest).cities if latest else []
        waiting = [
            self.level(city, self.progress.stars(city).index(0) + 1)
            for city in cities + self.world.cities
            if self.progress.is_open(city) and not all(self.progress.stars(city))
        ]
        story = [level for level in waiting if level.extra["level"] <= STORY_LEVELS]
        return next(iter(story + waiting), None)

    def has_daily(self) -> bool:
        return True

    def daily(self, date: str) -> Level:
        city = self.world.cities[self._daily_choice(date)[0]]
        return Level(date, kind="daily", extra=_notes("daily", city, date=date))

    def share_payload(self, level: Level, data: Json) -> Json:
        """The run's own code, which still holds when its elements have been renamed."""
        return [level.extra["city"], self.app.run and self.app.run.notes["code"]]

    def shared_level(self, payload: Json) -> Level:
        if not isinstance(payload, list) or len(payload) != 2:
            raise BadShare
        city = self.world.city(payload[0])
        if city is None:
            raise BadShare(words.NO_SUCH_CITY)
        try:
            decode(payload[1], [str(element) for element in range(city.elements)])
        except InvalidLevel:
            raise BadShare from None
        return self._shared(_notes("shared", city, code=payload[1]))

    def _shared(self, notes: Json) -> Level:
        return Level(f"{notes['city']}-{notes['code'][-8:]}", kind="shared", extra=notes)

    def _daily_choice(self, date: str) -> tuple[int, int]:
        return daily_choice(date, [city.daily_deals for city in self.world.cities])

    def _code(self, level: Level) -> str:
        notes, city = level.extra, self.city(level)
        pack = self.pack(city)
        if notes["code"]:
            return str(notes["code"])
        if notes["mode"] == "daily":
            return pack.daily[self._daily_choice(level.id)[1]]
        if notes["mode"] == "warm-up":
            return encode(warm_up_pile(pack.element_ids), pack.element_ids)
        attempt = self.progress.attempt(city, notes["level"])
        return pack.levels[int(notes["level"]) - 1][(attempt - 1) % ATTEMPTS]
