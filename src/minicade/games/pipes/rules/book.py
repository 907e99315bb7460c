"""The rules of Pipe Rotate.

A level is `{"grid", "start", "ends"}`, with an optional `"timing"` and `"mode"`. The moves are
`["turn", x, y, ms]`, `["hurry", ms]`, `["ease", ms]`, `["start", ms]` and `["wait", ms]`, where
`ms` counts from the start of the attempt. All that is due by then happens first, so the outcome
does not depend on how often anyone waits.
"""

from minicade.core.checks import is_whole
from minicade.core.rules import Event, InvalidMove, Json, Move, Outcome, Rules

from .attempt import Attempt
from .board import read_board
from .events import Cleared, Entered, Failed, Reason, Refused, Started, Turned
from .pieces import CROSS, EMPTY, turned
from .timing import read_timing
from .water import Water

_MOVE_LENGTHS = (("turn", 4), ("hurry", 2), ("ease", 2), ("start", 2), ("wait", 2))
_OFFERED_TAP_GAP = 200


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


class PipesRules(Rules[Attempt]):
    """Timed turns on one board, ahead of its water."""

    def start(self, level: Json) -> Attempt:
        return Attempt(read_board(level), read_timing(level), level.get("mode", "normal"))

    def apply(self, state: Attempt, move: Move) -> list[Event]:
        _check(state, move)
        name, time = move[0], move[-1]
        events = run_until(state, time)
        if state.is_over():
            return events
        if name == "turn":
            return events + turn(state, move[2] * state.board.width + move[1])
        if name in ("hurry", "ease"):
            state.hurrying = name == "hurry"
        if name == "start" and state.phase == "waiting":
            state.phase = "ready"
            return run_until(state, time)
        return events

    def moves(self, state: Attempt) -> list[Move]:
        if state.is_over():
            return []
        soon = state.now + _OFFERED_TAP_GAP
        free = [cell for cell in range(len(state.masks)) if why_fixed(state, cell) is None]
        turns = [turn_move(state, cell, soon) for cell in free]
        if state.phase == "waiting":
            return turns + [["start", soon]]
        pace = "ease" if state.hurrying else "hurry"
        return turns + [[pace, soon], ["wait", state.now + state.time_to_next_event()]]

    def outcome(self, state: Attempt) -> Outcome:
        if state.phase == "cleared":
            return "won"
        return "lost" if state.is_over() else "playing"

    def dump(self, state: Attempt) -> Json:
        return {
            "phase": state.phase,
            "turns": list(state.turns),
            "waves": list(state.water.waves),
            "inlets": list(state.water.inlets),
            "hurrying": state.hurrying,
            "now": state.now,
            "clock": state.clock,
            "flowed": state.flowed,
        }

    def load(self, level: Json, data: Json) -> Attempt:
        attempt = self.start(level)
        attempt.phase, attempt.hurrying = data["phase"], data["hurrying"]
        attempt.turns = list(data["turns"])
        attempt.masks = [turned(mask, n) for mask, n in zip(attempt.masks, attempt.turns)]
        attempt.water = Water(data["waves"], data["inlets"])
        attempt.now, attempt.clock, attempt.flowed = data["now"], data["clock"], data["flowed"]
        return attempt


def turn_move(attempt: Attempt, cell: int, time: int) -> Move:
    x, y = attempt.board.place(cell)
    return ["turn", x, y, time]


def _check(attempt: Attempt, move: Move) -> None:
    is_known = bool(move) and (move[0], len(move)) in _MOVE_LENGTHS
    if not is_known or not all(is_whole(number) for number in move[1:]):
        raise InvalidMove(f"not a Pipe Rotate move: {move}")
    if move[-1] < attempt.now:
        raise InvalidMove(f"time cannot go back from {attempt.now}: {move}")
    if move[0] == "turn" and attempt.board.cell_at(move[1], move[2]) is None:
        raise InvalidMove(f"not on the board: {move}")
