"""The rules of Pipe Rotate.

A level is `{"grid", "start", "ends"}`, with an optional `"timing"` and `"mode"`. The moves are
`["turn", x, y, ms]`, `["hurry", ms]`, `["ease", ms]`, `["start", ms]` and `["wait", ms]`, where
`ms` counts from the start of the attempt. All that is due by then happens first, so the outcome
does not depend on how often anyone waits.
"""

from minicade.core.checks import is_whole
from minicade.core.fields import one_of
from minicade.core.rules import Event, InvalidMove, Json, Move, Outcome, Rules

from .attempt import Attempt
from .board import read_board
from .moves import run_until, turn, turn_move, why_fixed
from .pieces import turned
from .timing import MODES, read_timing
from .water import Water

_MOVE_LENGTHS = (("turn", 4), ("hurry", 2), ("ease", 2), ("start", 2), ("wait", 2))
_OFFERED_TAP_GAP = 200


class PipesRules(Rules[Attempt]):
    """Timed turns on one board, ahead of its water."""

    def start(self, level: Json) -> Attempt:
        board, timing = read_board(level), read_timing(level)
        return Attempt(board, timing, one_of("mode", level.get("mode", "normal"), MODES))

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
        water = {"waves": list(state.water.waves), "inlets": list(state.water.inlets)}
        times = {"now": state.now, "clock": state.clock, "flowed": state.flowed}
        play = {"phase": state.phase, "turns": list(state.turns), "hurrying": state.hurrying}
        return play | water | times

    def load(self, level: Json, data: Json) -> Attempt:
        attempt = self.start(level)
        attempt.phase, attempt.hurrying = data["phase"], data["hurrying"]
        attempt.turns = list(data["turns"])
        attempt.masks = [turned(mask, n) for mask, n in zip(attempt.masks, attempt.turns)]
        attempt.water = Water(data["waves"], data["inlets"])
        attempt.now, attempt.clock, attempt.flowed = data["now"], data["clock"], data["flowed"]
        return attempt


def _check(attempt: Attempt, move: Move) -> None:
    is_known = bool(move) and (move[0], len(move)) in _MOVE_LENGTHS
    if not is_known or not all(is_whole(number) for number in move[1:]):
        raise InvalidMove(f"not a Pipe Rotate move: {move}")
    if move[-1] < attempt.now:
        raise InvalidMove(f"time cannot go back from {attempt.now}: {move}")
    if move[0] == "turn" and attempt.board.cell_at(move[1], move[2]) is None:
        raise InvalidMove(f"not on the board: {move}")
