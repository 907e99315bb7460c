"""Read a manifest, and say by line what is wrong with it."""

import re
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from minicade.art.manifest.checks import cross_check
from minicade.art.manifest.expected import EXPECTED
from minicade.art.manifest.model import FORMAT, Document, Manifest, Source, Sprite
from minicade.core.text import Text
from minicade.support.files import parse_toml, read_text
from minicade.support.problems import InputError, Problem, refuse
from minicade.support.spelling import likely_word

_HEADER = re.compile(r"\s*\[\[?\s*(atlas|source|sprite|animation)\s*\]")
_KEY = re.compile(r"(?:^|[{,.])\s*(\w+)\s*=")

_NEWER = Text(
    "this manifest has format {found}, and this Minicade reads format {known}; upgrade Minicade",
    "清单的格式版本是 {found}，当前 Minicade 只支持 {known}，请升级 Minicade",
)
_MISSING = Text("{key} is missing", "缺少 {key}")
_UNKNOWN = Text("{key} is not a setting here", "这里没有 {key} 这个设置")
_MISSPELT = Text(
    "{key} is not a setting here; did you mean {near}?", "这里没有 {key} 这个设置，是不是 {near}？"
)
_WRONG = Text("{key} must be {expected}, not {value}", "{key} 应为{expected}，而不是 {value}")
_REPEATED = Text("the {table} “{name}” is listed twice", "{table}“{name}”重复了")


class _Lines:
    """Where each table and key stands, which the TOML parser does not tell."""

    def __init__(self, text: str) -> None:
        self._lines: dict[tuple[str, int, str], int] = {}
        counts: dict[str, int] = {}
        table, index = "", 0
        for number, line in enumerate(text.split("\n"), 1):
            if header := _HEADER.match(line):
                table = header[1]
                index = counts[table] = counts.get(table, -1) + 1
                self._lines[table, index, ""] = number
            for key in _KEY.findall(line):
                self._lines.setdefault((table, index, key), number)

    def find(self, table: str, index: int, key: str = "") -> int | None:
        places = ((table, index, key), (table, index, ""), ("", 0, table))
        return next((self._lines[place] for place in places if place in self._lines), None)


def read_manifest(path: Path) -> Manifest:
    """A checked manifest. Raises `InputError` with every problem found."""
    text = read_text(path)
    data = parse_toml(text, path)
    lines = _Lines(text)
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        newer = _NEWER.format(found=data["format"], known=FORMAT)
        raise refuse(newer, path, lines.find("", 0, "format"))
    for table in ("atlas", "source", "sprite", "animation"):
        if isinstance(data.get(table), dict):  # [atlas] for [[atlas]]
            data[table] = [data[table]]
    try:
        document = Document.model_validate(data)
    except ValidationError as error:
        problems = (_explain(detail, path, lines) for detail in error.errors())
        raise InputError(dict.fromkeys(problems)) from None
    manifest = _assemble(document, path, lines)
    if faults := list(cross_check(manifest)):
        raise InputError(faults)
    return manifest


def _explain(error: ErrorDetails, path: Path, lines: _Lines) -> Problem:
    place = error["loc"]
    key = [step for step in place if isinstance(step, str)][-1]
    in_table = len(place) > 1 and isinstance(place[1], int)
    line = lines.find(str(place[0]), int(place[1]), key) if in_table else lines.find("", 0, key)
    if error["type"] == "missing" and place[-1] == key:
        return Problem(path, line, _MISSING.format(key=key))
    if error["type"] == "extra_forbidden":
        near = likely_word(key, [known for known in EXPECTED if known != key])
        message = _MISSPELT.format(key=key, near=near) if near else _UNKNOWN.format(key=key)
        return Problem(path, line, message)
    value = repr(error["input"])[:60]
    return Problem(path, line, _WRONG.format(key=key, expected=EXPECTED[key], value=value))


def _assemble(document: Document, path: Path, lines: _Lines) -> Manifest:
    names = {
        "atlas": [atlas.name for atlas in document.atlas],
        "source": [source.id for source in document.source],
        "sprite": [sprite.name for sprite in document.sprite],
        "animation": [animation.name for animation in document.animation],
    }
    entry_lines: dict[tuple[str, str], int | None] = {}
    for table, listed in names.items():
        for index, name in enumerate(listed):
            if (table, name) in entry_lines:
                repeated = _REPEATED.format(table=table, name=name)
                raise refuse(repeated, path, lines.find(table, index))
            entry_lines[table, name] = lines.find(table, index)
    sources = dict(zip(names["source"], document.source))
    first_atlas = next(iter(names["atlas"]), "")
    sprites = {
        sprite.name: _with_defaults(sprite, sources.get(sprite.source), first_atlas)
        for sprite in document.sprite
    }
    tokens = path.parent / document.tokens if document.tokens else None
    atlases = dict(zip(names["atlas"], document.atlas))
    animations = dict(zip(names["animation"], document.animation))
    return Manifest(path, atlases, sources, sprites, animations, tokens, entry_lines)


def _with_defaults(sprite: Sprite, source: Source | None, first_atlas: str) -> Sprite:
    defaults: dict[str, object] = {"atlas": first_atlas}
    if source:
        defaults |= {key: getattr(source.each, key) for key in source.each.model_fields_set}
    unset = defaults.keys() - sprite.model_fields_set
    return sprite.model_copy(update={key: defaults[key] for key in unset})
