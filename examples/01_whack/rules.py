"""A level is `{"seed": N}`. Time arrives in moves: `["hit", hole, ms]` and `["wait", ms]`."""

from dataclasses import dataclass

from minicade.core.rng import stable_hash
from minicade.core.rules import Event, InvalidMove, Json, Move, Outcome, Rules

HOLES = 9
MOLES = 30
LIVES = 3


@dataclass
class Field:
    seed: int
    clock: int = 0
    shown_at: int = 0  # when the mole that is up came up
    hits: int = 0
    misses: int = 0

    def hole(self) -> int:
        """The columns take turns, so that no two moles in a row share a hole."""
        mole = self.hits + self.misses
        return stable_hash(self.seed, mole) % 3 * 3 + (self.seed + mole) % 3

    def hides_at(self) -> int:
        return self.shown_at + 1600 - 35 * self.hits


class Hit(Event):
    pass


class Missed(Event):
    pass


class WhackRules(Rules[Field]):
    def start(self, level: Json) -> Field:
        return Field(level["seed"])

    def apply(self, state: Field, move: Move) -> list[Event]:
        if move[0] not in ("hit", "wait") or move[-1] < state.clock:
            raise InvalidMove(f"{move} cannot be played")
        events: list[Event] = []
        state.clock = move[-1]
        while self.outcome(state) == "playing" and state.hides_at() <= state.clock:
            state.shown_at, state.misses = state.hides_at(), state.misses + 1
            events.append(Missed())
        if move[0] == "hit" and move[1] == state.hole() and self.outcome(state) == "playing":
            state.shown_at, state.hits = state.clock, state.hits + 1
            events.append(Hit())
        return events

    def moves(self, state: Field) -> list[Move]:
        taps: list[Move] = [["hit", hole, state.clock + 300] for hole in range(HOLES)]
        return taps + [["wait", state.hides_at()]]

    def outcome(self, state: Field) -> Outcome:
        return "lost" if state.misses >= LIVES else "won" if state.hits >= MOLES else "playing"

    def dump(self, state: Field) -> Json:
        return [state.clock, state.shown_at, state.hits, state.misses]

    def load(self, level: Json, data: Json) -> Field:
        return Field(level["seed"], *data)
