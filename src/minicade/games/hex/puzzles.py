"""Which puzzle is being played, and the stars that the player has earned."""

from dataclasses import dataclass
from typing import Literal

from minicade.core.app import App
from minicade.core.checks import BadLevel
from minicade.core.dates import day_number
from minicade.core.fields import check_version
from minicade.core.rng import stable_hash
from minicade.core.rules import Json
from minicade.core.share import BadShare
from minicade.core.text import Text

from .level import VERSION, Layout
from .packing import pack, unpack
from .rules import wins

_INVALID = Text("This level is not valid: {reason}.", "这个关卡无效：{reason}。")
_NO_WIN = Text("its solution does not clear the board", "附带的解法清不空棋盘")


@dataclass
class Puzzle:
    source: Literal["level", "daily", "shared", "draft"]
    name: str  # a level's number, or a daily's date
    board: str  # packed
    solution: list[int]  # empty for a draft that nobody has won yet
    proved: bool

    def notes(self) -> Json:
        return [self.source, self.name, self.board, self.solution, self.proved]

    def level(self) -> Json:
        return playable(unpack(self.board), self.solution)

    def payload(self) -> Json:
        """What a share code holds."""
        fields = {"board": self.board, "solution": self.solution, "proved": self.proved}
        return fields | {"version": VERSION}


def playable(layout: Layout, solution: list[int]) -> Json:
    level = layout.to_json()
    level["par"] = len(solution) or None
    return level


def numbered(app: App, number: int) -> Puzzle:
    row = app.content["levels"][number - 1]
    return Puzzle("level", str(number), row["board"], row["solution"], row["proved"])


def daily(app: App) -> Puzzle:
    pool = app.content["daily"]
    row = pool[day_number(app.today) % len(pool)]
    return Puzzle("daily", app.today, row["board"], row["solution"], row["proved"])


def shared(payload: Json) -> Puzzle:
    """Raises `BadShare` unless the level is valid and its solution wins."""
    if not isinstance(payload, dict):
        raise BadShare
    try:
        check_version(payload.get("version", VERSION), VERSION)
        layout = unpack(payload.get("board"))
    except BadLevel as error:
        raise BadShare(invalid(error)) from None
    if not wins(layout, payload.get("solution")):
        raise BadShare(_INVALID.format(reason=_NO_WIN))
    return Puzzle("shared", "", pack(layout), payload["solution"], payload.get("proved") is True)


def invalid(error: BadLevel) -> Text:
    return _INVALID.format(reason=error.reason)


def _record(source: str, name: str, board: str) -> str:
    # Levels are known by their boards, so that other content does not inherit their stars.
    return f"daily.{name}" if source == "daily" else f"stars.{stable_hash(board):08x}"


def best_stars(app: App, puzzle: Puzzle) -> int:
    return int(app.saves.get(_record(puzzle.source, puzzle.name, puzzle.board), 0))


def record_stars(app: App, puzzle: Puzzle, stars: int) -> None:
    if puzzle.source in ("level", "daily") and stars > best_stars(app, puzzle):
        app.saves.put(_record(puzzle.source, puzzle.name, puzzle.board), stars)


def level_stars(app: App) -> list[int]:
    return [best_stars(app, numbered(app, n + 1)) for n in range(len(app.content["levels"]))]
