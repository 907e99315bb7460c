"""Change one key of a `minicade.toml`, and keep its comments and its layout."""

import json
from collections.abc import MutableMapping
from pathlib import Path

import tomlkit

from minicade.core.rules import Json
from minicade.studio.project.keys import KEYS, BadValue
from minicade.studio.project.model import FILE_NAME, FORMAT
from minicade.studio.project.reading import MAX_BYTES, MUST_BE, flattened, line_of, unknown_key
from minicade.support.files import parse_toml, read_text
from minicade.support.folders import child
from minicade.support.outputs import write_atomically
from minicade.support.problems import refuse


def written_keys(folder: Path) -> dict[str, Json]:
    """The known keys as they are written, right or wrong. A date becomes text."""
    written = flattened(parse_toml(_text(folder), child(folder, FILE_NAME)))
    known = {key: value for key, value in written.items() if key in KEYS}
    return dict(json.loads(json.dumps(known, default=str), parse_constant=str))


def key_lines(folder: Path) -> dict[str, int | None]:
    text = _text(folder)
    return {key: line_of(text, key) for key in written_keys(folder)}


def checked_value(folder: Path, key: str, value: Json) -> object:
    try:
        return KEYS[key](value, folder)
    except BadValue as error:
        found = f"{value!r:.60}"
        raise refuse(MUST_BE.format(key=key, expected=error.expected, found=found)) from None


def set_key(folder: Path, key: str, value: Json) -> None:
    """None takes the key out. A wrong value raises `InputError`, and changes nothing."""
    if key not in KEYS:
        raise refuse(unknown_key(key))
    if value is not None:
        checked_value(folder, key, value)
    file, text = child(folder, FILE_NAME), _text(folder)
    parse_toml(text, file)
    document = tomlkit.parse(text)
    table: MutableMapping[str, Json] = document
    *outer, name = key.split(".")
    for part in outer:
        part = _as_written(table, part)
        if not isinstance(table.get(part), dict):
            table[part] = tomlkit.table()
        table = table[part]
    name = _as_written(table, name)
    if value is None:
        table.pop(name, None)
    elif isinstance(value, dict):
        table[name] = tomlkit.inline_table()
        table[name].update(value)
    else:
        table[name] = value
    write_atomically(file, tomlkit.dumps(document))


def _as_written(table: MutableMapping[str, Json], key: str) -> str:
    return next((name for name in table if name.lower() == key), key)


def _text(folder: Path) -> str:
    file = child(folder, FILE_NAME)
    return read_text(file, MAX_BYTES) if file.exists() else f"format = {FORMAT}\n"
