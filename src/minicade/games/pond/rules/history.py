"""Other days and other ponds: rewind and What if both replay the player's acts."""

from collections.abc import Iterator

from minicade.core.rules import Move

from .acts import act
from .day import play_day
from .grid import CELLS
from .state import Act, Picture, Pond


def relive(pond: Pond, acts: list[Act], days: int) -> Iterator[None]:
    """Play on until `days` have been played, doing each act on its day. Yields once a day."""
    while pond.days_played < days:
        for day, move in acts:
            if day == pond.days_played:
                act(pond, move)
        play_day(pond)
        yield None


def moves_of(acts: list[Act], days: int) -> list[Move]:
    """The log that plays these acts through this many days, and those of the morning after."""
    mornings: list[list[Move]] = [[["day"]] if day else [] for day in range(days + 1)]
    for day, move in acts:
        mornings[day].append(move)
    return [move for moves in mornings for move in moves]


def differences(one: Picture, other: Picture) -> list[int]:
    """The cells whose terrain or inhabitant differs."""
    return [
        cell
        for cell in range(CELLS)
        if one.terrain[cell] != other.terrain[cell] or one.holder(cell) != other.holder(cell)
    ]
