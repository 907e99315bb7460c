"""Read a folder's `minicade.toml`, and report all that is wrong with it at once."""

import re
from pathlib import Path
from typing import Any

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.studio.project.keys import KEYS, BadValue
from minicade.studio.project.model import FILE_NAME, FORMAT, Project
from minicade.support.files import parse_toml, read_text
from minicade.support.folders import child
from minicade.support.problems import InputError, Problem, has_errors, refuse
from minicade.support.spelling import likely_word

MAX_BYTES = 256 * 1024
_TABLES = {key.partition(".")[0] for key in KEYS if "." in key}

_NEWER = Text("this file needs a newer Minicade", "这个文件需要更新版本的 Minicade")
_BAD_FORMAT = Text(f"format must be {FORMAT}", f"format 应为 {FORMAT}")
MUST_BE = Text("{key} must be {expected}, not {found}", "{key} 应为{expected}，现在是 {found}")
_UNKNOWN = Text(
    "the key {key} is not used; the keys are {known}", "{key} 不会被使用；可用的键有 {known}"
)
_MISSPELT = Text(
    "the key {key} is not used; did you mean {likely}?", "{key} 不会被使用，是不是 {likely}？"
)
_MISPLACED = Text(
    "the key {key} is not used; move it above the first [table]",
    "{key} 不会被使用；请把它移到第一个 [表] 之前",
)


def read_project(folder: Path) -> Project | None:
    """The folder's project, or None if it has no `minicade.toml`. Raises `InputError`."""
    file = child(folder, FILE_NAME)
    if not file.exists():
        return None
    text = read_text(file, MAX_BYTES)
    written = flattened(parse_toml(text, file))
    version = written.pop("format", FORMAT)
    if type(version) is not int or version != FORMAT:
        is_newer = type(version) is int and version > FORMAT
        raise refuse(_NEWER if is_newer else _BAD_FORMAT, file, line_of(text, "format"))
    fields: dict[str, Any] = {}
    problems = []
    for key, value in written.items():
        if key not in KEYS:
            problems.append(Problem(file, line_of(text, key), unknown_key(key), "warning"))
            continue
        try:
            fields[key.replace(".", "_")] = KEYS[key](value, folder)
        except BadValue as error:
            message = MUST_BE.format(key=key, expected=error.expected, found=f"{value!r:.60}")
            problems.append(Problem(file, line_of(text, key), message))
    if has_errors(problems):
        raise InputError(problems)
    if "game" in fields:
        fields.setdefault("content", folder)
    return Project(file, **fields, warnings=tuple(problems))


def flattened(document: dict[str, Json]) -> dict[str, Json]:
    """The values by lower-case key, with `table.key` for those in a table of ours."""
    flat: dict[str, Json] = {}
    for key, value in document.items():
        if key.lower() in _TABLES and isinstance(value, dict):
            flat |= {f"{key}.{inner}".lower(): item for inner, item in value.items()}
        else:
            flat[key.lower()] = value
    return flat


def unknown_key(key: str) -> Text:
    name, shown = key.rpartition(".")[2], f"{key!r:.60}"
    if name in KEYS:
        return _MISPLACED.format(key=shown)
    by_name = {known.rpartition(".")[2]: known for known in [*KEYS, *_TABLES, "format"]}
    if likely := likely_word(name, [each for each in by_name if by_name[each] != key]):
        return _MISSPELT.format(key=shown, likely=by_name[likely])
    return _UNKNOWN.format(key=shown, known=", ".join(KEYS))


def line_of(text: str, key: str) -> int | None:
    """`tomllib` keeps no positions, so look for the table and then for the key in it."""
    place = 0
    for name in key.split("."):
        pattern = rf"""^(?:[^#\n]*[{{,.])?[ \t\["']*{re.escape(name)}["' \t]*[=.\]]"""
        found = re.compile(pattern, re.IGNORECASE | re.MULTILINE).search(text, place)
        if found is None:
            return None
        place = found.start()
    return text.count("\n", 0, place) + 1
