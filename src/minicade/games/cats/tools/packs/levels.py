"""Read a city's levels."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import cast, get_args

from minicade.core.text import Text

from ...rules.deal import MAX_TILES, STORY_LEVELS
from ...rules.table import MAX_USES, PROPS
from ..model import MAX_LAYERS, Density, Level, PlacedPile, even_pieces
from .fields import Field, Record
from .js.values import Place, as_string, quote
from .level_piles import read_pile
from .level_targets import read_target, written_number

MAX_LEVELS = 30

_MOST_STACKS = 4

_COUNT = Text(
    "there must be {low} to {high} levels, not {count}",
    "应有 {low} 到 {high} 个关卡，现在是 {count} 个",
)
_NO_TARGET = Text(
    "{field} must set targetPassRate, as every level after the sixth must. That rate is without"
    " props; `minicade cats bake` shows the casual player's with them",
    "{field} 应设置 targetPassRate，第六关之后的关卡都是如此。它是不用道具的通关率；"
    "`minicade cats bake` 会同时给出普通玩家使用道具的通关率",
)
_UNUSED = Text(
    "not used, since the level has its own pile: {fields}",
    "这一关有自己的 pile，以下字段不起作用：{fields}",
)
_NOT_THE_PILE = Text(
    "the level's kinds make {pieces} tiles, but its pile has {places} places",
    "这一关的元素共 {pieces} 张牌，但 pile 有 {places} 个位置",
)
_NO_PROP = Text(
    "there is no prop {key}; the props are undo, remove and shuffle",
    "没有道具 {key}；道具有 undo、remove 和 shuffle",
)
_STACKS = Text("a number of tiles, or a list of up to {most}", "张数，或最多 {most} 个张数的列表")
_TOO_FEW_BESIDE_STACKS = Text(
    "{field} has {tiles} tiles, too few for {layers} layers and {stacked} in side stacks",
    "{field} 只有 {tiles} 张牌，不够铺 {layers} 层再加侧边的 {stacked} 张",
)
_TOO_MANY_KINDS = Text(
    "{field} is {kinds}, but the city has only {elements} elements",
    "{field} 是 {kinds}，但这座城市只有 {elements} 个元素",
)
_LENGTH = Text(
    "{field} lists {length} numbers, but {other} is {wanted}",
    "{field} 列出了 {length} 个数，但 {other} 是 {wanted}",
)
_TOO_MANY_TILES = Text(
    "{field} has {tiles} tiles; the most is {limit}", "{field} 有 {tiles} 张牌，最多 {limit} 张"
)
_TOO_FEW_TILES = Text(
    "{field} has {tiles} tiles, too few for {layers} layers",
    "{field} 只有 {tiles} 张牌，铺不满 {layers} 层",
)
_SAME_ID = Text("an earlier level has the same id", "前面已有关卡用了同一个 id")
_TRIPLES = Text("a positive multiple of 3", " 3 的正整数倍")
_LEVEL_ID = Text("a number or a name", "数字或名称")
_DENSITY = Text("low, medium, medium_high or high", " low、medium、medium_high 或 high")
_POSITIVE = Text("a number above 0", "大于 0 的数")


def read_levels(field: Field, element_ids: Sequence[str] | None, home: Place) -> tuple[Level, ...]:
    """The levels without errors. `home` is where the city's own file names them."""
    items = field.items(most=2 * MAX_LEVELS)
    if items is None:
        return ()
    count = len(field.value.items)
    if not STORY_LEVELS <= count <= MAX_LEVELS and not field.value.damaged:
        field.error(_COUNT.format(low=STORY_LEVELS, high=MAX_LEVELS, count=count))
    ids: list[object] = []
    levels = [
        _read_level(item, number, element_ids, home, ids)
        for number, item in enumerate(items, start=1)
        if item.given
    ]
    return tuple(level for level in levels if level)


def _read_level(
    field: Field, number: int, element_ids: Sequence[str] | None, home: Place, ids: list[object]
) -> Level | None:
    record = field.record()
    level_id = _read_id(record.required("id"), ids)
    pile = record.optional("pile")
    if not record.has("pile"):
        level = _read_heaped(field, record, number, element_ids)
    else:
        level = _read_hand_made(pile, record, number, element_ids)
    target = record.optional("targetPassRate")
    if number > STORY_LEVELS and target.value.absent:
        field.error(_NO_TARGET.format(field=field.name))
    rates, props = read_target(target), _read_props(record.optional("props"))
    record.warn_of_misspellings()
    line = field.place.line if field.place.file == home.file else home.line
    return level and replace(level, target=rates, props=props, line=line, id=level_id)


