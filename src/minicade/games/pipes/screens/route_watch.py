"""Keep a route that can still be taken, to warn ahead of the water and to know when none is left.

Checking a known route is cheap enough for every move. The solver runs only when the water has left
that route, or is about to.
"""

from minicade.core.app import App
from minicade.core.scene import Handler

from ..rules.attempt import Attempt
from ..rules.route import Fault, RoutePiece, faults_of, find_route, route_of
from ..rules.solver import water_after

_WARNING_CELLS = 2


class RouteWatch:
    def __init__(self, app: App, attempt: Attempt, solution: list[int], on_lost: Handler) -> None:
        self._app, self._attempt, self._on_lost = app, attempt, on_lost
        self._route = route_of(attempt.board, water_after(attempt.board, solution))
        self._faults: list[Fault] = []
        self._turns_when_found = 0
        self._is_searching = False

    def warnings(self) -> list[list[int]]:
        """The cell and side of each fault that running water is within two cells of."""
        wave, faults = self._attempt.water.wave, self._faults
        return [[f.cell, f.side] for f in faults if 0 <= f.last_wave - wave < _WARNING_CELLS]

    def culprits(self) -> list[list[int]]:
        """The same for where a lost attempt went wrong."""
        faults = [] if self._attempt.phase == "time_up" else self._missed() or self._faults
        return [[fault.cell, fault.side] for fault in faults]

    def _missed(self) -> list[Fault]:
        """Those that it is too late for. While there are none, the route can still be taken."""
        return [fault for fault in self._faults if fault.last_wave < self._attempt.water.wave]

    def next_piece(self) -> RoutePiece | None:
        """The first of the route that needs turning."""
        attempt = self._attempt
        wrong = [piece for piece in self._route if not piece.fits(attempt.masks)]
        return wrong[0] if wrong and not attempt.is_joined() else None

    def follow(self, water_moved: bool) -> None:
        """Call it after every move."""
        attempt = self._attempt
        self._faults = faults_of(attempt, self._route) if attempt.water.front else []
        if self._is_searching or not attempt.is_running():
            return
        # A player who has turned pieces since the route was found may be building another.
        may_be_stale = water_moved and attempt.turn_count() != self._turns_when_found
        if self._missed() or (may_be_stale and self.warnings()):
            self.search()

    def search(self, then: Handler | None = None) -> None:
        """Take the route with the fewest turns from here."""

        def found(route: list[RoutePiece] | None) -> None:
            self._is_searching = False
            if route is None:
                self._on_lost()
                return
            self._route = route
            self.follow(False)
            if then is not None:
                then()

        self._is_searching, self._turns_when_found = True, self._attempt.turn_count()
        self._app.start_work(find_route(self._attempt), found)
