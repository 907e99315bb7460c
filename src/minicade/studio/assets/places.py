"""The strings that are written in a game's Python, and where."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from minicade.support.files import read_text
from minicade.support.folders import python_files
from minicade.support.problems import InputError


def written_strings(folders: list[Path]) -> Iterator[tuple[str, Path, int]]:
    """Each with its file and line. A game's tests are left out."""
    for file in (file for folder in folders for file in python_files(folder)):
        if file.name.startswith("test_"):
            continue
        with suppress(SyntaxError, InputError):
            yield from ((text, file, line) for text, line in _strings_in(read_text(file)))


@lru_cache(maxsize=1024)
def _strings_in(source: str) -> list[tuple[str, int]]:
    """Kept, because every `Driver` asks, and parsing a large game takes most of a second."""
    return [
        (node.value, node.lineno)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]


def place_of(folders: list[Path], *strings: str) -> tuple[Path | None, int | None]:
    """The file and line of the first of the strings that the game's Python holds."""
    written = list(written_strings(folders))
    places = (
        (file, line) for each in strings for text, file, line in written if each and text == each
    )
    return next(places, (folders[0] / "game.py" if folders else None, None))
