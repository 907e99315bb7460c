"""Find the packs among a content folder's files, leaving out indexes and shared constants."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from minicade.core.text import Text
from minicade.studio.project import read_project
from minicade.support.folders import child, real_path
from minicade.support.problems import InputError, Problem, as_warnings, has_errors

from .folder import (
    FILES,
    OUTSIDE,
    Folder,
    is_directory,
    scripts_in,
)
from .js.modules import Module, read_module
from .js.syntax import parse_file
from .js.values import Place, Value, quote
from .recognising import (
    KINDS,
    Kind,
    exported_packs,
    exports_nothing,
    guess_kind,
    is_continent,
    is_whole,
    is_written_as,
    lost_packs,
)

_NO_PACK = Text(
    "this file exports no pack; write module.exports = { id: …, … } or export default { … }",
    "这个文件没有导出内容包；请写 module.exports = { id: …, … } 或 export default { … }",
)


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


def root_of(content: Path) -> Path:
    """The project that names this folder as its `content`, whose pictures may lie outside it."""
    for folder in content.parents:
        with suppress(InputError):
            if (project := read_project(folder)) and project.content == content:
                return folder
    return content


def has_loose_packs(path: Path) -> bool:
    """Whether it is a city pack, or a folder with one outside any `cities/`."""
    files = scripts_in(path, deep=False) if is_directory(path) else [path]
    return any(is_written_as(file, "cities") for file in files)


def find_sources(folder: Folder, only: Path | None) -> list[Source]:
    """The folder's sources. `only` is a file that the user named, so it must be a pack."""
    files, sources = _list_files(folder, only)
    parse = cache(parse_file)
    modules = {file: read_module(file, folder, parse) for file in files}
    kinds = {file: files[file] or guess_kind(module) for file, module in modules.items()}
    shared = {
        path
        for file, module in modules.items()
        if not _is_index(file)
        and any(p.place.file == file for p in exported_packs(module, kinds[file]))
        for path in module.imports
    }
    taken: dict[tuple[Place, object], Path] = {}
    # A pack belongs to the file that writes it rather than to one that passes it on.
    for file in sorted(files, key=lambda file: _passes_on(modules[file], kinds[file])):
        module, named = modules[file], file == only
        is_shared = real_path(file) in shared and not named
        packs = [p for p in exported_packs(module, kinds[file]) if not is_shared or is_whole(p)]
        if kinds[file] == "continents" and not named:
            packs = [pack for pack in packs if is_continent(pack, file)]
        own = [p for p in packs if taken.setdefault(_identity(p), file) == file or named]
        if own:
            problems = module.problems + module.problems_of([*own, *lost_packs(module)])
        elif named or not folder.holds(file):
            problems = _why_no_pack(module)
        else:
            problems = [] if packs else _of_other_code(module, files[file], is_shared)
        if own or problems:
            sources.append(Source(file, kinds[file], problems, own))
    return sorted(sources, key=lambda source: source.file)


def _why_no_pack(module: Module) -> list[Problem]:
    problems = module.problems + module.problems_of([module.exports])
    return problems if has_errors(problems) else [Place(module.file, 1).problem(_NO_PACK)]


def _of_other_code(module: Module, kind: Kind | None, is_shared: bool) -> list[Problem]:
    """The problems of a file with no pack: few, unless it looks meant as one."""
    file = module.file
    syntax_errors = module.problems if kind and has_errors(module.problems) else []
    if is_shared or (_is_index(file) and file.parent.name.lower() in KINDS):
        return syntax_errors
    unread = module.problems_of([module.exports])
    is_faulty = unread or exports_nothing(module) or has_errors(module.problems)
    if is_faulty and is_written_as(file, kind or "cities"):
        return _why_no_pack(module)
    if kind != "cities":
        return syntax_errors
    if exports_nothing(module) or lost_packs(module):
        return _why_no_pack(module)
    return syntax_errors or as_warnings(unread)  # one of them may be a city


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


def _identity(pack: Value) -> tuple[Place, object]:
    name = pack.entries.get("id", pack).data
    return pack.place, name if isinstance(name, str) else None


def _is_index(file: Path) -> bool:
    return file.stem.lower() == "index"


def _passes_on(module: Module, kind: Kind) -> tuple[bool, bool]:
    return any(pack.place.file != module.file for pack in exported_packs(module, kind)), _is_index(
        module.file
    )
