"""JavaScript values that remember where they were written."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import Literal, TypeAlias

from tree_sitter import Node

from minicade.core.text import Text
from minicade.support.problems import Problem

_LONGEST_QUOTE = 60
_MOST_CAUSES = 8  # of one value, so that handing them on stays cheap


@dataclass(frozen=True)
class Place:
    file: Path
    line: int

    def problem(self, message: Text, severity: Literal["error", "warning"] = "error") -> Problem:
        return Problem(self.file, self.line, message, severity)


class Special(Enum):
    UNDEFINED = "undefined"
    UNKNOWN = "unknown"  # could not be read; its `causes` say why


@dataclass(frozen=True, eq=False)
class Function:
    node: Node
    scope: "Scope"


Data: TypeAlias = "Special | bool | float | str | list[Value] | dict[str, Value] | Function | None"


@dataclass(eq=False, slots=True)
class Value:
    data: Data
    place: Place
    key_places: dict[str, Place] = field(default_factory=dict)
    damaged: bool = False  # an object or a list that lost entries to a problem
    causes: tuple[Problem, ...] = ()  # reported only if a pack needs this value

    @property
    def unknown(self) -> bool:
        return self.data is Special.UNKNOWN

    @property
    def absent(self) -> bool:
        return self.data is None or self.data is Special.UNDEFINED

    @property
    def entries(self) -> dict[str, "Value"]:
        return self.data if isinstance(self.data, dict) else {}

    @property
    def items(self) -> list["Value"]:
        return self.data if isinstance(self.data, list) else []

    def lost_at(self, place: Place) -> "Value":
        """What can be made of this value, when it is unknown or damaged."""
        return Value(Special.UNKNOWN, place, causes=self.causes)

    def put(self, key: str, value: "Value", place: Place) -> None:
        self.entries[key] = value
        self.key_places[key] = place


@dataclass(eq=False)
class Scope:
    file: Path
    parent: "Scope | None" = None
    names: dict[str, Value] = field(default_factory=dict)
    damaged: bool = False  # a syntax error may have swallowed declarations

    def owner(self, name: str) -> "Scope | None":
        scope: Scope | None = self
        while scope is not None and name not in scope.names:
            scope = scope.parent
        return scope

    def place(self, node: Node) -> Place:
        return Place(self.file, node.start_point[0] + 1)


def merged(causes: Iterable[Problem], more: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple(dict.fromkeys([*causes, *more]))[:_MOST_CAUSES]


def within(values: Iterable[Value]) -> Iterator[Value]:
    """The values and all that they hold, each once."""
    seen: set[Value] = set()
    pending = list(values)
    while pending:
        if (value := pending.pop()) not in seen:
            seen.add(value)
            pending += [*value.items, *value.entries.values()]
            yield value


def as_string(data: Data) -> str | None:
    """What JavaScript makes of a plain value in a string. None for any other value."""
    if isinstance(data, bool):
        return "true" if data else "false"
    if isinstance(data, float):
        return str(int(data)) if data.is_integer() else repr(data)
    return data if isinstance(data, str) else None


def quote(text: str) -> str:
    """A user's text, fit for a message: short, on one line and without control characters."""
    shown = "".join(c if c.isprintable() else " " for c in text[:_LONGEST_QUOTE])
    return f'"{shown}…"' if len(text) > _LONGEST_QUOTE else f'"{shown}"'
