"""A board as it is dealt. Cells are numbered row by row from the top left."""

from minicade.core.checks import BadLevel, counts_as_whole
from minicade.core.rules import Json
from minicade.core.text import Text

from .pieces import CROSS, PIECES, STEP, openings, orientations

MAX_SIDE = 7

_KINDS = {mask: name for name in PIECES for mask in orientations(PIECES[name])}
_NOT_A_LEVEL = Text(
    'a level is an object with "grid", "start" and "ends"',
    '关卡应是含有 "grid"、"start" 和 "ends" 的对象',
)
_NOT_ROWS = Text('"grid" must be a list of rows', '"grid" 应是由各行组成的列表')
_TOO_LARGE = Text('"grid" is over the limit of {side}×{side}', '"grid" 超过了 {side}×{side} 的上限')
_RAGGED = Text(
    "grid[{y}] has {found} cells, but the first row has {width}",
    "grid[{y}] 有 {found} 格，但第一行有 {width} 格",
)
_NOT_A_MASK = Text(
    "the cell at [{x}, {y}] must be a whole number from 0 to 15",
    "[{x}, {y}] 处的格子应是 0 到 15 的整数",
)
_NOT_A_PLACE = Text("{name} must be an [x, y] inside the grid", "{name} 应是网格内的 [x, y]")
_NO_ENDS = Text('"ends" must list at least one [x, y]', '"ends" 应至少列出一个 [x, y]')
_SHARED_CELL = Text("two terminals share the cell at [{x}, {y}]", "[{x}, {y}] 处有两个端点重合")
_NOT_A_TERMINAL = Text(
    "the terminal at [{x}, {y}] must have one opening: 1, 2, 4 or 8",
    "[{x}, {y}] 处的端点应只有一个开口：1、2、4 或 8",
)
_STRAY_TERMINAL = Text(
    "the piece at [{x}, {y}] has one opening, but is neither the start nor an end",
    "[{x}, {y}] 处的管道只有一个开口，但它不是起点或终点",
)


class Board:
    def __init__(self, width: int, masks: list[int], start: int, ends: list[int]) -> None:
        self.width = width
        self.height = len(masks) // width
        self.masks = masks
        self.start = start
        self.ends = ends

    def place(self, cell: int) -> list[int]:
        return [cell % self.width, cell // self.width]

    def cell_at(self, x: int, y: int) -> int | None:
        return y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else None

    def neighbour(self, cell: int, side: int) -> int | None:
        dx, dy = STEP[side]
        return self.cell_at(cell % self.width + dx, cell // self.width + dy)

    def is_terminal(self, cell: int) -> bool:
        return cell == self.start or cell in self.ends

    def kind_of(self, cell: int) -> str:
        if self.is_terminal(cell):
            return "start" if cell == self.start else "end"
        return _KINDS.get(self.masks[cell], "empty")

    def to_json(self) -> Json:
        rows = range(0, len(self.masks), self.width)
        return {
            "grid": [self.masks[first : first + self.width] for first in rows],
            "start": self.place(self.start),
            "ends": [self.place(end) for end in self.ends],
        }


def read_board(level: Json, max_side: int = MAX_SIDE) -> Board:
    """The board of a level's `grid`, `start` and `ends`. Raises `BadLevel`."""
    if not isinstance(level, dict) or any(key not in level for key in ("grid", "start", "ends")):
        raise BadLevel(_NOT_A_LEVEL)
    masks = _read_masks(level["grid"], max_side)
    board = Board(len(level["grid"][0]), masks, 0, [])
    board.start = _read_cell(board, level["start"], '"start"', ["start"])
    if not isinstance(level["ends"], list) or not level["ends"]:
        raise BadLevel(_NO_ENDS, ["ends"])
    for index, place in enumerate(level["ends"]):
        end = _read_cell(board, place, f"ends[{index}]", ["ends", index])
        if board.is_terminal(end):
            raise BadLevel(_SHARED_CELL.format(x=place[0], y=place[1]), ["ends", index])
        board.ends.append(end)
    for cell, mask in enumerate(masks):
        if board.is_terminal(cell) != (len(openings(mask)) == 1):
            x, y = board.place(cell)
            cause = _NOT_A_TERMINAL if board.is_terminal(cell) else _STRAY_TERMINAL
            raise BadLevel(cause.format(x=x, y=y), ["grid", y, x])
    return board


def _read_masks(grid: Json, max_side: int) -> list[int]:
    has_rows = isinstance(grid, list) and grid and all(isinstance(row, list) for row in grid)
    width = len(grid[0]) if has_rows else 0
    if width == 0:
        raise BadLevel(_NOT_ROWS, ["grid"])
    if max(width, len(grid)) > max_side:
        raise BadLevel(_TOO_LARGE.format(side=max_side), ["grid"])
    for y, row in enumerate(grid):
        if len(row) != width:
            raise BadLevel(_RAGGED.format(y=y, found=len(row), width=width), ["grid", y])
        for x, mask in enumerate(row):
            if not counts_as_whole(mask, 0, CROSS):
                raise BadLevel(_NOT_A_MASK.format(x=x, y=y), ["grid", y, x])
    return [int(mask) for row in grid for mask in row]


def _read_cell(board: Board, place: Json, name: str, clues: list[Json]) -> int:
    is_pair = isinstance(place, list) and len(place) == 2
    fits = is_pair and all(counts_as_whole(n, 0, len(board.masks)) for n in place)
    cell = board.cell_at(int(place[0]), int(place[1])) if fits else None
    if cell is None:
        raise BadLevel(_NOT_A_PLACE.format(name=name), clues)
    return cell
