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
        self._known = ([-1], 0)  # the taps last asked about, and their answer

    def least_moves(self) -> int:
        """A win takes at least this many more moves, and `NEVER` or more if the board is jammed."""
        taps = self._position.taps()
        if taps != self._known[0]:
            self._known = (taps, self._count())
        return self._known[1]

    def _count(self) -> int:
        trails, history = self._trails, self._position.history
        steps = trails.steps_of(self._position)
        tiles = on_board(steps)
        if not tiles:
            return 0
        leaving = sum([trails.taps_to_leave(tile, steps[tile]) for tile in tiles])
        opening = self._costs.total(steps, find_deadlocks(trails, steps, tiles))
        # No win has fewer taps that move a tile than par.
        short_of_par = self._least_in_all - len([slid for slid in history if slid.moved()])
        return max(leaving + opening, short_of_par)

    def stars(self) -> int:
        """The most that can be earned with no undo. It is 0 if no win fits in the limit."""
        least, left = self.least_moves(), self._position.moves_left()
        is_hopeless = least >= NEVER or (left is not None and least > left)
        return 0 if is_hopeless else self._position.stars(least)
