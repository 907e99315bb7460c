"""The board of an attempt, with its water and warnings."""

from collections.abc import Callable

from minicade.core.scene import Memo, Node, circle, group, motion, text

from ..attempt import Attempt
from ..pieces import openings
from . import board_view
from .shapes import Grid
from .skin import DANGER, WHITE, Skin
from .water_view import FULL, Filling, pool, water

_BORDER_FADE = 250


class AttemptView:
    def __init__(self, attempt: Attempt, skin: Skin, touch: Callable[[int, bool], object]) -> None:
        self.grid = Grid(attempt.board)
        self.refusals = [0] * len(attempt.masks)
        self._attempt, self._skin, self._touch = attempt, skin, touch
        self._memo = Memo()
        self._streams: dict[int, str] = {}

    def layers(self, lag: int, is_moving: bool) -> list[Node | None]:
        """The board `lag` milliseconds after the attempt's last move."""
        attempt, grid, skin = self._attempt, self.grid, self._skin
        later = attempt.forecast()
        cells = [self._cell(cell, later.is_wet(cell)) for cell in range(len(attempt.masks))]
        front, filling = attempt.water.front, self._filling(lag, is_moving)
        behind = [cell for cell in attempt.water.cells() if cell not in front]
        is_flowing = is_moving and attempt.phase in ("flowing", "cleared")
        period = (180 if attempt.hurrying else 520) if is_flowing else 0
        pools = {
            end: pool(grid, skin, filling if end in front else FULL)
            for end in attempt.board.ends
            if attempt.water.is_wet(end)
        }
        return [
            board_view.frame(grid, skin),
            group(
                cells,
                key="cells",
                cache=(-grid.width / 2, -grid.height / 2, grid.width, grid.height),
            ),
            water(grid, skin, self._outline(behind), self._outline(front), filling, period),
            board_view.terminals(grid, skin, pools),
            group([self._alarm(x, y) for x, y in self.blocked_outlets()], key="alarms"),
        ]

    def blocked_outlets(self) -> list[tuple[float, float]]:
        """Where the water is about to stop, or has."""
        attempt = self._attempt
        cells = attempt.water.front if attempt.phase == "dead_end" else attempt.dead_ends_ahead()
        inlets = attempt.forecast().inlets if cells else []
        return [
            self.grid.towards(cell, side)
            for cell in cells
            for side in openings(attempt.masks[cell] & ~inlets[cell])
        ]

    def pointer(self, cell: int) -> Node:
        """A ring that asks for a tap."""
        (x, y), size, colour = self.grid.centre(cell), self.grid.size, self._skin.highlight
        ripple = motion(900, scale=[0.3, 1], alpha=[1, 0])
        ring = circle(size * 0.45, stroke=colour, line_width=4, loop=ripple)
        return group([board_view.border(size, colour), ring], key="pointer", x=x, y=y)

    def _filling(self, lag: int, is_moving: bool) -> Filling:
        attempt = self._attempt
        fill, speed = attempt.timing.fill, attempt.speed()
        flowed = attempt.flowed - attempt.water.wave * fill
        if attempt.phase not in ("flowing", "cleared"):
            return Filling(min(1, flowed / fill) if attempt.is_over() else 0, 0)
        flowed = min(fill, flowed + lag * speed)
        return Filling(
            flowed / fill, (fill - flowed) / speed if is_moving else 0, attempt.water.wave
        )

    def _outline(self, cells: list[int]) -> str:
        attempt = self._attempt
        for cell in cells:
            if cell not in self._streams:
                mask, inlets = attempt.masks[cell], attempt.water.inlets[cell]
                self._streams[cell] = self.grid.stream(cell, mask, inlets)
        return "".join([self._streams[cell] for cell in cells])

    def _cell(self, cell: int, is_joined: bool) -> Node:
        attempt = self._attempt
        inputs = (attempt.turns[cell], attempt.water.is_wet(cell), is_joined, self.refusals[cell])
        return self._memo.get(cell, inputs, lambda: self._build_cell(cell, is_joined))

    def _build_cell(self, cell: int, is_joined: bool) -> Node:
        attempt, skin, size = self._attempt, self._skin, self.grid.size
        dealt, turns, is_wet = (
            attempt.board.masks[cell],
            attempt.turns[cell],
            attempt.water.is_wet(cell),
        )
        tile = board_view.tile(size, skin.wet if is_wet else board_view.cell_colour(skin, dealt))
        pipe = board_view.pipe(dealt, size, skin, is_joined)
        face = [tile, group(pipe, rotate=90 * turns, tween=attempt.timing.turn, ease="out")]
        if turns:
            face.append(_fading_border(size, skin.highlight, "turned", turns))
        if self.refusals[cell]:
            face.append(_fading_border(size, DANGER, "refused", self.refusals[cell]))
        x, y = self.grid.centre(cell)
        node = group(face, key=f"cell-{cell}", x=x, y=y, hit=(size, size))
        if not dealt:
            return node
        label = board_view.describe(attempt.board, cell, attempt.masks[cell], is_wet)
        return node.on(
            label, press=lambda: self._touch(cell, True), tap=lambda: self._touch(cell, False)
        )

    def _alarm(self, x: float, y: float) -> Node:
        badge = [
            circle(11, fill=DANGER, stroke=WHITE, line_width=2, glow=(DANGER, 12)),
            text("!", 16, y=1, bold=True, fill=WHITE),
        ]
        beat = motion(420, "in_out", scale=[1, 1.25, 1])
        return group(badge, key=f"{x:.0f} {y:.0f}", x=x, y=y, loop=beat, silent=True)


def _fading_border(size: float, colour: str, key: str, count: int) -> Node:
    fade = motion(_BORDER_FADE, "linear", token=count, essential=True, alpha=[1, 0])
    return group([board_view.border(size, colour)], key=key, alpha=0, play=[fade])
