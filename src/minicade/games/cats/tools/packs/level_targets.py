"""Read a level's target pass rate, in each way that people write one."""

import re

from minicade.core.text import Text

from .fields import Field
from .js.values import Value

_TARGET = Text(
    "a rate such as 0.55 or '55%', or a band from low to high such as [0.5, 0.6]",
    "通关率（如 0.55 或 '55%'）或由低到高的区间（如 [0.5, 0.6]）",
)

_RATE = r"\s*(\d{1,3}(?:\.\d{1,9})?|\.\d{1,9})\s*([%％]?)\s*"
_BAND_KEYS = (("min", "max"), ("low", "high"), ("from", "to"))


def read_target(field: Field) -> tuple[float, float] | float | None:
    if not field.given:
        return None
    ends = _target_ends(field.value)
    if any(end.unknown for end in ends):
        return None
    numbers = [number for number in map(written_number, ends) if number is not None]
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


def written_number(value: Value) -> float | None:
    if isinstance(value.data, str) and len(value.data) < 50:
        written = re.fullmatch(_RATE, value.data)
        return float(written[1]) if written else None
    return value.data if isinstance(value.data, float) else None


def _is_percent(value: Value) -> bool:
    has_sign = isinstance(value.data, str) and value.data.rstrip().endswith(("%", "％"))
    return has_sign or (written_number(value) or 0) > 1
