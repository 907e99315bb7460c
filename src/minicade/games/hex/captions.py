"""Words and controls that several screens share."""

from collections.abc import Callable

from minicade.core.app import App
from minicade.core.labels import SHARED_LEVEL, TEST_PLAY
from minicade.core.scene import Node
from minicade.core.text import Text

from .look import Look
from .puzzles import Puzzle

TITLE = Text("Hex Trails", "六角小径")
LEVELS = Text("Levels", "选关")

_TITLES = {
    "level": Text("Level {name}", "第 {name} 关"),
    "daily": Text("Daily · {name}", "每日一题 · {name}"),
    "shared": SHARED_LEVEL,
    "draft": TEST_PLAY,
}
_PAR = Text("Par {moves}", "最少 {moves} 步")
_BEST = Text("Author's best {moves}", "作者最好成绩 {moves} 步")
_CHALLENGE = Text(
    "Hex Trails: can you clear this board in {moves}?", "六角小径：你能 {moves} 步通关吗？"
)
_TURN_LEFT = Text("Turn left", "左转")
_TURN_RIGHT = Text("Turn right", "右转")


def title(puzzle: Puzzle) -> Text:
    return _TITLES[puzzle.source].format(name=puzzle.name)


def par(puzzle: Puzzle) -> Text | None:
    if not puzzle.solution:
        return None
    return (_PAR if puzzle.proved else _BEST).format(moves=len(puzzle.solution))


def lesson(app: App, puzzle: Puzzle) -> str | None:
    for row in app.content["levels"] if puzzle.source == "level" else []:
        if row["board"] == puzzle.board:
            name: str | None = row.get("lesson")
            return name
    return None


def share(app: App, puzzle: Puzzle) -> None:
    app.share(_CHALLENGE.format(moves=len(puzzle.solution)), puzzle.payload())


def turn_controls(look: Look, reach: float, turn: Callable[[int], object]) -> list[Node]:
    """The two buttons that turn the board, at either end of a row."""
    return [
        look.control("turn-left", "turn-left", _TURN_LEFT, -reach, 0, lambda: turn(-1), keys=["q"]),
        look.control(
            "turn-right", "turn-right", _TURN_RIGHT, reach, 0, lambda: turn(1), keys=["e"]
        ),
    ]
