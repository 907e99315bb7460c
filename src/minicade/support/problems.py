"""What is wrong with a user's input, said in their language."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from minicade.core.checks import BadLevel
from minicade.core.rules import Json
from minicade.core.text import Language, Text, Words, say
from minicade.support.names import readable

_SEVERITY = {"error": Text("error", "错误"), "warning": Text("warning", "警告")}


@dataclass(frozen=True)
class Problem:
    """One error or warning, at its file and line where it has them."""

    file: Path | str | None
    line: int | None
    message: Words
    severity: Literal["error", "warning"] = "error"

    def describe(self, language: Language = "en") -> str:
        """One line: `file:line: severity: message`."""
        place = ":".join(readable(str(part)) for part in (self.file, self.line) if part)
        severity = say(_SEVERITY[self.severity], language)
        return ": ".join(part for part in (place, severity, say(self.message, language)) if part)

    def to_json(self, language: Language = "en") -> Json:
        return {
            "file": None if self.file is None else str(self.file),
            "line": self.line,
            "severity": self.severity,
            "message": say(self.message, language),
        }


class InputError(Exception):
    """Input that cannot be used. The command line prints its problems and exits with 1."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(problem.describe() for problem in self.problems)


def refuse(message: Words, file: Path | str | None = None, line: int | None = None) -> InputError:
    """An error with one problem: `raise refuse(message, file, line)`."""
    return InputError([Problem(file, line, message)])


def has_errors(problems: Iterable[Problem]) -> bool:
    """Whether any of them is more than a warning."""
    return any(problem.severity == "error" for problem in problems)


def as_warnings(problems: Iterable[Problem]) -> list[Problem]:
    return [replace(problem, severity="warning") for problem in problems]


@contextmanager
def collecting(problems: list[Problem]) -> Iterator[None]:
    """Keep what the block refuses and carry on, so that one run reports everything."""
    try:
        yield
    except InputError as error:
        problems += error.problems


@contextmanager
def refusing_bad_level(file: Path | None = None) -> Iterator[None]:
    """Turn a game's reason for refusing a level into a problem of its file."""
    try:
        yield
    except BadLevel as error:
        raise refuse(error.reason, file) from None
