"""What a Pipe Rotate move can cause."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from minicade.core.rules import Event

Reason: TypeAlias = Literal["empty", "terminal", "wet", "cross"]


@dataclass
class Turned(Event):
    cell: int


@dataclass
class Refused(Event):
    cell: int
    reason: Reason


class Started(Event):
    pass


@dataclass
class Entered(Event):
    cells: list[int]


class Cleared(Event):
    pass


class Failed(Event):
    pass
