"""A level with its solution, and the built-in ones."""

import json
from dataclasses import dataclass
from pathlib import Path

from minicade.core.fields import check_version
from minicade.core.rules import Json

from ..rules.layout import VERSION, Layout
from ..rules.packing import pack, unpack

GAME_FOLDER = Path(__file__).parents[1]
CONTENT = GAME_FOLDER / "content"
BAKED_FILE = CONTENT / "levels.json"


@dataclass(frozen=True)
class Level:
    layout: Layout
    solution: list[int]
    proved: bool = True  # False when the solution is only its author's best
    difficulty: float | None = None
    lesson: str | None = None  # what the level brings in

    @property
    def par(self) -> int:
        return len(self.solution)

    def to_json(self) -> Json:
        """The level as commands print it, which is also a level file."""
        solved = {"par": self.par, "solution": self.solution, "proved": self.proved}
        measured = {} if self.difficulty is None else {"difficulty": self.difficulty}
        return {"version": VERSION} | self.layout.to_json() | solved | measured

    def packed(self) -> Json:
        """The level as the game takes it."""
        fields = {"board": pack(self.layout), "solution": self.solution, "proved": self.proved}
        return fields | ({"lesson": self.lesson} if self.lesson else {})


def baked() -> Json:
    """The built-in `levels` and `daily` pool, packed."""
    data = json.loads(BAKED_FILE.read_text(encoding="utf-8"))
    check_version(data["version"], VERSION)
    return data


def built_in_levels(daily: bool = False) -> list[Level]:
    """The 60 levels in order, or the daily pool."""
    return [
        Level(unpack(row["board"]), row["solution"], True, row["difficulty"], row.get("lesson"))
        for row in baked()["daily" if daily else "levels"]
    ]
