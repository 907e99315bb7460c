"""Find the files of a content folder, and the lines of their problems."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from minicade.core.checks import BadLevel
from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.studio.content_files import ContentFiles
from minicade.support.files import read_text
from minicade.support.folders import entries, subfolders
from minicade.support.json_source import json_line
from minicade.support.problems import Problem, refuse
from minicade.support.spelling import likely_word

from ..rules.level_file import MAX_FILE_BYTES

BUILT_IN = Path(__file__).parents[1] / "content"
FILES = ContentFiles(patterns=("skins/*.json",), level_fields=("grid",))
MAX_FILES = 500

_TOO_MANY = Text("more than {most} JSON files", "JSON 文件超过了 {most} 个")
_UNKNOWN = Text('the field "{name}" is not used', '字段 "{name}" 不会被使用')
_MISSPELT = Text(
    'the field "{name}" is not used; did you mean "{known}"?',
    '字段 "{name}" 不会被使用，是不是想写 "{known}"？',
)


def level_files(folder: Path) -> tuple[list[Path], list[Problem]]:
    files, warnings = FILES.level_files(folder)
    return _few_enough(files, folder), warnings


def skin_files(folder: Path) -> list[Path]:
    files = [file for skins in subfolders(FILES.locate(folder), "skins") for file in entries(skins)]
    return _few_enough([file for file in files if file.suffix.lower() == ".json"], folder)


def _few_enough(files: list[Path], folder: Path) -> list[Path]:
    if len(files) > MAX_FILES:
        raise refuse(_TOO_MANY.format(most=MAX_FILES), folder)
    return files


def line_of(path: Path, clues: list[Json]) -> int:
    return json_line(read_text(path, MAX_FILE_BYTES), clues)


@contextmanager
def refusing_at_line(path: Path) -> Iterator[None]:
    """Turn a `BadLevel` into a problem at its line of the file."""
    try:
        yield
    except BadLevel as error:
        raise refuse(error.reason, path, line_of(path, error.clues)) from None


def unused_fields(path: Path, names: Collection[str], known: Collection[str]) -> list[Problem]:
    warnings = []
    for name in names:
        if name not in known:
            close = likely_word(name, known)
            message = _MISSPELT if close else _UNKNOWN
            words = message.format(name=name[:40], known=close)
            warnings.append(Problem(path, line_of(path, [name]), words, "warning"))
    return warnings
