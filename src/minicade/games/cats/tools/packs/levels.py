"""Read a city's levels."""

import re
from typing import cast, get_args

from minicade.core.text import Text

from ...deal import MAX_TILES
from ..model import MAX_LAYERS, Density, Level
from .fields import Field
from .js.values import Place, Value

LEVEL_COUNT = 6

_COUNT = Text("there must be 6 levels, not {count}", "应有 6 个关卡，现在是 {count} 个")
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
_TARGET = Text(
    "a rate such as 0.55 or '55%', or a band from low to high such as [0.5, 0.6]",
    "通关率（如 0.55 或 '55%'）或由低到高的区间（如 [0.5, 0.6]）",
)

_RATE = r"\s*(\d{1,3}(?:\.\d{1,9})?|\.\d{1,9})\s*([%％]?)\s*"
_BAND_KEYS = (("min", "max"), ("low", "high"), ("from", "to"))


def read_levels(field: Field, elements: int | None, home: Place) -> tuple[Level, ...]:
    """The levels without errors. `home` is where the city's own file names them."""
    items = field.items(most=50)
    if items is None:
        return ()
    if len(field.value.items) != LEVEL_COUNT and not field.value.damaged:
        field.error(_COUNT.format(count=len(field.value.items)))
    ids: list[object] = []
    levels = [
        _read_level(item, number, elements, home, ids)
        for number, item in enumerate(items, start=1)
        if item.given
    ]
    return tuple(level for level in levels if level)


def _read_level(
    field: Field, number: int, elements: int | None, home: Place, ids: list[object]
) -> Level | None:
    record = field.record()
    _check_id(record.required("id"), ids)
    kinds = _read_kinds(record.required("elementCount"), elements)
    pieces = _read_pieces(record.required("piecesPerElement"), kinds)
    layers = record.required("layers").whole(1, MAX_LAYERS)
    density = record.required("density").matching("|".join(get_args(Density)), _DENSITY)
    target = _read_target(record.optional("targetPassRate"))
    shares = _read_shares(record.optional("layerShares"), layers)
    record.warn_of_misspellings()
    tiles = sum(pieces or ())
    if tiles > MAX_TILES:
        field.error(_TOO_MANY_TILES.format(field=field.name, tiles=tiles, limit=MAX_TILES))
    elif pieces and layers and tiles < layers:
        field.error(_TOO_FEW_TILES.format(field=field.name, tiles=tiles, layers=layers))
    if not (pieces and layers and density):
        return None
    line = field.place.line if field.place.file == home.file else home.line
    return Level(number, pieces, layers, cast(Density, density), target, shares, line)


def _check_id(field: Field, earlier: list[object]) -> None:
    if not isinstance(field.value.data, float | str):
        field.must_be(_LEVEL_ID)
    elif field.value.data in earlier:
        field.warn(_SAME_ID)
    earlier.append(field.value.data)


def _read_kinds(field: Field, elements: int | None) -> int | None:
    kinds = field.whole(1, MAX_TILES // 3)
    if kinds and elements is not None and kinds > elements:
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
        weight = _number(item.value)
        if weight is not None and 0 < weight < 1e9:
            weights.append(weight)
        elif item.given:
            item.must_be(_POSITIVE)
    if not isinstance(field.value.data, list) or not layers:
        return None
    if not _has_length(field, layers, "layers"):
        return None
    return tuple(round(weight / sum(weights), 9) for weight in weights)


def _read_target(field: Field) -> tuple[float, float] | float | None:
    if not field.given:
        return None
    ends = _target_ends(field.value)
    if any(end.unknown for end in ends):
        return None
    numbers = [number for number in map(_number, ends) if number is not None]
    if len(numbers) == len(ends) and len(ends) in (1, 2):
        percent = any(map(_is_percent, ends))
        rates = [round(number / 100, 9) if percent else number for number in numbers]
        if len(rates) == 1 and 0 < rates[0] <= 1:
            return rates[0]
        if len(rates) == 2 and 0 <= rates[0] <= rates[1] <= 1 and rates[1] > 0:
            return (rates[0], rates[1]) if rates[0] < rates[1] else rates[0]
    field.must_be(_TARGET)
    return None


def _target_ends(value: Value) -> list[Value]:
    """One value for an aim, two for a band."""

    def band(low: Value | None, high: Value | None) -> list[Value]:
        top = 100.0 if low and _is_percent(low) else 1.0
        return [low or Value(0.0, value.place), high or Value(top, value.place)]

    for low, high in _BAND_KEYS:
        if low in value.entries or high in value.entries:
            return band(value.entries.get(low), value.entries.get(high))
    if isinstance(value.data, str) and len(value.data) < 50:
        if open_band := re.fullmatch(r"\s*([<>≤≥])=?(.*)", value.data):
            end = Value(open_band[2], value.place)
            return band(end, None) if open_band[1] in ">≥" else band(None, end)
        return [Value(end, value.place) for end in re.split(r"[-–—~～]|\.\.|to", value.data)]
    return value.items if isinstance(value.data, list) else [value]


def _number(value: Value) -> float | None:
    if isinstance(value.data, str) and len(value.data) < 50:
        written = re.fullmatch(_RATE, value.data)
        return float(written[1]) if written else None
    return value.data if isinstance(value.data, float) else None


def _is_percent(value: Value) -> bool:
    has_sign = isinstance(value.data, str) and value.data.rstrip().endswith(("%", "％"))
    return has_sign or (_number(value) or 0) > 1
