"""The state of one attempt at a level."""

from typing import Literal, TypeAlias

from .board import Board
from .timing import CLEAR_PERCENT, HURRY_SPEED, RELAXED, Timing, in_mode
from .water import Water, no_water

Phase: TypeAlias = Literal["waiting", "ready", "flowing", "cleared", "dead_end", "time_up"]

CLEAR_POINTS = 100


class Attempt:
    def __init__(self, board: Board, normal: Timing, mode: str) -> None:
        self.board = board
        self.timing = in_mode(normal, mode)
        self.is_timed = mode != RELAXED
        self.phase: Phase = "ready" if self.is_timed else "waiting"
        self.masks = list(board.masks)
        self.turns = [0] * len(board.masks)
        self.water = no_water(board)
        self.hurrying = False
        self.now = 0  # the time of the last move
        self.clock = 0  # milliseconds since the water started
        self.flowed = -self.timing.ready  # the same on the water's own clock, which can hurry
        self._forecast: tuple[int, Water] | None = None

    def is_over(self) -> bool:
        return self.phase in ("cleared", "dead_end", "time_up")

    def is_joined(self) -> bool:
        """Whether the water will reach every end if nothing more is turned."""
        return self.forecast().reaches(self.board.ends)

    def is_running(self) -> bool:
        return self.phase in ("ready", "flowing")

    def speed(self) -> int:
        return HURRY_SPEED if self.hurrying else 1

    def time_left(self) -> int:
        return self.timing.level - self.clock

    def turn_count(self) -> int:
        return sum(self.turns)

    def score(self) -> int:
        """100, and a point for each whole tenth of a second left."""
        if self.phase != "cleared":
            return 0
        return CLEAR_POINTS + (self.time_left() // 100 if self.is_timed else 0)

    def next_mark(self) -> int:
        """When, on its own clock, the water next starts, moves on or clears the level."""
        if self.water.reaches(self.board.ends):
            return self.clearing_mark(self.water.wave)
        return (self.water.wave + 1) * self.timing.fill

    def clearing_mark(self, wave: int) -> int:
        """When, on the water's clock, an end that `wave` enters is full enough."""
        return wave * self.timing.fill + _divide_up(self.timing.fill * CLEAR_PERCENT, 100)

    def time_to_flow(self, mark: int) -> int:
        """Whole milliseconds until the water's clock reads `mark`, at its present speed."""
        return _divide_up(mark - self.flowed, self.speed())

    def time_to_next_event(self) -> int:
        """How long a running attempt can be left alone."""
        wait = self.time_to_flow(self.next_mark())
        return min(wait, self.time_left()) if self.is_timed and self.phase == "flowing" else wait

    def forecast(self) -> Water:
        """Where the water will go. A view asks often, and only a turn changes it."""
        turns = sum(self.turns)
        if self._forecast is None or self._forecast[0] != turns:
            self._forecast = (turns, self.water.forecast(self.board, self.masks))
        return self._forecast[1]


def _divide_up(amount: int, divisor: int) -> int:
    return -(-amount // divisor)
