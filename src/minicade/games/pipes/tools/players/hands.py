"""Simulated players of Pipe Rotate. They race the water with human eyes and fingers.

Each works along the route from S. Reading a piece takes time, and so does every false trail
that leaves it. The route is worked out from the board, never read from the level's solution.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import exp
from random import Random

from minicade.core.rng import Rng
from minicade.core.rules import Move
from minicade.core.run import Run, finish

from ...rules.attempt import Attempt
from ...rules.board import Board
from ...rules.moves import turn_move
from ...rules.pieces import OPPOSITE, SIDES, openings, orientations
from ...rules.route import RoutePiece, route_of
from ...rules.solver import solve, water_after

_LONGEST_TRAIL = 4  # a false trail is followed for at most this many pieces
_PERSON_SPREAD = 0.25  # of the logarithm of one person's pace
_MOMENT_SPREAD = 0.25  # and of each thing that they do


@dataclass(frozen=True)
class Hands:
    """Times are medians, in milliseconds."""

    first_look: int
    glance: int  # at each piece of the route or of a false trail
    reach: int  # to tap another piece
    repeat: int  # to tap the same piece again
    reaction: int  # to a mistake or a message
    mis_taps: float  # the share of taps that hit a neighbour, and of pieces turned once too often
    hurries: float  # the share of games in which they hold Hurry unasked

    def __call__(self, run: Run[Attempt], rng: Rng) -> Iterator[Move]:
        return _PlaySession(self, run.state, Random(rng.next64())).play()


CARELESS = Hands(1700, 240, 450, 260, 700, 0.10, 0.1)
CASUAL = Hands(1200, 160, 360, 220, 450, 0.04, 0.5)
EXPERT = Hands(500, 60, 220, 150, 250, 0.015, 1.0)


class _PlaySession:
    def __init__(self, hands: Hands, attempt: Attempt, dice: Random) -> None:
        self._hands, self._attempt, self._dice = hands, attempt, dice
        self._pace = self._scatter(_PERSON_SPREAD)
        self._time = 0

    def play(self) -> Iterator[Move]:
        attempt, hands, board = self._attempt, self._hands, self._attempt.board
        route = _route(board.width, tuple(board.masks), board.start, tuple(board.ends))
        self._spend(hands.first_look)
        seen = []
        for piece, false_trail in route:
            seen.append(piece)
            self._spend(hands.glance * (1 + false_trail))
            while wrong := next(filter(self._needs_turning, seen), None):
                yield from self._turn(wrong)
        if attempt.is_joined():
            asked = self._is_too_slow()
            if asked or self._dice.random() < hands.hurries:
                yield ["hurry", self._spend(hands.reaction * (1 + asked) + hands.reach)]
        yield ["wait", self._time + attempt.timing.ready + attempt.timing.level]

    def _needs_turning(self, piece: RoutePiece) -> bool:
        return not piece.fits(self._attempt.masks) and not self._attempt.water.is_wet(piece.cell)

    def _turn(self, piece: RoutePiece) -> Iterator[Move]:
        attempt, hands, delay = self._attempt, self._hands, self._hands.reach
        while self._needs_turning(piece):
            missed = self._dice.random() < hands.mis_taps
            cell = self._beside(piece.cell) if missed else piece.cell
            yield turn_move(attempt, cell, self._spend(delay))
            delay = hands.reaction if missed else hands.repeat
        if self._dice.random() < hands.mis_taps:
            yield turn_move(attempt, piece.cell, self._spend(hands.repeat))
            self._spend(hands.reaction)

    def _is_too_slow(self) -> bool:
        """When the screen says to hold Hurry."""
        attempt = self._attempt
        return attempt.clearing_mark(attempt.forecast().wave) > attempt.timing.level

    def _beside(self, cell: int) -> int:
        other = self._attempt.board.neighbour(cell, SIDES[int(4 * self._dice.random())])
        return cell if other is None else other

    def _spend(self, ms: int) -> int:
        self._time += round(ms * self._pace * self._scatter(_MOMENT_SPREAD))
        return self._time

    def _scatter(self, spread: float) -> float:
        return exp(spread * self._dice.gauss(0, 1))


@lru_cache(maxsize=64)
def _route(
    width: int, masks: tuple[int, ...], start: int, ends: tuple[int, ...]
) -> list[tuple[RoutePiece, int]]:
    """The pieces that carry water to an E, each with the length of its longest false trail."""
    board = Board(width, list(masks), start, list(ends))
    taps = finish(solve(board))
    route = [] if taps is None else route_of(board, water_after(board, taps))
    used = {start, *(piece.cell for piece in route)}
    return [
        (piece, _false_trails(board, piece.cell, piece.inlet, used))
        for piece in route
        if not board.is_terminal(piece.cell)
    ]


def _false_trails(board: Board, cell: int, inlet: int, shunned: set[int], depth: int = 0) -> int:
    """The length of the longest way on from a piece that keeps off the route."""
    if depth == _LONGEST_TRAIL:
        return 0
    fitting = [mask for mask in orientations(board.masks[cell]) if mask & inlet]
    lengths = [0]
    for side in {side for mask in fitting for side in openings(mask)} - {inlet}:
        other = board.neighbour(cell, side)
        if other is not None and other not in shunned and board.masks[other]:
            onward = _false_trails(board, other, OPPOSITE[side], shunned | {other}, depth + 1)
            lengths.append(1 + onward)
    return max(lengths)
