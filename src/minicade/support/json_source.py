"""The text of a JSON file as people write it, with comments and trailing commas."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from minicade.core.rules import Json

_STRING = r'"(?:[^"\\]|\\.)*+"?'
_COMMENT = r"//[^\n]*+|/\*[\s\S]*?\*/"
_UNCLOSED_COMMENT = r"/\*[\s\S]*+"
_TRAILING_COMMA = rf",(?=(?:\s|{_COMMENT})*+[]}}])"
_STRUCTURE = re.compile(
    rf"{_STRING}|(?P<extra>{_COMMENT}|{_TRAILING_COMMA})|{_UNCLOSED_COMMENT}|[][{{}}]"
)
_TOKEN = re.compile(rf"{_COMMENT}|(?P<word>{_STRING}|[][{{}},]|[\w.+-]++)")


class TooDeep(Exception):
    def __init__(self, position: int) -> None:
        self.position = position


def plain_json(text: str, max_nesting: int) -> str:
    """Comments and trailing commas become spaces, so errors keep their lines and columns."""
    parts, copied, depth = [], 0, 0
    for token in _STRUCTURE.finditer(text):
        if token["extra"]:
            parts += [text[copied : token.start()], re.sub(r".", " ", token[0])]
            copied = token.end()
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > max_nesting:
            raise TooDeep(token.start())
    return "".join([*parts, text[copied:]])


def json_line(text: str, clues: Sequence[Json]) -> int:
    """The line of valid JSON that best fits the clues: keys and list indexes, then maybe a value.

    `["levels", 2, "par"]` is a whole path. Clues may skip steps, and letter case is ignored.
    """
    wanted, starts = _spelled(clues), _starts(text)

    def misfit(trail: tuple[str, ...]) -> tuple[int, int]:
        start, found = 0, 0
        for clue in wanted:
            if clue in trail[start:]:
                start, found = trail.index(clue, start) + 1, found + 1
        return -found, len(trail)

    best = wanted if wanted in starts else min(starts, key=misfit)
    return text.count("\n", 0, starts[best]) + 1


def _spelled(steps: Sequence[Json]) -> tuple[str, ...]:
    """A key with dots in it stands for as many steps."""
    return tuple(part for step in steps for part in str(step).strip().lower().split("."))


@lru_cache(maxsize=1)  # one file often has many problems
def _starts(text: str) -> dict[tuple[str, ...], int]:
    starts: dict[tuple[str, ...], int] = {}
    for trail, start in _places(text):
        starts.setdefault(_spelled(trail), start)
    return starts


def _places(text: str) -> Iterator[tuple[tuple[str | int, ...], int]]:
    """Where each key, list, object and value starts, with the keys and indexes that lead to it."""
    trail: list[str | int | None] = []  # None stands for a key that is yet to come
    for token in _TOKEN.finditer(text):
        word = token["word"]
        if word in ("]", "}"):
            trail.pop()
        elif word == ",":
            trail[-1] = trail[-1] + 1 if isinstance(trail[-1], int) else None
        elif word:
            value = [] if word in ("[", "{") else [str(json.loads(word))]
            if trail and trail[-1] is None:
                trail[-1] = value.pop()
            steps = tuple(step for step in trail if step is not None)
            yield steps, token.start()
            if value:
                yield (*steps, *value), token.start()
            elif word in ("[", "{"):
                trail.append(0 if word == "[" else None)
