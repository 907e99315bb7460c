"""Look through a user's folder, whatever the letter case of its names."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from minicade.core.text import Text
from minicade.support.files import read_text, unreadable
from minicade.support.problems import InputError, refuse

_NOBODYS_WORK = ("__pycache__", "__MACOSX", "node_modules", "host_build")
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


def files_under(folder: Path, follow_links: bool = False) -> Iterator[Path]:
    """The files that people wrote, at any depth: none hidden, built or in a virtual environment."""
    seen = set()
    for place, folders, files in os.walk(folder, followlinks=follow_links):
        real = os.path.realpath(place)
        if real in seen or ("pyvenv.cfg" in files and Path(place) != folder):
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(filter(_is_own_work, folders))
        yield from (Path(place, name) for name in sorted(filter(_is_own_work, files)))


def python_files(folder: Path) -> list[Path]:
    return [file for file in files_under(folder) if file.suffix == ".py"]


def _is_own_work(name: str) -> bool:
    return not name.startswith(".") and name not in _NOBODYS_WORK


def natural_order(path: Path) -> tuple[str, str]:
    """`level 2` before `level 10`, and `level` before the `level (1)` that a browser saves next."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), path.stem.lower()), path.name


def subfolders(folder: Path, *names: str) -> list[Path]:
    return [path for path in entries(folder) if path.name.lower() in names and path.is_dir()]


def json_files(*folders: Path) -> list[Path]:
    return [
        path for folder in folders for path in entries(folder) if path.suffix.lower() == ".json"
    ]


def level_files(folder: Path) -> list[Path]:
    """The JSON files in `levels/`, then those in the folder itself. A file stands for itself."""
    return [folder] if folder.is_file() else json_files(*subfolders(folder, "levels"), folder)


def has_level_with(folder: Path, *fields: str) -> bool:
    """Whether a level file names one of the fields. It may be broken, so it is not parsed."""
    for file in level_files(folder):
        with suppress(InputError):
            text = read_text(file).lower()
            if any(f'"{field}"' in text for field in fields):
                return True
    return False
