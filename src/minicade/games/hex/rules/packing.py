"""A layout as a short string, for baked levels and share codes.

It is the rows of the board's bounding box with a letter for each cell, then `:`, then three
characters for each tile: its column, its row, and its colour and direction.
"""

from minicade.core.checks import BadLevel
from minicade.core.text import Text

from .board import COLORS, KINDS, Board, Cell, Kind, Tile
from .layout import MAX_CELLS, Layout, check_layout

_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_GAP = "_"
_GROUND: dict[str, tuple[Kind, str | None]] = {a: (kind, None) for a, kind in zip("owslr", KINDS)}
# A coloured bend is its colour's letter: small for a left one, and capital for a right one.
for _small, _color in zip("beyp", COLORS):
    _GROUND[_small], _GROUND[_small.upper()] = ("left", _color), ("right", _color)
_LETTERS = {f"{kind} {color}": letter for letter, (kind, color) in _GROUND.items()}

_UNREADABLE = Text("this is not a packed level", "这不是有效的关卡数据")


def pack(layout: Layout) -> str:
    board = layout.board
    qs, rs = [cell.q for cell in board.cells], [cell.r for cell in board.cells]
    left, top = min(qs), min(rs)
    rows = [
        "".join([_letter(board.at(q, r)) for q in range(left, max(qs) + 1)])
        for r in range(top, max(rs) + 1)
    ]
    tiles = [
        _DIGITS[t.q - left] + _DIGITS[t.r - top] + _DIGITS[6 * COLORS.index(t.color) + t.dir]
        for t in layout.tiles
    ]
    return "/".join(rows) + ":" + "".join(tiles)


def unpack(packed: object, trusted: bool = False) -> Layout:
    """The layout, moved to lie about (0, 0). Raises `BadLevel`. A trusted one is not checked."""
    if not isinstance(packed, str):
        raise BadLevel(_UNREADABLE)
    try:
        ground, tiles = packed.split(":")
        rows = ground.split("/")
        left, top = -(len(rows[0]) // 2), -(len(rows) // 2)
        cells = [
            Cell(left + column, top + row, _GROUND[letter][0], _GROUND[letter][1])
            for row, letters in enumerate(rows)
            for column, letter in enumerate(letters)
            if letter != _GAP
        ]
        placed = [_tile(tiles[at : at + 3], left, top) for at in range(0, len(tiles), 3)]
    except (ValueError, KeyError, IndexError):
        raise BadLevel(_UNREADABLE) from None
    if max(len(cells), len(placed)) > MAX_CELLS:
        raise BadLevel(_UNREADABLE)
    layout = Layout(Board(cells), placed)
    if not trusted:
        check_layout(layout)
    return layout


def _letter(cell: Cell | None) -> str:
    return _GAP if cell is None else _LETTERS[f"{cell.kind} {cell.color}"]


def _tile(digits: str, left: int, top: int) -> Tile:
    column, row, face = [_DIGITS.index(digit) for digit in digits]
    return Tile(left + column, top + row, face % 6, COLORS[face // 6])
