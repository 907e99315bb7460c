"""What a City Cats move can cause."""

from dataclasses import dataclass

from minicade.core.rules import Event


@dataclass
class Picked(Event):
    tile: int


@dataclass
class Matched(Event):
    tiles: list[int]


@dataclass
class Undone(Event):
    tile: int


@dataclass
class Removed(Event):
    tiles: list[int]


class Shuffled(Event):
    pass


@dataclass
class Rewarded(Event):
    name: str


@dataclass
class Refused(Event):
    """The tile cannot be picked or, with no tile, the prop cannot be used."""

    tile: int | None = None
