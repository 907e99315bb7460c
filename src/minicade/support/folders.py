"""Look through a user's folder, whatever the letter case of its names."""

import fnmatch
import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from minicade.core.text import Text
from minicade.support.files import unreadable
from minicade.support.names import comparable
from minicade.support.problems import refuse

_NOBODYS_WORK = ("__pycache__", "__MACOSX", "node_modules", "host_build")
_BUILT_MARKS = {"pyvenv.cfg", ".minicade-export.json"}
NOT_SOURCE = ("test", "tests", "__tests__", "dist", "build", "coverage", "miniprogram_npm")
_TOOL_FILES = (
    *("package.json", "package-lock.json", "npm-shrinkwrap.json", "composer.json", "deno.json"),
    *("tsconfig*.json", "jsconfig*.json", "biome.json", "renovate.json", "vercel.json"),
    *("game.json", "app.json", "sitemap.json", "sitemap.xml", "manifest.json", "settings.json"),
    *("*.config.*", "*.test.*", "*.spec.*", "*.schema.json", "~$*", "icon.*", "favicon.*"),
)
_MOST_SOURCE_FILES = 50_000
_NO_FOLDER = Text("there is no such folder", "找不到这个文件夹")


def entries(folder: Path) -> list[Path]:
    """What a folder holds, without hidden files, in natural order."""
    if not folder.is_dir():
        raise refuse(_NO_FOLDER, folder)
    try:
        visible = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError as error:
        raise unreadable(folder, error) from None
    return sorted(visible, key=natural_order)


def child(parent: Path, name: str) -> Path:
    """The entry of that name, else one that differs only in letter case or in how it is stored."""
    try:
        names = sorted(entry.name for entry in parent.iterdir())
    except OSError:
        names = []
    if name in names:
        return parent / name
    return parent / next((other for other in names if _fold(other) == _fold(name)), name)


def _fold(name: str) -> str:
    return comparable(name).casefold()


def files_under(
    folder: Path, follow_links: bool = False, without: tuple[str, ...] = ()
) -> Iterator[Path]:
    """The files that people wrote, at any depth: none hidden, built or in a virtual environment.

    `without` has the lower-case names of further folders to leave out.
    """
    for place, _, files in _walk(folder, follow_links, without):
        yield from (Path(place, name) for name in files)


def real_path(path: Path) -> Path:
    """Unlike `Path.resolve`, it does not fail on links that go round in a circle."""
    return Path(os.path.realpath(path))


def links_under(folder: Path) -> Iterator[Path]:
    """The links to files and to folders, among what `files_under` looks at."""
    for place, folders, files in _walk(folder, follow_links=False, without=()):
        yield from filter(Path.is_symlink, (Path(place, name) for name in folders + files))


def _walk(
    folder: Path, follow_links: bool, without: tuple[str, ...]
) -> Iterator[tuple[str, list[str], list[str]]]:
    seen = set()
    for place, folders, files in os.walk(folder, followlinks=follow_links):
        real = os.path.realpath(place)
        if real in seen or (_BUILT_MARKS.intersection(files) and Path(place) != folder):
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(n for n in folders if _is_own_work(n) and n.lower() not in without)
        yield place, folders, sorted(filter(_is_own_work, files))


def source_files(folder: Path) -> Iterator[Path]:
    """The files that may be content: not those of tests, builds and other tools."""
    files = files_under(folder, without=NOT_SOURCE)
    return (file for file in islice(files, _MOST_SOURCE_FILES) if not is_tool_file(file))


def is_tool_file(file: Path) -> bool:
    """Whether its name says that it belongs to npm, an editor, WeChat or the like."""
    return any(fnmatch.fnmatchcase(file.name.lower(), name) for name in _TOOL_FILES)


def python_files(folder: Path) -> list[Path]:
    return [file for file in files_under(folder) if file.suffix == ".py"]


def _is_own_work(name: str) -> bool:
    return not name.startswith(".") and name not in _NOBODYS_WORK


def natural_order(path: Path) -> tuple[str, str]:
    """`level 2` before `level 10`, and `level` before the `level (1)` that a browser saves next."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), path.stem.lower()), path.name


def subfolders(folder: Path, *names: str) -> list[Path]:
    return [path for path in entries(folder) if path.name.lower() in names and path.is_dir()]
