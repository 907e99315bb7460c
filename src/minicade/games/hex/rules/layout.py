"""A level as JSON: reading it, with a plain reason when it is invalid, and writing it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from minicade.core.checks import BadLevel
from minicade.core.fields import check_version, one_of, whole
from minicade.core.hexgrid import DIRECTIONS, Axial, cell_key
from minicade.core.rules import Json
from minicade.core.text import Text

from .board import COLORS, KINDS, TURNS, Board, Cell, Tile

VERSION = 1
MAX_CELLS = 400
MAX_SPAN = 32
MAX_COORDINATE = 400

_COLOR_ALIASES = {"red": "rose", "pink": "rose", "orange": "yellow", "orange-yellow": "yellow"}

_NOT_A_LEVEL = Text(
    'a level needs a list of "cells" and a list of "tiles"', '关卡需要 "cells" 和 "tiles" 两个列表'
)
_TOO_MANY = Text("a board has at most {most} cells and tiles", "棋盘最多有 {most} 个格子和棋子")
_TOO_WIDE = Text("a board is at most {most} cells across", "棋盘最多 {most} 格宽")
_NO_TILES = Text("a level needs at least one tile", "关卡至少需要一枚棋子")
_NOT_AN_OBJECT = Text(
    '{place} must be an object with "q" and "r"', '{place} 必须是含 "q" 和 "r" 的对象'
)
_TWICE = Text("{place}: ({q}, {r}) is used twice", "{place}：({q}, {r}) 重复了")
_NO_GROUND = Text(
    "{place}: ({q}, {r}) is a wall or off the board", "{place}：({q}, {r}) 是墙，或者不在棋盘上"
)
_HOLE = Text(
    "the board has a hole at ({q}, {r}); fill it with floor or a wall",
    "棋盘在 ({q}, {r}) 有个洞，请用地面或墙填上",
)
_CIRCLES = Text("the tile at ({q}, {r}) would circle for ever", "({q}, {r}) 的棋子会永远绕圈")


class BadCell(BadLevel):
    """A level that is invalid at one cell. `field` is its place in a file, such as `tiles[2]`."""

    def __init__(self, reason: Text, cell: Axial, field: str) -> None:
        super().__init__(reason.format(q=cell[0], r=cell[1], place=field), [field])
        self.cell = cell


class Hole(BadCell):
    pass


class Circling(BadCell):
    pass


@dataclass(frozen=True)
class Layout:
    board: Board
    tiles: list[Tile]

    def to_json(self) -> Json:
        cells = [
            {"q": c.q, "r": c.r, "kind": c.kind} | ({"color": c.color} if c.color else {})
            for c in self.board.cells
        ]
        tiles = [{"q": t.q, "r": t.r, "dir": t.dir, "color": t.color} for t in self.tiles]
        return {"cells": cells, "tiles": tiles}

    def playable(self, solution: list[int]) -> Json:
        """The level as the rules take it."""
        return self.to_json() | {"par": len(solution) or None}


def read_layout(level: Json) -> Layout:
    """The board and tiles of a level. Raises `BadLevel`."""
    layout = read_fields(level)
    check_layout(layout)
    return layout


def read_fields(level: Json) -> Layout:
    """As `read_layout`, but the cells and tiles need not fit together."""
    if not isinstance(level, dict):
        raise BadLevel(_NOT_A_LEVEL)
    check_version(level.get("version", VERSION), VERSION)
    cells, tiles = level.get("cells"), level.get("tiles")
    if not isinstance(cells, list) or not isinstance(tiles, list):
        raise BadLevel(_NOT_A_LEVEL)
    if max(len(cells), len(tiles)) > MAX_CELLS:
        raise BadLevel(_TOO_MANY.format(most=MAX_CELLS))
    return Layout(
        Board([_cell(data, f"cells[{index}]") for index, data in enumerate(cells)]),
        [_tile(data, f"tiles[{index}]") for index, data in enumerate(tiles)],
    )


def check_layout(layout: Layout) -> None:
    """Raise `BadLevel` unless the layout may be played. It may still be impossible to win."""
    board = layout.board
    if not layout.tiles:
        raise BadLevel(_NO_TILES, ["tiles"])
    _check_distinct("cells", board.cells)
    _check_distinct("tiles", layout.tiles)
    for index, tile in enumerate(layout.tiles):
        ground = board.at(tile.q, tile.r)
        if ground is None or ground.kind == "wall":
            raise BadCell(_NO_GROUND, (tile.q, tile.r), f"tiles[{index}]")
    _check_outline(board)
    for index, tile in enumerate(layout.tiles):
        places, ending = board.trail(tile)
        if ending == "loop" and not any(board.is_stop(place) for place in places):
            raise Circling(_CIRCLES, (tile.q, tile.r), f"tiles[{index}]")


def _check_distinct(name: str, spots: Sequence[Cell | Tile]) -> None:
    firsts: dict[int, int] = {}
    for index, spot in enumerate(spots):
        if firsts.setdefault(cell_key(spot.q, spot.r), index) != index:
            raise BadCell(_TWICE, (spot.q, spot.r), f"{name}[{index}]")


def _check_outline(board: Board) -> None:
    """Flood the gaps from a frame round the board. A gap that stays dry is a hole."""
    qs, rs = [cell.q for cell in board.cells], [cell.r for cell in board.cells]
    if max(max(qs) - min(qs), max(rs) - min(rs)) >= MAX_SPAN:
        raise BadLevel(_TOO_WIDE.format(most=MAX_SPAN), ["cells"])
    columns, rows = range(min(qs) - 1, max(qs) + 2), range(min(rs) - 1, max(rs) + 2)
    dry = {cell_key(q, r): (q, r) for q in columns for r in rows if board.at(q, r) is None}
    wet = [dry.pop(cell_key(columns[0], rows[0]))]
    while wet:
        q, r = wet.pop()
        nearby = [cell_key(q + dq, r + dr) for dq, dr in DIRECTIONS]
        wet += [dry.pop(key) for key in nearby if key in dry]
    if dry:
        raise Hole(_HOLE, dry[min(dry)], "cells")


def _cell(data: Json, place: str) -> Cell:
    q, r = _spot(data, place)
    kind: Json = one_of(f"{place}.kind", data.get("kind", "floor"), KINDS)
    return Cell(q, r, kind, _color(data, place) if kind in TURNS else None)


def _tile(data: Json, place: str) -> Tile:
    q, r = _spot(data, place)
    return Tile(q, r, _number(data, "dir", 0, 5, place), _color(data, place) or COLORS[0])


def _spot(data: Json, place: str) -> tuple[int, int]:
    if not isinstance(data, dict):
        raise BadLevel(_NOT_AN_OBJECT.format(place=place), [place])
    far = MAX_COORDINATE
    return _number(data, "q", -far, far, place), _number(data, "r", -far, far, place)


def _number(data: Json, name: str, low: int, high: int, place: str) -> int:
    value = data.get(name)
    if isinstance(value, str) and len(value) < 6 and re.match(r"^-?[0-9]+$", value):
        value = int(value)
    is_plain = type(value) is int and low <= value <= high  # nearly all are, and a level has many
    return int(value) if is_plain else whole(f"{place}.{name}", value, low, high)


def _color(data: Json, place: str) -> str | None:
    """By its name, another name for it, or its number."""
    color = data.get("color")
    if isinstance(color, str):
        color = _COLOR_ALIASES.get(color.strip().lower(), color.strip()) or None
    elif not isinstance(color, bool) and color in (0, 1, 2, 3):
        color = COLORS[int(color)]
    return None if color is None else one_of(f"{place}.color", color, COLORS)
