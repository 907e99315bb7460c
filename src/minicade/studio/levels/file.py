"""One level file: a bare level, or a level with its id, par and solution."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from minicade.core.checks import BadLevel, counts_as_whole, is_number, is_whole
from minicade.core.rules import InvalidLevel, Json, Move, Rules
from minicade.core.text import Text, Words
from minicade.support.backups import back_up_unless_own
from minicade.support.files import read_json, read_text
from minicade.support.json_source import json_line
from minicade.support.names import comparable
from minicade.support.outputs import write_atomically
from minicade.support.problems import InputError, Problem, refuse

FORMAT = "minicade-level"
VERSION = 1
_SHIPPED = ("title", "chapter", "lesson", "par", "solution")

_OTHER_FORMAT = Text('this is a "{format}" file, not a level', '这是 "{format}" 文件，不是关卡')
_NEWER = Text(
    "this level file is version {version}, and needs a newer Minicade",
    "这个关卡文件的版本是 {version}，需要更新的 Minicade",
)
_NO_LEVEL = Text('"level" is missing', '缺少 "level"')
_MUST_BE = Text('"{name}" must be {kind}', '"{name}" 必须是{kind}')
_REFUSED = Text("the rules refuse this level: {cause}", "规则不接受这个关卡：{cause}")
_COUNT = Text("a whole number above 0", "正整数")
_WORDS = Text('a text, or {"en": …, "zh": …}', '一段文字，或 {"en": …, "zh": …}')


def _is_words(value: Json) -> bool:
    if isinstance(value, dict):
        return all(isinstance(value.get(language), str) for language in ("en", "zh"))
    return isinstance(value, str)


def _is_moves(value: Json) -> bool:
    return isinstance(value, list) and all(isinstance(move, list) and move for move in value)


_FIELDS: dict[str, tuple[Callable[[Json], bool], Text]] = {
    "version": (lambda value: counts_as_whole(value, 1, VERSION), _COUNT),
    "id": (
        lambda value: is_whole(value) or (isinstance(value, str) and 0 < len(value) <= 64),
        Text("a text of 1 to 64 characters", " 1 到 64 个字符的文字"),
    ),
    "par": (lambda value: counts_as_whole(value, 1, 10**6), _COUNT),
    "solution": (_is_moves, Text("a list of moves", "走法的列表")),
    "shortest": (lambda value: isinstance(value, bool), Text("true or false", " true 或 false")),
    "difficulty": (
        lambda value: is_number(value, 0, 100),
        Text("a number from 0 to 100", " 0 到 100 之间的数"),
    ),
    "title": (_is_words, _WORDS),
    "lesson": (_is_words, _WORDS),
    "chapter": (lambda value: _is_words(value) or is_whole(value), _WORDS),
}


@dataclass(frozen=True)
class LevelFile:
    """A level with its `id`, and its `par` and `solution` or None."""

    path: Path
    id: str
    level: Json
    fields: dict[str, Json] = field(default_factory=dict)  # all the others, as in the file

    @property
    def par(self) -> int | None:
        return int(self.fields["par"]) if "par" in self.fields else None

    @property
    def solution(self) -> list[Move] | None:
        return self.fields.get("solution")

    def entry(self) -> Json:
        """What ships, as the kit reads it."""
        shipped = {name: self.fields[name] for name in _SHIPPED if name in self.fields}
        par = {} if self.par is None else {"par": self.par}
        return {"id": self.id, "level": self.level} | shipped | par

    def write(self) -> None:
        """A line for each field, so that a change reads well in a diff."""
        data = {"format": FORMAT, "version": VERSION, "id": self.id, "level": self.level}
        lines = [
            f"  {json.dumps(name)}: {json.dumps(value, ensure_ascii=False)}"
            for name, value in (data | self.fields).items()
        ]
        back_up_unless_own(self.path, ())  # it may hold comments, which are not kept
        write_atomically(self.path, "{\n" + ",\n".join(lines) + "\n}\n")


def read_level_file(path: Path) -> LevelFile:
    """A file with no id of its own has its name for one."""
    data, stem = read_json(path), comparable(path.stem)
    named = data.get("format") if isinstance(data, dict) else None
    if not (isinstance(named, str) and named.startswith("minicade-")):
        return LevelFile(path, stem, data)
    if named != FORMAT:
        raise refuse(_OTHER_FORMAT.format(format=named), path)
    if is_whole(data.get("version")) and data["version"] > VERSION:
        raise refuse(_NEWER.format(version=data["version"]), path)
    fields = {name: value for name, value in data.items() if value is not None}
    faults = {} if "level" in fields else {"level": _NO_LEVEL}
    for name, (is_valid, kind) in _FIELDS.items():
        if name in fields and not is_valid(fields[name]):
            faults[name] = _MUST_BE.format(name=name, kind=kind)
    if faults:
        text = read_text(path)
        raise InputError(Problem(path, json_line(text, [name]), faults[name]) for name in faults)
    own = {name: fields.pop(name, None) for name in ("format", "version", "id", "level")}
    return LevelFile(path, stem if own["id"] is None else str(own["id"]), own["level"], fields)


def start_level(rules: Rules[Any], level: Json, path: Path | None) -> Any:
    """The level's first state. Rules seldom check every field, so any failure is the file's."""
    try:
        return rules.start(level)
    except Exception as error:
        cause: Words = error.reason if isinstance(error, BadLevel) else str(error)
        if not isinstance(error, InvalidLevel):
            cause = f"{type(error).__name__}: {error}"
        raise refuse(_REFUSED.format(cause=cause), path) from None
