"""Find the packs among a content folder's files, leaving out indexes and shared constants."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias

from minicade.core.text import Text
from minicade.support.problems import Problem, has_errors

from .folder import (
    OUTSIDE,
    Folder,
    child,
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
        source = Source(file, kinds[file], list(module.problems), own)
        if not packs and (named or not (is_shared or _is_index(file) or files[file] is None)):
            if not has_errors(source.problems) and (named or _exports_nothing(module)):
                source.problems.append(Place(file, 1).problem(_NO_PACK))
        elif not own and folder.holds(file):
            continue
        if own or has_errors(source.problems):
            sources.append(source)
    return sorted(sources, key=lambda source: source.file)


def _list_files(folder: Folder, only: Path | None) -> tuple[dict[Path, Kind | None], list[Source]]:
    files: dict[Path, Kind | None] = {}
    outside = []
    for kind in KINDS:
        directory = child(folder.root, kind)
        if folder.holds(directory):
            files |= dict.fromkeys(scripts_in(directory, deep=True), kind)
        else:
            problem = Place(directory, 1).problem(OUTSIDE.format(path=quote(directory.name)))
            outside.append(Source(directory, kind, [problem]))
    if only:
        files.setdefault(only, None)
    elif "cities" not in files.values():
        files |= dict.fromkeys(scripts_in(folder.root, deep=False))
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
