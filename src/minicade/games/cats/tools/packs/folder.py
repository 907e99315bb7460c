"""A content folder, and the rule that no path leaves it."""

import os
import re
from pathlib import Path

from minicade.core.text import Text
from minicade.studio.content_files import ContentFiles
from minicade.support.folders import NOT_SOURCE, child, is_tool_file, real_path

SCRIPT_SUFFIXES = (".js", ".json", ".mjs", ".cjs")
FILES = ContentFiles(
    patterns=tuple(f"cities/*{suffix}" for suffix in SCRIPT_SUFFIXES), level_fields=("elements",)
)
OUTSIDE = Text("{path} is outside the content folder", "{path} 在内容文件夹之外")

_ABSOLUTE = re.compile(r"/|~/|[A-Za-z][A-Za-z0-9+.-]*:")  # also drives and URLs
_LONGEST_PATH = 1000
_STRAY_FOLDERS = ("node_modules", "__macosx", *NOT_SOURCE)


class OutsideError(Exception):
    """A path leads out of the content folder."""


class Folder:
    """Finds files as Windows and macOS would: in any letter case, and with either slash."""

    def __init__(self, root: Path, content: Path | None = None) -> None:
        self.root = root
        self.content = content or root  # where `cities/` is, which a source tree has further down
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
        """The image at a path relative to the content, the root or their `images/`."""
        # Mini-games write paths from their package's root with a leading slash.
        written = re.sub(r"(?i)^[/\\](?=images[/\\])", "", written)
        homes = dict.fromkeys([self.content, self.root])
        for start in [place for home in homes for place in (home, home / "images")]:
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


def scripts_in(directory: Path, *, deep: bool) -> list[Path]:
    """The JavaScript and JSON files of a directory. Linked directories are not entered."""
    found = []
    for name in _names(directory):
        path = directory / name
        if name.startswith(".") or name.lower() in _STRAY_FOLDERS or is_tool_file(path):
            continue
        if path.suffix.lower() in SCRIPT_SUFFIXES and not is_directory(path):
            found.append(path)
        elif deep and is_directory(path) and not path.is_symlink():
            found += scripts_in(path, deep=True)
    return found


# Unlike pathlib's, these never raise on a link loop, a long name or a closed directory.
def is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113


def is_directory(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112


def _names(directory: Path) -> list[str]:
    try:
        return sorted(entry.name for entry in directory.iterdir())
    except OSError:
        return []
