"""Check one field of a level's JSON, and say what was expected of it."""

from minicade.core.checks import BadLevel, counts_as_whole
from minicade.core.rules import Json
from minicade.core.text import Text

_EXPECTED = Text("{field} must be {wanted}, not {found}", "{field} 应为{wanted}，而不是 {found}")
WHOLE = Text("a whole number from {low} to {high}", " {low} 到 {high} 的整数")
_ONE_OF = Text("one of {names}", "以下之一：{names}")
_OBJECT = Text("an object with only {names}", "只含 {names} 的对象")
_LIST = Text("a list of at most {most} items", "不超过 {most} 项的列表")
_FLAG = Text("true or false", " true 或 false")
_VERSION = Text("a whole number from 1", "从 1 起的整数")
_NEWER = Text(
    "version {found} needs a newer version of the game", "版本 {found} 需要更新版本的游戏"
)


def expected(field: str, wanted: Text, found: Json) -> BadLevel:
    shown = "null" if found is None else repr(found)[:60]
    return BadLevel(_EXPECTED.format(field=field, wanted=wanted, found=shown), [field, found])


def whole(field: str, value: Json, low: int, high: int) -> int:
    if not counts_as_whole(value, low, high):
        raise expected(field, WHOLE.format(low=low, high=high), value)
    return int(value)


def listed(field: str, value: Json, most: int = 64) -> list[Json]:
    if not isinstance(value, (list, tuple)) or len(value) > most:
        raise expected(field, _LIST.format(most=most), value)
    return list(value)


def record(field: str, value: Json, names: tuple[str, ...]) -> dict[str, Json]:
    if not isinstance(value, dict) or any(name not in names for name in value):
        raise expected(field, _OBJECT.format(names=", ".join(names)), value)
    return value


def flag(field: str, value: Json) -> bool:
    if not isinstance(value, bool):
        raise expected(field, _FLAG, value)
    return value


def one_of(field: str, value: Json, names: tuple[str, ...]) -> str:
    if not isinstance(value, str) or value.strip().lower() not in names:
        raise expected(field, _ONE_OF.format(names=", ".join(names)), value)
    return value.strip().lower()


def check_version(version: Json, newest: int) -> None:
    """Refuse a file that a later release wrote, before any of its other fields is believed."""
    if not counts_as_whole(version, 1, 10**9):
        raise expected("version", _VERSION, version)
    if version > newest:
        raise BadLevel(_NEWER.format(found=int(version)), ["version"])
