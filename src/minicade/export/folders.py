"""Write an export into a folder that may also hold the user's own files."""

import contextlib
import json
from pathlib import Path

from minicade.core.text import Text
from minicade.support.files import read_json
from minicade.support.outputs import protect_sources, remove_temporaries, write_atomically
from minicade.support.problems import InputError, Problem, refuse

LISTING = ".minicade-export.json"
_VERSION = 1

_NOT_OURS = Text(
    "Minicade did not write this file, and will not replace it; move it, or export elsewhere",
    "这个文件不是 Minicade 写入的，不会被覆盖；请移走它，或导出到别处",
)
_BAD_LISTING = Text(
    "this list of exported files is damaged, or from a newer Minicade; export to a new folder",
    "这份导出文件清单已损坏，或来自更新版本的 Minicade；请导出到新的文件夹",
)


def write_folder(folder: Path, files: dict[str, bytes]) -> None:
    """Write `files` in their order, then remove what only an earlier export wrote."""
    if folder.exists() and not folder.is_dir():
        raise refuse(_NOT_OURS, folder)
    earlier = _listed(folder)
    taken = {name for name, data in files.items() if _is_taken(folder / name, data)}
    if foreign := sorted(taken - earlier):
        raise InputError(Problem(folder / name, None, _NOT_OURS) for name in foreign)
    protect_sources(folder / name for name in taken | (earlier - set(files)))
    for place in {(folder / name).parent for name in earlier}:
        if place.resolve().is_relative_to(folder.resolve()):
            remove_temporaries(place)
    # Listing both sets first means that an interrupted export still knows its own files.
    _list(folder, earlier | set(files))
    for name, data in files.items():
        write_atomically(folder / name, data)
    for name in sorted(earlier - set(files)):
        _remove(folder, folder / name)
    _list(folder, set(files))


def _is_taken(path: Path, data: bytes) -> bool:
    return path.exists() and not (path.is_file() and path.read_bytes() == data)


def _listed(folder: Path) -> set[str]:
    if not (folder / LISTING).exists():
        return set()
    match read_json(folder / LISTING):
        case {"version": 1, "files": list(names)} if all(isinstance(n, str) for n in names):
            return set(names)
    raise refuse(_BAD_LISTING, folder / LISTING)


def _list(folder: Path, names: set[str]) -> None:
    listing = {"version": _VERSION, "files": sorted(names)}
    write_atomically(folder / LISTING, json.dumps(listing, indent=1) + "\n")


def _remove(folder: Path, path: Path) -> None:
    if not path.is_file() or not path.resolve().is_relative_to(folder.resolve()):
        return
    path.unlink()
    with contextlib.suppress(OSError):  # a folder that holds anything else stays
        for parent in path.relative_to(folder).parents[:-1]:
            (folder / parent).rmdir()
