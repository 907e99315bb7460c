"""A content folder, and the rule that no path leaves it."""

import os
import re
import unicodedata
from pathlib import Path

from minicade.core.text import Text

SCRIPT_SUFFIXES = (".js", ".json", ".mjs", ".cjs")
OUTSIDE = Text("{path} is outside the content folder", "{path} 在内容文件夹之外")

_ABSOLUTE = re.compile(r"/|~/|[A-Za-z][A-Za-z0-9+.-]*:")  # also drives and URLs
_LONGEST_PATH = 1000


class OutsideError(Exception):
    """A path leads out of the content folder."""


class Folder:
    """Finds files as Windows and macOS would: in any letter case, and with either slash."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._real_root = real_path(root)

    def holds(self, path: Path) -> bool:
        return real_path(path).is_relative_to(self._real_root)

    def locate(self, written: str, start: Path) -> Path:
        """Where a path written in a pack leads from `start`. Nothing need be there."""
        written = written.replace("\\", "/")
        if _ABSOLUTE.match(written) or "\0" in written or len(written) > _LONGEST_PATH:
            raise OutsideError
        parts = list(start.relative_to(self.root).parts)
        for part in written.split("/"):
            if part == "..":
                if not parts:
                    raise OutsideError
                parts.pop()
            elif part not in ("", "."):
                parts.append(part)
        path = self.root
        for part in parts:
            path = child(path, part)
            if not self.holds(path):
                raise OutsideError
        return path

    def image(self, written: str) -> Path | None:
        """The image at a path relative to the folder or to its `images/`, if it exists."""
        # Mini-games write paths from their package's root with a leading slash.
        written = re.sub(r"(?i)^[/\\](?=images[/\\])", "", written)
        for start in (self.root, self.root / "images"):
            path = self.locate(written, start)
            if is_file(path):
                return path
        return None

    def module(self, written: str, importer: Path) -> Path | None:
        """The file that `require(written)` means, if it exists."""
        for ending in ("", *SCRIPT_SUFFIXES, "/index.js"):
            path = self.locate(written + ending, importer.parent)
            if is_file(path):
                return path
        return None


def child(parent: Path, name: str) -> Path:
    """The entry of that name, else one that differs only in letter case."""
    names = _names(parent)
    if name in names:
        return parent / name
    return parent / next((other for other in names if _fold(other) == _fold(name)), name)


def scripts_in(directory: Path, *, deep: bool) -> list[Path]:
    """The JavaScript and JSON files of a directory. Linked directories are not entered."""
    found = []
    for name in _names(directory):
        path = directory / name
        if name.startswith((".", "~$")) or name in ("node_modules", "__MACOSX"):
            continue
        if path.suffix.lower() in SCRIPT_SUFFIXES and not is_directory(path):
            found.append(path)
        elif deep and is_directory(path) and not path.is_symlink():
            found += scripts_in(path, deep=True)
    return found


# Unlike pathlib's, these never raise on a link loop, a long name or a closed directory.
def real_path(path: Path) -> Path:
    return Path(os.path.realpath(path))


def is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113


def is_directory(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112


def _names(directory: Path) -> list[str]:
    try:
        return sorted(entry.name for entry in directory.iterdir())
    except OSError:
        return []


def _fold(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
