"""Read a level's hand-made pile."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from minicade.core.text import Text

from ...rules.deal import MAX_COORDINATE, MAX_TILES
from ...rules.table import TRIPLE
from ..model import TILE_SIZE, PlacedPile
from .fields import Field
from .js.values import as_string, quote

_MOST_LAYERS = 64  # what a deal code holds
_WIDEST = 30  # tiles across or down
_FINE_TILE = 2 * TILE_SIZE  # the size that a pile with fractions is scaled to
_LARGEST = 1e9
_MOST_OVERLAPS = 5

_NUMBER = Text("a number", "数字")
_SIZE = Text("a number above 0", "大于 0 的数")
_FLAG = Text("true or false", " true 或 false")
_KIND = Text("an element's id, or any name or number", "元素的 id，或任意名称、数字")
_COUNT = Text(
    "{field} has {count} pieces; it needs a multiple of 3, up to {limit}",
    "{field} 有 {count} 张牌，应为 3 的正整数倍，最多 {limit} 张",
)
_TOO_LARGE = Text(
    "{field} may span {tiles} tiles each way and have {layers} layers at most",
    "{field} 横竖最多各 {tiles} 张牌宽，最多 {layers} 层",
)
_OVERLAP = Text(
    "{field} overlaps {other} in the same layer; a tile is {width:g} by {height:g}, unless"
    " pile.tile gives its width and height",
    "{field} 与同一层的 {other} 重叠；牌的大小是 {width:g}×{height:g}，可用 pile.tile 的"
    " width 和 height 修改",
)
_NO_KIND = Text(
    "{field} has no elementId; give one to every piece or to none",
    "{field} 没有 elementId；要么每张牌都写，要么都不写",
)
_NO_ELEMENT = Text("this city has no element {name}", "这座城市没有元素 {name}")
_NO_TRIPLES = Text(
    "the pile has {count} of {name}, which is no multiple of 3",
    "牌堆里有 {count} 张 {name}，不是 3 的倍数",
)
_TOO_MANY_KINDS = Text(
    "the pile has {kinds} kinds, but the city has only {elements} elements",
    "牌堆里有 {kinds} 种牌，但这座城市只有 {elements} 个元素",
)


@dataclass(frozen=True)
class _Piece:
    field: Field
    x: float
    y: float
    layer: float
    kind: str | None
    face_down: bool


def read_pile(field: Field, element_ids: Sequence[str]) -> PlacedPile | None:
    """A list of pieces, or `{tile, pieces}` as `cats deal --json` prints. None after an error."""
    errors = _errors(field)
    listed, width, height = field, float(TILE_SIZE), float(TILE_SIZE)
    if not isinstance(field.value.data, list):
        record = field.record()
        listed = record.required("pieces")
        if (tile := record.optional("tile")).given:
            sides = tile.record()
            width, height = (_size(sides.required(side)) for side in ("width", "height"))
        record.optional("passRate", "attentivePassRate", "casualPassRate")  # measured afresh
        record.warn_of_misspellings()
    items = listed.items(most=MAX_TILES)
    if items is None or listed.value.damaged:
        return None
    count = len(listed.value.items)
    if count % TRIPLE or not 0 < count <= MAX_TILES:
        listed.error(_COUNT.format(field=listed.name, count=count, limit=MAX_TILES))
    pieces = [piece for piece in map(_read_piece, items) if piece]
    if _errors(field) > errors or len(pieces) < count:
        return None
    _check_room(listed, pieces, width, height)
    names = _kind_names(pieces, element_ids)
    return None if _errors(field) > errors else _placed(pieces, width, height, names, element_ids)


def _errors(field: Field) -> int:
    return sum(problem.severity == "error" for problem in field.problems)


def _number(field: Field) -> float | None:
    if isinstance(field.value.data, float) and abs(field.value.data) < _LARGEST:
        return field.value.data
    field.must_be(_NUMBER)
    return None


def _size(field: Field) -> float:
    if isinstance(field.value.data, float) and 1 / _LARGEST < field.value.data < _LARGEST:
        return field.value.data
    field.must_be(_SIZE)
    return TILE_SIZE


def _read_piece(field: Field) -> _Piece | None:
    record = field.record()
    x, y, layer = (_number(record.required(key)) for key in ("x", "y", "layer"))
    kind, face_down = record.optional("elementId", "kind"), record.optional("faceDown")
    if kind.given and not isinstance(kind.value.data, str | float):
        kind.must_be(_KIND)
    if face_down.given and not isinstance(face_down.value.data, bool):
        face_down.must_be(_FLAG)
    record.warn_of_misspellings()
    if x is None or y is None or layer is None:
        return None
    name = as_string(kind.value.data) if kind.given else None
    return _Piece(field, x, y, layer, name, face_down.value.data is True)


def _check_room(field: Field, pieces: list[_Piece], width: float, height: float) -> None:
    xs, ys = [piece.x / width for piece in pieces], [piece.y / height for piece in pieces]
    span = max(max(xs) - min(xs), max(ys) - min(ys)) + 1
    if span > _WIDEST or len({piece.layer for piece in pieces}) > _MOST_LAYERS:
        field.error(_TOO_LARGE.format(field=field.name, tiles=_WIDEST, layers=_MOST_LAYERS))
    overlaps = [
        (a.field, b.field)
        for a, b in combinations(pieces, 2)
        if a.layer == b.layer and max(abs(a.x - b.x) / width, abs(a.y - b.y) / height) < 0.999
    ]
    for other, piece in overlaps[:_MOST_OVERLAPS]:
        piece.error(_OVERLAP.format(field=piece.name, other=other.name, width=width, height=height))


def _kind_names(pieces: list[_Piece], element_ids: Sequence[str]) -> list[str]:
    """The kinds in the order that they first appear; none if the pile leaves them open."""
    counts = Counter(piece.kind for piece in pieces if piece.kind is not None)
    if bare := [piece.field for piece in pieces if counts and piece.kind is None]:
        bare[0].error(_NO_KIND.format(field=bare[0].name))
    names_elements = any(name in element_ids for name in counts)
    for name, count in counts.items():
        first = next(piece.field for piece in pieces if piece.kind == name)
        if names_elements and name not in element_ids:
            first.error(_NO_ELEMENT.format(name=quote(name)))
        elif count % TRIPLE and not bare:
            first.error(_NO_TRIPLES.format(name=quote(name), count=count))
    if element_ids and not names_elements and len(counts) > len(element_ids):
        pieces[0].field.error(_TOO_MANY_KINDS.format(kinds=len(counts), elements=len(element_ids)))
    return list(counts)


def _placed(
    pieces: list[_Piece], width: float, height: float, names: list[str], element_ids: Sequence[str]
) -> PlacedPile:
    """A deal code holds only small whole numbers, so any other pile is moved and scaled."""
    xs, ys = [piece.x for piece in pieces], [piece.y for piece in pieces]
    if not all(n.is_integer() and 0 <= n <= MAX_COORDINATE for n in [width, height, *xs, *ys]):
        left, top = min(xs), min(ys)
        xs = [((x - left) / width + 0.5) * _FINE_TILE for x in xs]
        ys = [((y - top) / height + 0.5) * _FINE_TILE for y in ys]
        width = height = _FINE_TILE
    layers = sorted({piece.layer for piece in pieces})
    named = bool(names) and names[0] in element_ids
    return PlacedPile(
        tuple((round(x), round(y), layers.index(p.layer)) for x, y, p in zip(xs, ys, pieces)),
        frozenset(tile for tile, piece in enumerate(pieces) if piece.face_down),
        (round(width), round(height)),
        tuple(names.index(str(piece.kind)) for piece in pieces) if names else None,
        tuple(map(element_ids.index, names)) if named else None,
    )
