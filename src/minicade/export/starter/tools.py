"""Proposes levels for `minicade generate`. It runs on CPython only, so it may import anything."""

from minicade.core.rng import Rng
from minicade.core.rules import Json
from minicade.studio.tools import Tools

from .rules import Board


class LightsTools(Tools):
    level_sizes = range(2, 9)  # taps

    def propose_level(self, size: int, rng: Rng) -> Json:
        """Taps undo themselves, so tapping a dark board makes a level that the same taps solve."""
        side = rng.between(3, 5 if size <= 4 else 4)
        board = Board(side, [False] * side**2)
        for _ in range(size):
            board.flip(rng.below(side**2))
        return {"size": side, "lit": [cell for cell, lit in enumerate(board.lit) if lit]}

    def level_key(self, level: Json) -> Json:
        """The same for a board that is turned or mirrored, so that none comes twice."""
        side, forms = level["size"], []
        lit = [divmod(cell, side) for cell in level["lit"]]
        for _ in range(4):
            lit = [(x, side - 1 - y) for y, x in lit]
            forms += [sorted(lit), sorted((x, y) for y, x in lit)]
        return [side, min(forms)]


TOOLS = LightsTools()
