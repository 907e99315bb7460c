"""Find the packs among a content folder's files, leaving out indexes and shared constants."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias

from minicade.core.text import Text
from minicade.support.files import read_text
from minicade.support.folders import child
from minicade.support.problems import InputError, Problem, has_errors

from .folder import (
    FILES,
    OUTSIDE,
    Folder,
    is_directory,
    real_path,
    scripts_in,
)
from .js.modules import Module, read_module
from .js.syntax import parse_file
from .js.values import Place, Value, quote

Kind: TypeAlias = Literal["cities", "continents"]
KINDS: tuple[Kind, ...] = ("cities", "continents")

_NO_PACK = Text(
    "this file exports no pack; write module.exports = { id: …, … } or export default { … }",
    "这个文件没有导出内容包；请写 module.exports = { id: …, … } 或 export default { … }",
)
_FIELDS: dict[Kind, set[str]] = {
    "cities": {
        *("id", "name", "nameEn", "continent", "continentId", "display", "cover", "culture"),
        *("elements", "levels", "levelPresets"),
    },
    "continents": {"id", "name", "nameEn", "bgColor", "cities", "cityIds", "unlockOrder"},
}
_CONTENTS = {"elements", "cities", "cityIds", "unlockOrder"}
_TELLING: dict[Kind, str] = {"cities": "elements", "continents": "unlockOrder|cityIds|cities"}


@dataclass
class Source:
    """A file that holds packs, or that should and cannot be read."""

    file: Path
    kind: Kind
    problems: list[Problem]
    packs: list[Value] = field(default_factory=list)


def folder_of(path: Path) -> Path:
    """The content folder that a folder, its `cities/` or one of its packs belongs to."""
    start = path if is_directory(path) else path.parent
    if is_directory(path) and any(is_directory(child(path, kind)) for kind in KINDS):
        return path
    real = real_path(start)
    for steps, directory in enumerate([real, real.parent], start=1):
        if directory.name.lower() in KINDS:
            written = start.parents[steps - 1] if len(start.parts) >= steps else None
            return (
                written if written and real_path(written) == directory.parent else directory.parent
            )
    return start


def content_in(root: Path) -> Path:
    """Where the packs are: in `root`, or further down if it is a source tree."""
    return root if has_loose_packs(root) else FILES.locate(root)


def has_loose_packs(path: Path) -> bool:
    """Whether it is a city pack, or a folder with one outside any `cities/`."""
    files = scripts_in(path, deep=False) if is_directory(path) else [path]
    return any(_writes_contents(file, "cities") for file in files)


def _writes_contents(file: Path, kind: Kind) -> bool:
    """Whether its text has the field that makes a pack. It may be too broken to be parsed."""
    with suppress(InputError):
        return bool(re.search(rf"""\b({_TELLING[kind]})["']?\s*[:：,}}]""", read_text(file)))
    return False


def find_sources(folder: Folder, only: Path | None) -> list[Source]:
    """The folder's sources. `only` is a file that the user named, so it must be a pack."""
    files, sources = _list_files(folder, only)
    parse = cache(parse_file)
    modules = {file: read_module(file, folder, parse) for file in files}
    kinds = {file: files[file] or _guess_kind(module) for file, module in modules.items()}
    shared = {
        path
        for file, module in modules.items()
        if not _is_index(file) and any(p.place.file == file for p in _packs(module, kinds[file]))
        for path in module.imports
    }
    taken: dict[tuple[Place, object], Path] = {}
    # A pack belongs to the file that writes it rather than to one that passes it on.
    for file in sorted(files, key=lambda file: _passes_on(modules[file], kinds[file])):
        module, named = modules[file], file == only
        is_shared = real_path(file) in shared and not named
        packs = [p for p in _packs(module, kinds[file]) if not is_shared or _is_whole(p)]
        own = [p for p in packs if taken.setdefault(_identity(p), file) == file or named]
        problems = [*module.problems]
        if own:
            problems += module.problems_of([*own, *_lost_packs(module)])
        elif packs and folder.holds(file):
            continue
        elif named or _is_meant_as_pack(module, files[file], is_shared) or not folder.holds(file):
            problems += module.problems_of([module.exports])
            if not has_errors(problems) and (named or _exports_nothing(module)):
                problems.append(Place(file, 1).problem(_NO_PACK))
        elif files[file] is None:
            continue
        if own or has_errors(problems):
            sources.append(Source(file, kinds[file], problems, own))
    return sorted(sources, key=lambda source: source.file)


