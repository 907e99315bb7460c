"""Read skins. What a skin leaves out comes from the default one."""

from pathlib import Path

from minicade.art.colours import parse_colour
from minicade.core.checks import BadLevel
from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.core.theme import ink_on, mix
from minicade.support.files import read_json
from minicade.support.names import readable
from minicade.support.problems import Problem

from ..rules.level_file import MAX_FILE_BYTES, MAX_NAME, check_file_version, read_name
from ..screens.drawing.skin import DARK
from .folder import BUILT_IN, refusing_at_line, unused_fields

_DEFAULT = BUILT_IN / "skins" / "1-classic.json"
_EFFECTS = ("bubbles", "steam", "sparkles")
_COLOURS = ("cell", "wet", "accent", "highlight", "start", "end")
_COLOUR_LISTS = {"background": 2, "pipe": 2, "water": 3, "bar": 3}
# The game mixes the other colours, which it can only do with opaque ones.
_MAY_BE_CLEAR = "wet"


_NOT_A_SKIN = Text("a skin is a JSON object", "皮肤应是一个 JSON 对象")
_NOT_A_COLOUR = Text(
    '{field} must be a colour such as "#00d4ff" or "rgb(0, 212, 255)"',
    '{field} 应是颜色，例如 "#00d4ff" 或 "rgb(0, 212, 255)"',
)
_NOT_OPAQUE = Text("{field} must be opaque", "{field} 不能是半透明的")
_NOT_A_LIST = Text("{field} must be a list of {count} colours", "{field} 应是 {count} 个颜色的列表")
_NO_SUCH_EFFECT = Text(
    "effect must be bubbles, steam or sparkles", "effect 应是 bubbles、steam 或 sparkles"
)


def read_skin_file(path: Path) -> tuple[Json, list[Problem]]:
    """A complete skin with its colours in hex, and warnings. Raises `InputError`."""
    data, default = read_json(path, MAX_FILE_BYTES), read_json(_DEFAULT)
    with refusing_at_line(path):
        if not isinstance(data, dict):
            raise BadLevel(_NOT_A_SKIN)
        check_file_version(data)
        name = read_name(data.get("name", readable(path.stem)[:MAX_NAME]))
        skin = {"id": readable(path.stem), "name": name} | _read_looks(default | data)
    return skin, unused_fields(path, data, default)


def theme_of(skin: Json) -> dict[str, str]:
    """The colours of the widgets, with ink that can be read on the skin's own."""
    ink, cell = _ink_on(skin["background"][0]), skin["cell"]
    return {
        "ground": skin["background"][1],
        "panel": mix(cell, ink, 0.03),
        "ink": ink,
        "soft_ink": mix(ink, cell, 0.34),
        "accent": skin["accent"],
        "on_accent": _ink_on(skin["accent"]),
        "button": mix(cell, skin["pipe"][1], 0.18),
    }


def _ink_on(colour: str) -> str:
    return ink_on(colour, DARK, "#eef6ff")


def _read_looks(given: Json) -> Json:
    looks: Json = {"effect": str(given["effect"]).strip().lower()}
    if looks["effect"] not in _EFFECTS:
        raise BadLevel(_NO_SUCH_EFFECT, ["effect"])
    for field in _COLOURS:
        looks[field] = _read_colour(given[field], field, [field])
    for field, count in _COLOUR_LISTS.items():
        if not isinstance(given[field], list) or len(given[field]) != count:
            raise BadLevel(_NOT_A_LIST.format(field=field, count=count), [field])
        looks[field] = [
            _read_colour(value, f"{field}[{n}]", [field, n]) for n, value in enumerate(given[field])
        ]
    return looks


def _read_colour(value: Json, field: str, clues: list[Json]) -> str:
    colour = parse_colour(value)
    if colour is None:
        raise BadLevel(_NOT_A_COLOUR.format(field=field), clues)
    if colour.alpha < 255 and field != _MAY_BE_CLEAR:
        raise BadLevel(_NOT_OPAQUE.format(field=field), clues)
    return colour.css
