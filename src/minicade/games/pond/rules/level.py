"""A level: its JSON, checked and read. Only `version` and `seed` are required."""

from dataclasses import dataclass
from typing import TypeAlias

from minicade.core.checks import BadLevel
from minicade.core.fields import WHOLE, check_version, expected, flag, listed, one_of, record, whole
from minicade.core.rules import Json
from minicade.core.text import Text

from .grid import CELL_NAMES, MAP_LETTERS, SIDE, STONE, TERRAINS, cell_named
from .landscape import random_terrain
from .parameters import PARAMETERS, Laws, laws_for
from .species import KINDS, TRAITS, in_order

Settler: TypeAlias = tuple[int, int, list[str]]  # its cell, kind and traits

LEVEL_VERSION = 1
FULL_GAME = 100
MAX_DAYS = 400
MAX_SEED = 4294967295
MAX_GOALS = 3
TOOLS = ("spore", "move", "dig", "fill", "stone", "warm", "cool", "wet", "dry")
_START_FIELDS = ("version", "seed", "firstDay", "days", "map", "creatures")
RULE_FIELDS = _START_FIELDS + ("tools", "parameters", "unlimited", "goals", "hold")
TEXT_LIMITS = {"name": 40, "brief": 300, "hint": 300, "chapter": 40}
MEASURES = ("life", "kinds", "species") + KINDS + TERRAINS + TRAITS

_NUMBER = Text("a number from {low} to {high}", " {low} 到 {high} 的数")
_SETTINGS = Text("an object of parameters and their values", "由参数名和数值组成的对象")
_ROWS = Text("8 rows", " 8 行")
_ROW = Text("rows of 8 letters from . W G M S I", "每行 8 个字母（. W G M S I）")
_CELL = Text("a cell from A1 to H8", " A1 到 H8 的格子")
_FREE_CELL = Text("a cell with no stone or other creature", "没有石头或其他生物的格子")
_BOUND = Text("given either atLeast or atMost", "带有 atLeast 或 atMost 之一的目标")
_WORDS = Text(
    'text of at most {limit} characters, or {{"en": …, "zh": …}}',
    '不超过 {limit} 字的文字，或 {{"en": …, "zh": …}}',
)
_UNKNOWN = Text(
    "there is no parameter {name}; the parameters are {names}",
    "没有参数 {name}；可用的参数有 {names}",
)


@dataclass(frozen=True)
class Goal:
    count: str
    bound: int
    at_most: bool


@dataclass(frozen=True)
class Level:
    seed: int
    laws: Laws
    terrain: list[int]
    first_day: int
    days: int
    tools: list[str]
    settlers: list[Settler]
    goals: list[Goal]
    hold: bool  # the goals count on the last day only
    unlimited: bool  # acts are free


def read_level(data: Json) -> Level:
    """Raises `BadLevel`. Fields that the rules do not need, such as the name, are left alone."""
    if not isinstance(data, dict):
        raise expected("level", Text("an object", "一个对象"), data)
    check_version(data.get("version"), LEVEL_VERSION)
    seed = whole("seed", data.get("seed"), 0, MAX_SEED)
    laws = laws_for(check_parameters(data.get("parameters", {})))
    terrain = _terrain(data["map"]) if "map" in data else random_terrain(seed, laws)
    tools = [one_of("tools", tool, TOOLS) for tool in listed("tools", data.get("tools", TOOLS))]
    return Level(
        seed,
        laws,
        terrain,
        whole("firstDay", data.get("firstDay", 1), 1, MAX_DAYS),
        whole("days", data.get("days", FULL_GAME), 1, MAX_DAYS),
        [tool for tool in TOOLS if tool in tools],
        _settlers(listed("creatures", data.get("creatures", [])), terrain),
        [_goal(goal) for goal in listed("goals", data.get("goals", []), MAX_GOALS)],
        flag("hold", data.get("hold", False)),
        flag("unlimited", data.get("unlimited", False)),
    )


def check_parameters(changes: Json) -> dict[str, float]:
    if not isinstance(changes, dict):
        raise expected("parameters", _SETTINGS, changes)
    for name in sorted(changes):
        if name not in PARAMETERS:
            raise BadLevel(_UNKNOWN.format(name=name, names=", ".join(sorted(PARAMETERS))), [name])
        parameter = PARAMETERS[name]
        if not parameter.allows(changes[name]):
            wanted = WHOLE if parameter.scale == 1 else _NUMBER
            limits = wanted.format(low=parameter.low, high=parameter.high)
            raise expected(name, limits, changes[name])
    return changes


def both_languages(name: str, value: Json) -> dict[str, str]:
    words = record(name, value, ("en", "zh")) if isinstance(value, dict) else {"en": value}
    limit = TEXT_LIMITS[name]
    if not words or not all(isinstance(one, str) and len(one) <= limit for one in words.values()):
        raise expected(name, _WORDS.format(limit=limit), value)
    either = words.get("en") or words.get("zh", "")
    return {"en": either, "zh": words.get("zh") or either}


def _terrain(rows: Json) -> list[int]:
    if not isinstance(rows, list) or len(rows) != SIDE:
        raise expected("map", _ROWS, len(rows) if isinstance(rows, list) else rows)
    terrain = []
    for row in rows:
        letters = "".join(row.upper().split()) if isinstance(row, str) else ""
        if len(letters) != SIDE or any(letter not in MAP_LETTERS for letter in letters):
            raise expected("map", _ROW, row)
        terrain += [MAP_LETTERS.index(letter) for letter in letters]
    return terrain


def _settlers(entries: list[Json], terrain: list[int]) -> list[Settler]:
    settlers: list[Settler] = []
    for entry in entries:
        fields = record("creatures", entry, ("kind", "at", "traits"))
        kind = KINDS.index(one_of("kind", fields.get("kind"), KINDS))
        traits = [one_of("traits", t, TRAITS) for t in listed("traits", fields.get("traits", []))]
        places = fields.get("at")
        for place in places if isinstance(places, list) else [places]:
            cell = cell_named(place)
            if cell is None:
                raise expected("at", _CELL, place)
            if terrain[cell] == STONE or any(taken == cell for taken, _, _ in settlers):
                raise expected("at", _FREE_CELL, CELL_NAMES[cell])
            settlers.append((cell, kind, in_order(traits)))
    return settlers


def _goal(entry: Json) -> Goal:
    fields = record("goals", entry, ("count", "atLeast", "atMost"))
    if ("atLeast" in fields) == ("atMost" in fields):
        raise expected("goals", _BOUND, entry)
    side = "atMost" if "atMost" in fields else "atLeast"
    count = one_of("count", fields.get("count"), MEASURES)
    return Goal(count, whole(side, fields[side], 0, 64), side == "atMost")
