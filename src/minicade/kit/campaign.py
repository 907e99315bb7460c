"""A game's levels and dailies, and how far the player has come in them."""

from dataclasses import replace
from typing import Any

from minicade.core.app import App
from minicade.core.dates import date_of, day_number
from minicade.core.friends import submit_score
from minicade.core.labels import DAILY, LEVEL, SHARED_LEVEL, TEST_PLAY
from minicade.core.ranking import Ranking
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.text import Text, Words
from minicade.kit.level import Level, level_from
from minicade.kit.sharing import level_payload, shared_level

_CHAPTER = 12
_TITLES = {"daily": DAILY, "shared": SHARED_LEVEL, "draft": TEST_PLAY}
STAR_RANKING = Ranking("stars", Text("Stars earned", "获得的星星"), Text("{score} ★", "{score} 星"))


class Campaign:
    """Override what your game stores or finds in another way."""

    look_ahead = 1  # how many levels a win opens

    def __init__(self, app: App) -> None:
        self.app = app
        self.levels = self.read_levels()
        self._places = {level.id: place for place, level in enumerate(self.levels)}

    def read_levels(self) -> list[Level]:
        """A long campaign that names no chapters gets numbered ones."""
        entries = self.app.content["levels"]
        if len(entries) > _CHAPTER and not any(entry.get("chapter") for entry in entries):
            entries = [entry | {"chapter": at // _CHAPTER + 1} for at, entry in enumerate(entries)]
        return [level_from(entry) for entry in entries]

    def find(self, level_id: str) -> Level | None:
        return self.levels[self._places[level_id]] if level_id in self._places else None

    def number(self, level: Level) -> int:
        """Its place from 1, or 0 if it is not one of `levels`."""
        return self._places.get(level.id, -1) + 1 if level.kind == "level" else 0

    def title(self, level: Level) -> Words:
        if level.kind != "level":
            return _TITLES[level.kind]
        return LEVEL.format(number=self.number(level) or level.id)

    def start_data(self, level: Level) -> Json:
        """What a new game of the level starts from. Unpack or deal it here."""
        return level.data

    def record_name(self, level: Level) -> str:
        return ("daily." if level.kind == "daily" else "stars.") + level.id

    def stars(self, level: Level) -> int:
        """The best result, from 1 to 3, or 0 if it is not won."""
        return int(self.app.saves.get(self.record_name(level), 0))

    def record_win(self, level: Level, stars: int) -> None:
        if level.kind in ("level", "daily") and stars > self.stars(level):
            self.app.saves.put(self.record_name(level), stars)

    def all_stars(self) -> list[int]:
        return [self.stars(level) for level in self.levels]

    def submit_stars(self) -> None:
        if self.app.services.ranking and STAR_RANKING in self.app.game.rankings:
            stars = sum(self.all_stars())
            if stars:
                submit_score(self.app, STAR_RANKING, stars)

    def open_levels(self, stars: list[int]) -> list[bool]:
        """For each level, whether it can be played. `stars` are `all_stars()`."""
        begun = self.app.runs.slots()
        return [
            self.app.unlock_all
            or place == 0
            or any(stars[max(0, place - self.look_ahead) : place + 1])
            or level.slot in begun
            for place, level in enumerate(self.levels)
        ]

    def next_level(self, after: Level | None = None) -> Level | None:
        """The one that follows `after`, or else the first that is not won; None when all are."""
        if after is not None and 0 < self.number(after) < len(self.levels):
            return self.levels[self.number(after)]
        stars = self.all_stars()
        return self.levels[stars.index(0)] if 0 in stars else None

    def has_daily(self) -> bool:
        return bool(self.app.content.get("daily"))

    def daily(self, date: str) -> Level:
        pool = self.app.content["daily"]
        return replace(level_from(pool[day_number(date) % len(pool)]), id=date, kind="daily")

    def daily_stars(self, date: str) -> int:
        return self.stars(Level(date, kind="daily"))

    def streak(self) -> int:
        """Dailies won in a row. Today's does not break it while it is still open."""
        day = day_number(self.app.today) - (0 if self.daily_stars(self.app.today) else 1)
        length = 0
        while self.daily_stars(date_of(day - length)):
            length += 1
        return length

    def notes(self, level: Level) -> Json:
        """A new run's notes. They must let `level_of` find the level after a reload."""
        notes = {"kind": level.kind, "id": level.id}
        known = {"par": level.par, "solution": level.solution}
        return notes if level.kind == "level" else notes | known

    def level_of(self, run: Run[Any]) -> Level:
        """The level of a saved run. It can be finished even if the content has dropped it."""
        notes = run.notes
        listed = self.find(notes["id"]) if notes["kind"] == "level" else None
        return listed or Level(
            notes["id"], run.level, notes["kind"], notes.get("par"), notes.get("solution")
        )

    def share_payload(self, level: Level, data: Json) -> Json:
        """What a share code holds. `data` is what the rules started from."""
        return level_payload(data, level.solution if level.par else None)

    def shared_level(self, payload: Json) -> Level:
        """The level in a share code. Trust nothing in it: raise `BadShare`."""
        return shared_level(self.app.game.rules, payload)
