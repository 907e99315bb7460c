"""Undo and redo, by the bytes that each edit replaced."""

import hashlib
from collections import deque
from pathlib import Path

from minicade.core.text import Text
from minicade.support.files import unreadable
from minicade.support.outputs import remove_file, write_atomically
from minicade.support.problems import refuse

MOST_EDITS = 200

_CHANGED_SINCE = Text(
    "this was changed outside the Studio after that edit, so it was left as it is",
    "那次编辑之后，它在工作台之外被改动过，所以保持原样",
)


class Edit:
    """Each file before and after. None stands for no file."""

    def __init__(self) -> None:
        self.before: dict[Path, bytes | None] = {}
        self.after: dict[Path, bytes | None] = {}

    def note(self, path: Path) -> None:
        if path not in self.before:
            self.before[path] = _contents(path)

    def finish(self) -> None:
        self.after = {path: _contents(path) for path in self.before}

    def digests(self) -> dict[Path, list[str]]:
        """Of each file that was there both before and after."""
        both = {path: (self.before[path], self.after[path]) for path in self.before}
        return {
            path: [hashlib.sha256(old).hexdigest(), hashlib.sha256(new).hexdigest()]
            for path, (old, new) in both.items()
            if old is not None and new is not None
        }

    def revert(self) -> None:
        """Put the files back. Reverting again does the edit again."""
        for path, contents in self.after.items():
            if _contents(path) != contents:
                raise refuse(_CHANGED_SINCE, path)
        for path, contents in self.before.items():
            if contents is None:
                remove_file(path)
            elif contents != self.after[path]:
                write_atomically(path, contents)
        self.before, self.after = self.after, self.before


class History:
    def __init__(self) -> None:
        self.done: deque[Edit] = deque(maxlen=MOST_EDITS)
        self.undone: deque[Edit] = deque()

    def add(self, edit: Edit) -> None:
        if edit.before != edit.after:
            self.done.append(edit)
            self.undone.clear()

    def undo(self) -> None:
        _move(self.done, self.undone)

    def redo(self) -> None:
        _move(self.undone, self.done)


def _move(source: deque[Edit], target: deque[Edit]) -> None:
    """An edit that can no longer be reverted is dropped, so that it bars no earlier one."""
    if source:
        edit = source.pop()
        edit.revert()
        target.append(edit)


def _contents(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if path.is_file() else None
    except OSError as error:
        raise unreadable(path, error) from None
