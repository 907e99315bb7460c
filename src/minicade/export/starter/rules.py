"""The rules. A level is `{"size": 3, "lit": [cells]}`, and a move is `["flip", cell]`."""

from dataclasses import dataclass

from minicade.core.rules import Event, InvalidLevel, InvalidMove, Json, Move, Outcome
from minicade.kit.plain_rules import PlainRules

MOVE_LIMIT = 12


@dataclass
class Board:
    size: int
    lit: list[bool]
    moves_left: int = MOVE_LIMIT

    def flip(self, cell: int) -> None:
        """Flip a light and its neighbours."""
        for across, down in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)):
            x, y = cell % self.size + across, cell // self.size + down
            if 0 <= x < self.size and 0 <= y < self.size:
                self.lit[y * self.size + x] = not self.lit[y * self.size + x]


class LightsRules(PlainRules[Board]):
    def start(self, level: Json) -> Board:
        if level["size"] not in (2, 3, 4, 5):
            raise InvalidLevel("a board is 2 to 5 cells wide")
        return Board(level["size"], [cell in level["lit"] for cell in range(level["size"] ** 2)])

    def apply(self, state: Board, move: Move) -> list[Event]:
        if move not in self.moves(state):
            raise InvalidMove(f"{move} cannot be played")
        state.flip(move[1])
        state.moves_left -= 1
        return [Event()]

    def moves(self, state: Board) -> list[Move]:
        playing = self.outcome(state) == "playing"
        return [["flip", cell] for cell in range(len(state.lit)) if playing]

    def outcome(self, state: Board) -> Outcome:
        if not any(state.lit):
            return "won"
        return "playing" if state.moves_left else "lost"

    def search_key(self, state: Board) -> object:
        return bytes(state.lit)  # optional: it speeds up the solver and the hints

    def search_bound(self, state: Board) -> int:
        return (sum(state.lit) + 4) // 5  # optional too: a tap switches off at most five

    def search_progress(self, state: Board) -> float:
        return -sum(state.lit)  # optional too: it guides simulated players
