"""What turns and time do to an attempt, and the events that they cause."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from minicade.core.rules import Event, Move

from .attempt import Attempt
from .pieces import CROSS, EMPTY, turned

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


def why_fixed(attempt: Attempt, cell: int) -> Reason | None:
    if attempt.masks[cell] == EMPTY:
        return "empty"
    if attempt.board.is_terminal(cell):
        return "terminal"
    if attempt.water.is_wet(cell):
        return "wet"
    return "cross" if attempt.masks[cell] == CROSS else None


def turn(attempt: Attempt, cell: int) -> list[Event]:
    """Turn a dry piece a quarter clockwise."""
    reason = why_fixed(attempt, cell)
    if reason is not None:
        return [Refused(cell, reason)]
    attempt.masks[cell] = turned(attempt.masks[cell])
    attempt.turns[cell] += 1
    return [Turned(cell)]


def run_until(attempt: Attempt, time: int) -> list[Event]:
    """Let the water and the clock run, from one event to the next."""
    events: list[Event] = []
    while attempt.is_running():
        step = min(attempt.time_to_next_event(), time - attempt.now)
        attempt.now += step
        attempt.flowed += step * attempt.speed()
        if attempt.phase == "flowing":
            attempt.clock += step
        if attempt.flowed >= attempt.next_mark():
            events += _move_water(attempt)
        if attempt.phase == "flowing" and attempt.is_timed and attempt.time_left() == 0:
            attempt.phase = "time_up"
            events.append(Failed())
        if attempt.now == time:
            break
    if not attempt.is_over():
        attempt.now = time
    return events


def _move_water(attempt: Attempt) -> list[Event]:
    if attempt.water.reaches(attempt.board.ends):
        attempt.phase = "cleared"
        return [Cleared()]
    entered = attempt.water.spread(attempt.board, attempt.masks)
    if attempt.phase == "ready":
        attempt.phase = "flowing"
        return [Started()]
    if not entered:
        attempt.phase = "dead_end"
        return [Failed()]
    return [Entered(entered)]


def turn_move(attempt: Attempt, cell: int, time: int) -> Move:
    return ["turn"] + attempt.board.place(cell) + [time]
