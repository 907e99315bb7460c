"""A digest of all that a sweep's results depend on, the same from one run to the next."""

import copyreg
import hashlib
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import chain
from pathlib import Path
from types import FunctionType
from typing import Any

import minicade
from minicade.support.digests import source_digest
from minicade.support.files import MEGABYTE
from minicade.support.folders import files_under, python_files

GAME_ORIGIN = "minicade"  # of the package that a user's game is imported as
_ATOMS = (type(None), bool, int, float, str)
# Under one path. More is probably a slip, such as a home folder, and would hold up its refusal.
_MOST_FILES = 20_000
_MOST_BYTES = 256 * MEGABYTE


class NoFingerprint(Exception):
    """The value holds something that another run could not recognise: a lambda, a vast folder."""


def fingerprint(*values: object) -> str:
    """It covers the values, the files that they name, their code, Minicade and its libraries."""
    try:
        return _Digests().of((sys.version, _libraries(), minicade_digest(), values)).hex()
    except (TypeError, RecursionError) as error:
        raise NoFingerprint from error


@cache
def minicade_digest() -> str:
    """Of the code and the built-in content, because a checkout changes within one version."""
    return _content(Path(minicade.__file__).parent).decode()


@cache
def _libraries() -> list[str]:
    """Names and versions, read from folder names: `importlib.metadata` is far slower."""
    names: set[str] = set()
    for folder in sys.path:
        with suppress(OSError):
            names.update(path.name for path in Path(folder).glob("*.dist-info"))
    return sorted(names)


class _Digests:
    """Equal values get equal digests. Their pickles would vary with set order and sharing."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[object, bytes]] = {}  # holding the value keeps its id taken

    def of(self, value: object) -> bytes:
        if type(value) in _ATOMS:
            return ascii(value).encode()
        if id(value) not in self._known:
            self._known[id(value)] = value, _joined(self._parts(value))
        return self._known[id(value)][1]

    def _parts(self, value: Any) -> Iterator[bytes]:
        kind = type(value)
        yield kind.__qualname__.encode()
        if kind is bytes:
            yield value
        elif kind in (list, tuple):
            yield from map(self.of, value)
        elif kind is dict:
            yield from map(self.of, value)
            yield from map(self.of, value.values())
        elif kind in (set, frozenset):
            yield from sorted(map(self.of, value))
        elif isinstance(value, Path):
            yield from (os.fsencode(value), _content(value))
        elif isinstance(value, type | FunctionType):
            yield from _code(value.__module__, value.__qualname__)
        else:
            reducer = copyreg.dispatch_table.get(kind)
            recipe = reducer(value) if reducer else value.__reduce_ex__(4)
            if isinstance(recipe, str):
                yield from _code(getattr(value, "__module__", None) or "", recipe)
            else:
                yield from (self.of(list(p) if isinstance(p, Iterator) else p) for p in recipe)


def _code(module: str, name: str) -> Iterator[bytes]:
    if "<" in name:  # a lambda or a local, whose name does not tell it from another
        raise NoFingerprint
    yield f"{module}:{name}".encode()
    if file := getattr(sys.modules.get(module), "__file__", None):
        yield _content(Path(file))
        yield _game_digest(module)
    elif module == "__main__":  # typed at a prompt
        raise NoFingerprint


def _game_digest(module: str) -> bytes:
    """Of the Python of the user's game that a module is part of, since it may import any of it."""
    spec = getattr(sys.modules.get(module.partition(".")[0]), "__spec__", None)
    if spec is None or spec.origin != GAME_ORIGIN:
        return b""
    folder = Path(spec.submodule_search_locations[0])
    return source_digest(folder, python_files(folder)).encode()


def _content(path: Path) -> bytes:
    """Of a file, or of the files under a folder, without hidden and built ones."""
    files, size = [], 0
    for file in chain([path], files_under(path, follow_links=True)):
        files.append(file)
        with suppress(OSError):
            size += file.stat().st_size
        if len(files) > _MOST_FILES or size > _MOST_BYTES:
            raise NoFingerprint
    return source_digest(path, files).encode()


def _joined(parts: Iterable[bytes]) -> bytes:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(b"%d:%b" % (len(part), part))
    return digest.digest()