def _is_meant_as_pack(module: Module, kind: Kind | None, is_shared: bool) -> bool:
    """Whether a file in which no pack was found is a faulty pack, and not other code."""
    file = module.file
    if is_shared or (_is_index(file) and file.parent.name.lower() in KINDS):
        return False
    if _writes_contents(file, kind or "cities"):
        return True
    return kind == "cities" and (_exports_nothing(module) or bool(_lost_packs(module)))


def _lost_packs(module: Module) -> list[Value]:
    """What could not be read where a pack would be: the main export, or an item of it."""
    exports = module.exports
    named = [
        v
        for name, v in exports.entries.items()
        if name.lower() in ("default", module.file.stem.lower())
    ]
    main = [exports, *named]
    lost = [
        value for each in main for value in [each, *each.items] if value.unknown or value.damaged
    ]
    return [value.lost_at(value.place) for value in lost]


def _list_files(folder: Folder, only: Path | None) -> tuple[dict[Path, Kind | None], list[Source]]:
    files: dict[Path, Kind | None] = {}
    outside = []
    for kind in KINDS:
        directory = child(folder.content, kind)
        if folder.holds(directory):
            files |= dict.fromkeys(scripts_in(directory, deep=True), kind)
        else:
            problem = Place(directory, 1).problem(OUTSIDE.format(path=quote(directory.name)))
            outside.append(Source(directory, kind, [problem]))
    if only:
        files.setdefault(only, None)
    elif "cities" not in files.values():
        files |= dict.fromkeys(scripts_in(folder.content, deep=False))
    return files, outside


def _packs(module: Module, kind: Kind) -> list[Value]:
    """The export itself, or else packs among the named exports or in an exported list."""
    exports = module.exports
    if _is_pack(exports, kind):
        return [exports]
    found: dict[int, Value] = {}
    for outer in _members(exports):
        inner = [outer] if _is_pack(outer, kind) else filter(_is_whole, _members(outer))
        found |= {id(value): value for value in inner if _is_pack(value, kind)}
    # Beside a whole pack, a part of one is the base that it was spread from.
    default = exports.entries.get("default")
    whole = [value for value in found.values() if _is_whole(value) or value is default]
    return whole or [value for value in found.values() if _has_substance(value)]


def _members(value: Value) -> list[Value]:
    return (value.items or list(value.entries.values()))[:300]


def _is_pack(value: Value, kind: Kind) -> bool:
    fields = _FIELDS[kind] & value.entries.keys()
    return "id" in fields or len(fields) >= 4 or (len(fields) >= 2 and bool(fields & _CONTENTS))


def _is_whole(value: Value) -> bool:
    return "id" in value.entries and bool(_CONTENTS & value.entries.keys())


def _has_substance(value: Value) -> bool:
    """Whether it is more than an element or a level, which have ids too."""
    return bool(value.entries.keys() & (_FIELDS["cities"] | _CONTENTS) - {"id", "name", "nameEn"})


def _identity(pack: Value) -> tuple[Place, object]:
    name = pack.entries.get("id", pack).data
    return pack.place, name if isinstance(name, str) else None


def _is_index(file: Path) -> bool:
    return file.stem.lower() == "index"


def _passes_on(module: Module, kind: Kind) -> tuple[bool, bool]:
    return any(pack.place.file != module.file for pack in _packs(module, kind)), _is_index(
        module.file
    )


def _exports_nothing(module: Module) -> bool:
    return not _members(module.exports) and isinstance(module.exports.data, dict | None)


def _guess_kind(module: Module) -> Kind:
    lists_cities = {"unlockOrder", "cities", "cityIds"}
    packs = _packs(module, "continents")
    return "continents" if any(lists_cities & pack.entries.keys() for pack in packs) else "cities"
