"""How each kind of field is shown in a cell, and read from one."""

import json
import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from minicade.core.rules import Json

from ..packs.fields import Field
from ..packs.js.values import Place
from ..packs.level_targets import read_target
from .places import as_value

Shown: TypeAlias = str | float

_CATEGORIES = {
    "landmark": ("地标", "建筑", "地标建筑"),
    "food": ("美食", "食物"),
    "culture": ("文化",),
    "item": ("物品", "物件"),
    "nature": ("自然",),
}
_DENSITIES = {"low": ("低",), "medium": ("中",), "medium_high": ("中高",), "high": ("高",)}


@dataclass(frozen=True)
class Kind:
    """`read` leaves what it cannot read as text, for the pack's own checks to explain."""

    read: Callable[[str], Json]
    show: Callable[[Json], Shown] = str
    choices: tuple[str, ...] = ()


def heading_key(text: str) -> str:
    """Letter case, width, spaces and punctuation count for nothing."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def _narrow(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("\u2212", "-")


def _number(text: str) -> Json:
    if not re.fullmatch(
        r"[-+]?(\d{1,15}([.,]\d{0,17})?|\.\d{1,17})([eE][-+]?\d\d?)?", _narrow(text)
    ):
        return text
    number = float(_narrow(text).replace(",", "."))
    return int(number) if number.is_integer() else number


def _show_number(value: Json) -> Shown:
    return value if type(value) in (int, float) else str(value)


def _numbers(text: str) -> Json:
    """One number, or a list. A list of one is written in brackets."""
    parts = re.findall(r"[^\s,;、\[\]]+", _narrow(text))
    numbers = [_number(part) for part in parts]
    return numbers[0] if len(numbers) == 1 and "[" not in text else numbers


def _show_numbers(value: Json) -> Shown:
    if not isinstance(value, list):
        return _show_number(value)
    return ", ".join(map(str, value)) if len(value) > 1 else json.dumps(value)


def _list(separators: str, joint: str) -> Kind:
    return Kind(
        lambda text: [part.strip() for part in re.split(separators, text) if part.strip()],
        lambda value: joint.join(map(str, value)) if isinstance(value, list) else "",
    )


def _choice(names: Mapping[str, tuple[str, ...]]) -> Kind:
    known = {heading_key(name): key for key, others in names.items() for name in (key, *others)}
    return Kind(lambda text: known.get(heading_key(text), text), choices=tuple(names))


def usual_rate(written: Json) -> Json:
    """A rate as a fraction, and a band as a list of two."""
    target = read_target(Field("", as_value(written, Place(Path(), 1)), []))
    return list(target) if isinstance(target, tuple) else target or written


def _rate(text: str) -> Json:
    plain = _narrow(text)
    if band := re.fullmatch(r"\[(.*),(.*)\]", plain):
        plain = f"{band[1]}-{band[2]}"
    rate = usual_rate(_number(plain.replace(",", ".")))
    return text if isinstance(rate, str) else rate


def _show_rate(value: Json) -> Shown:
    if isinstance(value, list) and all(type(end) is float for end in value):
        return "-".join(f"{end * 100:.9g}" for end in value) + "%"
    return _show_number(value)


def _colour(text: str) -> str:
    return f"#{text}" if re.fullmatch("[0-9a-fA-F]{6}", text) else text


TEXT = Kind(lambda text: unicodedata.normalize("NFC", text))
NUMBER = Kind(_number, _show_number)
NUMBERS = Kind(_numbers, _show_numbers)
RATE = Kind(_rate, _show_rate)
COLOUR = Kind(_colour)
IDS = _list(r"[\s,;，；、]", ", ")
PATHS = _list(r"[\n;；]", "; ")
CATEGORY = _choice(_CATEGORIES)
DENSITY = _choice(_DENSITIES)
