"""Checks for levels and moves that come from outside."""

from minicade.core.rules import InvalidLevel, Json
from minicade.core.text import Text


class BadLevel(InvalidLevel):
    """An invalid level, with the reason in both languages.

    `clues` are the field and the value at fault, by which a tool can find the line.
    """

    def __init__(self, reason: Text, clues: list[Json] | None = None) -> None:
        super().__init__(reason.en)
        self.reason = reason
        self.clues = clues or []


def is_whole(value: object) -> bool:
    """Python counts `true` and `false` as integers, and JSON does not."""
    return isinstance(value, int) and not isinstance(value, bool)


def is_number(value: Json, low: float, high: float) -> bool:
    """Whether a value from a file or a code is a number within the range."""
    return isinstance(value, (int, float)) and not isinstance(value, bool) and low <= value <= high


def counts_as_whole(value: Json, low: int, high: int) -> bool:
    """As `is_number`, with no fraction. Spreadsheets and some programs write 3 as 3.0."""
    return is_number(value, low, high) and value == int(value)
