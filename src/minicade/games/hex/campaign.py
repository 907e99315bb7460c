"""The levels, dailies and friends' levels, as the kit handles them.

A level's `data` is its packed board, and its `extra` is `{"board", "solution", "proved"}`.
"""

from typing import Any

from minicade.core.checks import BadLevel
from minicade.core.dates import day_number
from minicade.core.fields import check_version
from minicade.core.ranking import Ranking
from minicade.core.rng import stable_hash
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.share import BadShare
from minicade.core.text import Text, words_from
from minicade.kit.campaign import Campaign
from minicade.kit.level import Level

from . import words
from .rules.layout import VERSION
from .rules.packing import pack, unpack
from .rules.position import wins

CHAPTER_LENGTH = 10
DAILY_RANKING = Ranking(
    "daily",
    Text("Today's fewest moves", "今日最少步数"),
    Text("{score} moves", "{score} 步"),
    lowest_wins=True,
    daily=True,
)

_NO_WIN = Text("its solution does not clear the board", "附带的解法清不空棋盘")
_RELEASED_NOTES = ("kind", "id", "board", "solution", "proved")  # they were a list


def board_id(board: str) -> str:
    return f"{stable_hash(board):08x}"


class HexLevel(Level):
    """A level is known by its board, so it keeps its stars and its game when it is renumbered."""

    @property
    def slot(self) -> str:
        return self.kind + "." + (self.id if self.kind == "daily" else board_id(self.data))


def level_of_row(kind: Any, level_id: str, row: Json) -> Level:
    return HexLevel(level_id, row["board"], kind, len(row["solution"]) or None, extra=row)


class HexCampaign(Campaign):
    look_ahead = 2  # so that one hard level bars nobody

    def read_levels(self) -> list[Level]:
        content, levels = self.app.content, []
        names = [words_from(chapter["name"]) for chapter in content["chapters"]]
        for place, row in enumerate(content["levels"]):
            level = level_of_row("level", str(place + 1), row)
            level.chapter = names[place // CHAPTER_LENGTH % len(names)]
            level.lesson = words_from(content["lessons"].get(row.get("lesson")))
            levels.append(level)
        return levels

    def daily(self, date: str) -> Level:
        pool = self.app.content["daily"]
        return level_of_row("daily", date, pool[day_number(date) % len(pool)])

    def start_data(self, level: Level) -> Json:
        return unpack(level.data, trusted=True).playable(level.extra["solution"])

    def record_name(self, level: Level) -> str:
        return "daily." + level.id if level.kind == "daily" else "stars." + board_id(level.data)

    def notes(self, level: Level) -> Json:
        return {"kind": level.kind, "id": level.id} | _proof(level)

    def level_of(self, run: Run[Any]) -> Level:
        if isinstance(run.notes, list):
            run.notes = dict(zip(_RELEASED_NOTES, run.notes))
        notes = run.notes
        if notes["kind"] == "level":
            # A designer may have moved, changed or removed the level since.
            usual = self.find(notes["id"]) or self.levels[0]
            same = [level for level in [usual] + self.levels if level.data == notes["board"]]
            if same or not run.log:
                return same[0] if same else usual
        return level_of_row(notes["kind"], notes["id"], notes)

    def share_payload(self, level: Level, data: Json) -> Json:
        return _proof(level) | {"version": VERSION}

    def shared_level(self, payload: Json) -> Level:
        """Raises `BadShare` unless the level is valid and its solution wins."""
        if not isinstance(payload, dict):
            raise BadShare
        try:
            check_version(payload.get("version", VERSION), VERSION)
            layout = unpack(payload.get("board"))
        except BadLevel as error:
            raise BadShare(words.invalid(error)) from None
        if not wins(layout, payload.get("solution")):
            raise BadShare(words.INVALID.format(reason=_NO_WIN))
        board, proved = pack(layout), payload.get("proved") is True
        row = {"board": board, "solution": payload["solution"], "proved": proved}
        return level_of_row("shared", board_id(board), row)


def _proof(level: Level) -> dict[str, Json]:
    return {name: level.extra[name] for name in ("board", "solution", "proved")}
