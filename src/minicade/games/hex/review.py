"""What the editor can say about a draft: its par, or what is wrong with it."""

from collections.abc import Generator
from dataclasses import dataclass

from minicade.core.app import App
from minicade.core.checks import BadLevel
from minicade.core.text import Text

from . import captions
from .draft import authors_best
from .level import BadSpot, Layout, check_layout
from .packing import pack
from .puzzles import Puzzle, invalid
from .solver import search
from .trails import Trails

BUDGET = 2400  # positions, or about three seconds on a phone

SOLVING = Text("Solving…", "正在求解…")
_EMPTY = Text("Tap a cell to draw a tile.", "点一个格子，画上棋子。")
_DOOMED = Text(
    "The marked tile can never leave: its trail meets a wall or goes round in a circle.",
    "标出的棋子永远出不去：它的路线撞墙或绕圈。",
)
_IMPOSSIBLE = Text("No order of taps clears this board.", "无论怎么点都清不空这个棋盘。")
_UNDECIDED = Text(
    "Too tangled to solve here. Win it in test play to set the author's best.",
    "局面太复杂，无法求解。在试玩中通关，即可记下作者最好成绩。",
)
_UNPROVED = Text("{best} (par is not proved)", "{best}（未证明是最少步数）")


@dataclass
class Review:
    words: Text
    puzzle: Puzzle | None = None  # if the draft may be test played
    faulty: bool = False
    spot: tuple[int, int] | None = None  # the cell at fault


def review(app: App, draft: Layout) -> Generator[None, None, Review]:
    if not draft.tiles:
        return Review(_EMPTY)
    try:
        check_layout(draft)
    except BadLevel as error:
        return Review(
            invalid(error), None, True, error.spot if isinstance(error, BadSpot) else None
        )
    yield
    trails, board = Trails(draft), pack(draft)
    if trails.doomed:
        tile = draft.tiles[trails.doomed[0]]
        return Review(_DOOMED, None, True, (tile.q, tile.r))
    answer = yield from search(trails, trails.start(), BUDGET)
    solution = answer.taps or authors_best(app, board)
    puzzle = Puzzle("draft", "", board, solution, answer.verdict == "solved")
    par = captions.par(puzzle)
    if answer.verdict == "impossible":
        return Review(_IMPOSSIBLE, puzzle, True)
    if par is None:
        return Review(_UNDECIDED, puzzle)
    return Review(par if puzzle.proved else _UNPROVED.format(best=par), puzzle)
