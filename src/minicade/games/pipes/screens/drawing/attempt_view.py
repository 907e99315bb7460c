"""The board of an attempt, with its time bar, water and warnings.

A tap rebuilds only the cells that it changes. The water and the bar are rebuilt only when their
pace does, and the host carries their motions on between times.
"""

from collections.abc import Callable

from minicade.core.layout import sized
from minicade.core.rules import Json
from minicade.core.scene import Memo, Node, circle, group, motion, text
from minicade.kit.lessons import pointer

from ...rules.attempt import Attempt
from . import board_view
from .hud import time_bar
from .shapes import Grid
from .skin import DANGER, WHITE, Skin
from .water_view import FULL, Filling, pool, water

_BORDER_FADE = 250
_BAR_ROOM = 22
_LAST_FILL = 250  # milliseconds in which the water settles after a loss


class AttemptView:
    def __init__(self, attempt: Attempt, skin: Skin, touch: Callable[[int, bool], object]) -> None:
        self.grid = Grid(attempt.board)
        self.scale = 1.0  # at which the page shows it
        self.refusals = [0] * len(attempt.masks)
        self._attempt, self._skin, self._touch = attempt, skin, touch
        self._frame = board_view.frame(self.grid, skin)
        self._memo = Memo()

    def in_body(self, cell: int, side: int) -> tuple[float, float]:
        x, y = self.grid.towards(cell, side)
        return x * self.scale, (y + _BAR_ROOM / 2) * self.scale

    def view(self, lag: int, is_moving: bool, is_lost: bool, layout: object, marks: Node) -> Node:
        """`lag` milliseconds after the last move. A new `layout` has the host make it afresh."""
        attempt, grid, memo = self._attempt, self.grid, self._memo
        later, pace = attempt.forecast(), (attempt.phase, is_moving, is_lost, layout)
        cells = [self._cell(cell, later.is_wet(cell)) for cell in range(len(attempt.masks))]
        flow = (pace, attempt.water.wave, attempt.hurrying)
        layers = [
            self._frame,
            group(cells, key="cells"),
            memo.get("water", flow, lambda: self._water(lag, is_moving, is_lost)),
            memo.get("bar", pace, lambda: time_bar(attempt, self._skin, grid, lag, is_moving)),
            marks,
        ]
        room = (grid.width + board_view.RIM, grid.height + board_view.RIM + _BAR_ROOM)
        return sized([group(layers, key="board", y=_BAR_ROOM / 2)], room[0], room[1])

    def marks(self, faults: list[Json], is_lost: bool, marked: int | None) -> Node:
        """A `!` at each fault, with a border once it is too late; and a hand on a marked cell."""
        grid, nodes = self.grid, []
        for cell, side in faults:
            if is_lost:
                nodes.append(self._outlined(cell, DANGER, f"culprit-{cell}"))
            x, y = grid.towards(cell, side)
            badge = [
                circle(11, fill=DANGER, stroke=WHITE, line_width=2, glow=(DANGER, 12)),
                text("!", 16, y=1, bold=True, fill=WHITE),
            ]
            nodes.append(group(badge, key=f"alarm-{cell}", x=x, y=y))
            if not is_lost:
                nodes[-1].props["loop"] = motion(420, "in_out", scale=[1, 1.25, 1])
        if marked is not None:
            nodes.append(self._outlined(marked, self._skin.highlight, "marked"))
            nodes.append(pointer(*grid.centre(marked)))
        return group(nodes, key="alarms", silent=True)

    def _outlined(self, cell: int, colour: str, key: str) -> Node:
        x, y = self.grid.centre(cell)
        return group([board_view.border(self.grid.size, colour)], key=key, x=x, y=y)

    def _water(self, lag: int, is_moving: bool, is_lost: bool) -> Node:
        attempt, grid, skin = self._attempt, self.grid, self._skin
        front, filling = attempt.water.front, self._filling(lag, is_moving, is_lost)
        behind = [cell for cell in attempt.water.cells() if cell not in front]
        is_lively = is_moving and attempt.is_running()
        period = (180 if attempt.hurrying else 520) if is_lively else 0
        pools = {
            end: pool(grid, skin, filling if end in front else FULL)
            for end in attempt.board.ends
            if attempt.water.is_wet(end)
        }
        streams = water(grid, skin, self._outline(behind), self._outline(front), filling, period)
        return group([streams, board_view.terminals(grid, skin, pools, is_lively)], key="flow")

    def _filling(self, lag: int, is_moving: bool, is_lost: bool) -> Filling:
        attempt = self._attempt
        fill, speed, wave = attempt.timing.fill, attempt.speed(), attempt.water.wave
        if wave < 0:
            return Filling(0, 0)
        flowed = min(fill, attempt.flowed - wave * fill + lag * speed)
        if is_lost and attempt.phase == "flowing":
            return Filling(flowed / fill, _LAST_FILL, wave)
        return Filling(flowed / fill, (fill - flowed) / speed if is_moving else 0, wave)

    def _outline(self, cells: list[int]) -> str:
        masks, inlets = self._attempt.masks, self._attempt.water.inlets
        return "".join([self.grid.stream(cell, masks[cell], inlets[cell]) for cell in cells])

    def _cell(self, cell: int, is_joined: bool) -> Node:
        attempt = self._attempt
        inputs = (attempt.turns[cell], attempt.water.is_wet(cell), is_joined, self.refusals[cell])
        return self._memo.get(cell, inputs, lambda: self._build_cell(cell, is_joined))

    def _build_cell(self, cell: int, is_joined: bool) -> Node:
        attempt, skin, size = self._attempt, self._skin, self.grid.size
        dealt, turns = attempt.board.masks[cell], attempt.turns[cell]
        is_wet = attempt.water.is_wet(cell)
        tile = board_view.tile(size, skin.wet if is_wet else board_view.cell_colour(skin, dealt))
        pipe = board_view.pipe(dealt, size, skin, is_joined)
        face = [tile, group(pipe, rotate=90 * turns, tween=attempt.timing.turn, ease="out")]
        if turns:
            face.append(_fading_border(size, skin.highlight, "turned", turns))
        if self.refusals[cell]:
            face.append(_fading_border(size, DANGER, "refused", self.refusals[cell]))
        node = board_view.cell_group(self.grid, cell, face)
        if not dealt:
            return node
        label = board_view.describe(attempt.board, cell, attempt.masks[cell], is_wet)
        return node.on(
            label, press=lambda: self._touch(cell, True), tap=lambda: self._touch(cell, False)
        )


def _fading_border(size: float, colour: str, key: str, count: int) -> Node:
    fade = motion(_BORDER_FADE, "linear", token=count, essential=True, alpha=[1, 0])
    return group([board_view.border(size, colour)], key=key, alpha=0, play=[fade])
