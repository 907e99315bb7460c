"""Find where an author wrote something, for errors that are found long after it ran."""

import ast
from contextlib import suppress
from pathlib import Path

from minicade.support.files import read_text
from minicade.support.folders import python_files
from minicade.support.problems import InputError


def place_of(folders: list[Path], *strings: str) -> tuple[Path | None, int | None]:
    """The file and line of the first of the strings that the game's Python holds."""
    files = [file for folder in folders for file in python_files(folder)]
    for string in filter(None, strings):
        for file in sorted(files, key=lambda file: file.name.startswith("test")):
            with suppress(SyntaxError, InputError):
                for node in ast.walk(ast.parse(read_text(file))):
                    if isinstance(node, ast.Constant) and node.value == string:
                        return file, node.lineno
    return (folders[0] / "game.py" if folders else None), None
