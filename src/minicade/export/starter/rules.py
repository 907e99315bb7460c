"""The rules. A level is `{"size": 3, "lit": [cells]}`, and a move is `["flip", cell]`."""

from dataclasses import dataclass

from minicade.core.rules import Event, InvalidLevel, InvalidMove, Json, Move, Outcome, Rules

MOVE_LIMIT = 12
REACH = ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))  # the cells that a tap flips


@dataclass
class Board:
    size: int
    lit: list[bool]
    moves_left: int = MOVE_LIMIT


@dataclass
class Flipped(Event):
    cell: int


def flip(board: Board, cell: int) -> None:
    """Flip a light and its neighbours."""
    for across, down in REACH:
        x, y = cell % board.size + across, cell // board.size + down
        if 0 <= x < board.size and 0 <= y < board.size:
            board.lit[y * board.size + x] = not board.lit[y * board.size + x]


class LightsRules(Rules[Board]):
    def start(self, level: Json) -> Board:
        if level["size"] not in (2, 3, 4, 5):
            raise InvalidLevel("a board is 2 to 5 cells wide")
        return Board(level["size"], [cell in level["lit"] for cell in range(level["size"] ** 2)])

    def apply(self, state: Board, move: Move) -> list[Event]:
        if move not in self.moves(state):
            raise InvalidMove(f"{move} cannot be played")
        flip(state, move[1])
        state.moves_left -= 1
        return [Flipped(move[1])]

    def moves(self, state: Board) -> list[Move]:
        playing = self.outcome(state) == "playing"
        return [["flip", cell] for cell in range(len(state.lit)) if playing]

    def outcome(self, state: Board) -> Outcome:
        if not any(state.lit):
            return "won"
        return "playing" if state.moves_left else "lost"

    def dump(self, state: Board) -> Json:
        return {"lit": list(state.lit), "movesLeft": state.moves_left}

    def load(self, level: Json, data: Json) -> Board:
        return Board(level["size"], list(data["lit"]), data["movesLeft"])

    # These are optional. They speed up the solver and the hints, and guide simulated players.

    def search_key(self, state: Board) -> object:
        return bytes(state.lit)

    def search_bound(self, state: Board) -> int:
        return (sum(state.lit) + len(REACH) - 1) // len(REACH)

    def search_progress(self, state: Board) -> float:
        return -sum(state.lit)