def _read_heaped(
    field: Field, record: Record, number: int, element_ids: Sequence[str] | None
) -> Level | None:
    kinds = _read_kinds(record.required("elementCount"), element_ids)
    pieces = _read_pieces(record.required("piecesPerElement"), kinds)
    layers = record.required("layers").whole(1, MAX_LAYERS)
    density = record.required("density").matching("|".join(get_args(Density)), _DENSITY)
    shares = _read_shares(record.optional("layerShares"), layers)
    stacks = _read_stacks(record.optional("sideStacks"))
    tiles = sum(pieces or ())
    if tiles > MAX_TILES:
        field.error(_TOO_MANY_TILES.format(field=field.name, tiles=tiles, limit=MAX_TILES))
    elif pieces and layers and tiles - sum(stacks) < layers:
        words = _TOO_FEW_BESIDE_STACKS if stacks else _TOO_FEW_TILES
        field.error(words.format(field=field.name, tiles=tiles, layers=layers, stacked=sum(stacks)))
    if not (pieces and layers and density):
        return None
    return Level(number, pieces, layers, cast(Density, density), None, shares, side_stacks=stacks)


def _read_hand_made(
    field: Field, record: Record, number: int, element_ids: Sequence[str] | None
) -> Level | None:
    pile = read_pile(field, element_ids or ())
    unused = ["layers", "density", "layerShares", "sideStacks"]
    if pile and pile.kinds:
        unused += ["elementCount", "piecesPerElement"]
    if given := [key for key in unused if record.has(key)]:
        record.optional(given[0]).warn(_UNUSED.format(fields=", ".join(given)))
    if pile is None:
        return None
    pieces = tuple(Counter(pile.kinds).values()) or _pieces_for(pile, record, element_ids)
    layers = len({layer for _, _, layer in pile.places})
    return Level(number, pieces, layers, "high", pile=pile) if pieces else None


def _pieces_for(
    pile: PlacedPile, record: Record, element_ids: Sequence[str] | None
) -> tuple[int, ...] | None:
    """Without `piecesPerElement`, the kinds share the pile's triples evenly."""
    count, each = record.required("elementCount"), record.optional("piecesPerElement")
    kinds, tiles = _read_kinds(count, element_ids), len(pile.places)
    pieces = _read_pieces(each, kinds) if each.given else even_pieces(tiles, kinds or 0)
    if pieces and sum(pieces) != tiles:
        count.error(_NOT_THE_PILE.format(pieces=sum(pieces), places=tiles))
        return None
    return pieces


def _read_props(field: Field) -> tuple[tuple[str, int], ...]:
    record = field.record()
    uses = [(prop, record.optional(prop).whole(0, MAX_USES)) for prop in PROPS]
    for key, place in record.value.key_places.items():
        if key not in PROPS:
            field.problems.append(place.problem(_NO_PROP.format(key=quote(key))))
    return tuple((prop, count) for prop, count in uses if count is not None)


def _read_stacks(field: Field) -> tuple[int, ...]:
    """One number is a stack on each side, and a list has one number for each stack."""
    if not isinstance(field.value.data, list):
        depth = field.whole(2, MAX_LAYERS) if field.value.data != 0 else None
        return (depth, depth) if depth else ()
    if len(field.value.items) > _MOST_STACKS:
        field.must_be(_STACKS.format(most=_MOST_STACKS))
    depths = [item.whole(2, MAX_LAYERS) for item in field.items(most=_MOST_STACKS) or ()]
    return tuple(depth for depth in depths if depth)


def _read_id(field: Field, earlier: list[object]) -> str:
    """An id that is used again gets a number, so that each level keeps its own stars."""
    repeats = earlier.count(field.value.data)
    if not isinstance(field.value.data, float | str):
        field.must_be(_LEVEL_ID)
    elif repeats:
        field.warn(_SAME_ID)
    earlier.append(field.value.data)
    return (as_string(field.value.data) or "")[:40] + (f"+{repeats}" if repeats else "")


def _read_kinds(field: Field, element_ids: Sequence[str] | None) -> int | None:
    kinds = field.whole(1, MAX_TILES // 3)
    if kinds and element_ids is not None and kinds > (elements := len(element_ids)):
        field.error(_TOO_MANY_KINDS.format(field=field.name, kinds=kinds, elements=elements))
    return kinds


def _read_pieces(field: Field, kinds: int | None) -> tuple[int, ...] | None:
    if not isinstance(field.value.data, list):
        each = _read_triples(field)
        return (each,) * kinds if each and kinds else None
    counts = [_read_triples(item) for item in field.items() or () if item.given]
    if kinds is None or not _has_length(field, kinds, "elementCount") or None in counts:
        return None
    return tuple(count for count in counts if count)


def _read_triples(field: Field) -> int | None:
    data = field.value.data
    if isinstance(data, float) and data > 0 and data % 3 == 0:
        return int(data)
    field.must_be(_TRIPLES)
    return None


def _has_length(field: Field, wanted: int, other: str) -> bool:
    length = len(field.value.items)
    if length != wanted and not field.value.damaged:
        field.error(_LENGTH.format(field=field.name, length=length, other=other, wanted=wanted))
    return length == wanted


def _read_shares(field: Field, layers: int | None) -> tuple[float, ...] | None:
    """Any positive weights, scaled to add up to 1."""
    weights = []
    for item in field.items() or ():
        weight = written_number(item.value)
        if weight is not None and 0 < weight < 1e9:
            weights.append(weight)
        elif item.given:
            item.must_be(_POSITIVE)
    if not isinstance(field.value.data, list) or not layers:
        return None
    if not _has_length(field, layers, "layers"):
        return None
    return tuple(round(weight / sum(weights), 9) for weight in weights)
