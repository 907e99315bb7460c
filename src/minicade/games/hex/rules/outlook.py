"""How well a game in progress can still end, from bounds that are cheap after every tap."""

from .deadlocks import NEVER, DeadlockCosts, find_deadlocks
from .position import Position
from .trails import Trails, on_board

_EFFORT = 12  # positions to look at for the price of a deadlock


class Outlook:
    """It may promise too much, but never too little."""

    def __init__(self, position: Position, trails: Trails, par_is_proved: bool) -> None:
        self._position = position
        self._trails = trails
        self._costs = DeadlockCosts(trails, _EFFORT)
        self._least_in_all = (position.par or 0) if par_is_proved else 0
        self._taps = [-1]  # those that the next two are known for
        self._needed = 0  # by the tiles that are left
        self._short_of_par = 0  # no win has fewer taps that move a tile than par

    def least_moves(self) -> int:
        """A win takes at least this many more moves, and `NEVER` or more if the board is jammed."""
        history, taps = self._position.history, self._position.taps()
        if taps and taps[:-1] == self._taps and (history[-1].left or not history[-1].moved()):
            # A tile that could leave was in no deadlock, so most taps need no new count.
            self._needed -= history[-1].left
            self._short_of_par -= history[-1].left
        elif taps != self._taps:
            self._needed = self._count_needed()
            self._short_of_par = self._least_in_all - sum([slid.moved() for slid in history])
        self._taps = taps
        return max(self._needed, self._short_of_par)

    def _count_needed(self) -> int:
        trails = self._trails
        steps = trails.steps_of(self._position)
        tiles = on_board(steps)
        leaving = sum([trails.taps_to_leave(tile, steps[tile]) for tile in tiles])
        return leaving + self._costs.total(steps, find_deadlocks(trails, steps, tiles))

    def stars(self) -> int:
        """The most that can be earned with no undo. It is 0 if no win fits in the limit."""
        least, left = self.least_moves(), self._position.moves_left()
        is_hopeless = least >= NEVER or (left is not None and least > left)
        return 0 if is_hopeless else self._position.stars(least)
