"""Where a board's cells lie, and the outlines of pipes and water in them."""

from ...rules.board import Board
from ...rules.pieces import STEP, openings, opposite

BOARD_SPAN = 357
_LARGEST_CELL = 90
BEND = 0.36  # how far from the centre an elbow starts to curve, in cells


class Grid:
    """A board laid out about the origin."""

    def __init__(self, board: Board, span: float = BOARD_SPAN) -> None:
        self.board = board
        self.size = min(span / max(board.width, board.height), _LARGEST_CELL)
        self.width, self.height = self.size * board.width, self.size * board.height
        self._streams: dict[tuple[int, int, int], str] = {}

    def centre(self, cell: int) -> tuple[float, float]:
        x, y = self.board.place(cell)
        return (x + 0.5) * self.size - self.width / 2, (y + 0.5) * self.size - self.height / 2

    def towards(self, cell: int, side: int, reach: float = 0.5) -> tuple[float, float]:
        """The point `reach` cells from a cell's centre. Side 0 is the centre itself."""
        (x, y), (dx, dy) = self.centre(cell), STEP.get(side, (0, 0))
        return x + dx * reach * self.size, y + dy * reach * self.size

    def stream(self, cell: int, mask: int, inlets: int) -> str:
        """A subpath from each inlet, through the centre, to each outlet."""
        key = (cell, mask, inlets)
        if key not in self._streams:
            runs = [
                _run(self.centre(cell), self.size, inlet, outlet, is_elbow(mask))
                for inlet in openings(inlets) or [0]
                for outlet in openings(mask & ~inlets) or [0]
            ]
            self._streams[key] = "".join(runs)
        return self._streams[key]


def is_elbow(mask: int) -> bool:
    sides = openings(mask)
    return len(sides) == 2 and sides[1] != opposite(sides[0])


def pipe_outline(mask: int, size: float) -> str:
    sides = openings(mask)
    if len(sides) == 2:
        return _run((0, 0), size, sides[0], sides[1], is_elbow(mask))
    return "".join([_run((0, 0), size, side, 0, False) for side in sides])


def collars(mask: int, size: float) -> str:
    """A bar across each opening."""
    bars = []
    for side in openings(mask):
        dx, dy = STEP[side]
        x, y, half = dx * size * 0.455, dy * size * 0.455, size * 0.205
        bars.append(f"M{x - dy * half:.1f} {y - dx * half:.1f}L{x + dy * half:.1f} ")
        bars.append(f"{y + dx * half:.1f}")
    return "".join(bars)


def _run(centre: tuple[float, float], size: float, inlet: int, outlet: int, curved: bool) -> str:
    def point(side: int, reach: float) -> str:
        dx, dy = STEP.get(side, (0, 0))
        return f"{centre[0] + dx * reach * size:.1f} {centre[1] + dy * reach * size:.1f}"

    first, middle, last = point(inlet, 0.5), point(0, 0), point(outlet, 0.5)
    if not inlet or not outlet:
        return f"M{first}L{last}"
    if curved:
        return f"M{first}L{point(inlet, BEND)}Q{middle} {point(outlet, BEND)}L{last}"
    return f"M{first}L{middle}L{last}"
