"""What the editor can say about a draft: its par, or what is wrong with it."""

from collections.abc import Generator

from minicade.core.app import App
from minicade.core.checks import BadLevel
from minicade.core.text import Text
from minicade.kit.review import Review

from ... import words
from ...campaign import board_id, level_of_row
from ...rules.layout import Circling, Hole, Layout, check_layout
from ...rules.packing import pack
from ...rules.solver import search
from ...rules.trails import Trails

BUDGET = 2400  # positions, or about three seconds on a phone

_BEST = "draft-best"  # the first release kept one board's under this very name

_EMPTY = Text("Tap a cell to draw a tile.", "点一个格子，画上棋子。")
_HOLE = Text("Fill the marked hole with floor or a wall.", "标出的格子是个洞，请用地面或墙填上。")
_CIRCLING = Text("The marked tile would circle for ever.", "标出的棋子会永远绕圈。")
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


def review(app: App, draft: Layout) -> Generator[None, None, Review]:
    """Its `extra` is the cell at fault."""
    if not draft.tiles:
        return Review(_EMPTY)
    try:
        check_layout(draft)
    except (Hole, Circling) as fault:
        return Review(_HOLE if isinstance(fault, Hole) else _CIRCLING, extra=fault.cell)
    except BadLevel as error:
        return Review(words.invalid(error))
    yield
    trails, board = Trails(draft), pack(draft)
    if trails.doomed:
        tile = draft.tiles[trails.doomed[0]]
        return Review(_DOOMED, extra=(tile.q, tile.r))
    answer = yield from search(trails, trails.start(), BUDGET)
    solution, proved = answer.taps or authors_best(app, board), answer.verdict == "solved"
    level = level_of_row("draft", "", {"board": board, "solution": solution, "proved": proved})
    if not solution:
        return Review(_IMPOSSIBLE if answer.verdict == "impossible" else _UNDECIDED, level)
    par = words.par(level)
    return Review(par if proved else _UNPROVED.format(best=par), level, True)


def authors_best(app: App, board: str) -> list[int]:
    """The shortest win in test play on this very board. Empty if there was none."""
    best = app.saves.get(f"{_BEST}.{board_id(board)}") or app.saves.get(_BEST)
    return list(best[1]) if best and best[0] == board else []


def record_best(app: App, board: str, taps: list[int]) -> None:
    best = authors_best(app, board)
    if not best or len(taps) < len(best):
        app.saves.put(f"{_BEST}.{board_id(board)}", [board, taps])
