"""The board of an attempt, with its time bar, water and warnings.

A tap rebuilds only the cells that it changes. The water and the bar are rebuilt only when their
pace does, and the host carries their motions on between times.
"""

from collections.abc import Callable

from minicade.core.rules import Json
from minicade.core.scene import Memo, Node, circle, group, linear, motion, path, rect, text
from minicade.core.theme import mix
from minicade.kit.lessons import pointer

from ...rules.attempt import Attempt
from .board_view import RIM, BoardView
from .shapes import Point
from .skin import DANGER, WHITE, Skin
from .water_view import FULL, Filling, pool, stream, water

_BAR_ROOM = 22
_LAST_FILL = 250  # milliseconds in which the water settles after a loss
_THROB = motion(420, "in_out", scale=[1, 1.25, 1])


class AttemptView(BoardView):
    def __init__(self, attempt: Attempt, skin: Skin, touch: Callable[[int, bool], object]) -> None:
        super().__init__(attempt.board, skin)
        self.refusals = [0] * len(attempt.masks)
        self._attempt, self._touch, self._memo, self._scale = attempt, touch, Memo(), 1.0
        self._looks: list[object] = [None] * len(attempt.masks)
        self._cells = [self.frame] * len(attempt.masks)  # until the first view builds them
        self._streams: dict[int, str] = {}

    def in_body(self, cell: int, side: int) -> Point:
        x, y = self.point(cell, side)
        return x * self._scale, (y + _BAR_ROOM / 2) * self._scale

    def view(self, room: Point, lag: int, is_moving: bool, is_lost: bool, marks: Node) -> Node:
        """`lag` milliseconds after the last move. A new `room` may have the host make it afresh."""
        attempt, memo = self._attempt, self._memo
        pace, wave = (attempt.phase, is_moving, is_lost, room), attempt.water.wave
        flow = (pace, wave, attempt.hurrying)
        layers = [
            self.frame,
            memo.get("cells", (attempt.turn_count(), wave, sum(self.refusals)), self._all_cells),
            memo.get("water", flow, lambda: self._water(lag, is_moving, is_lost)),
            memo.get("bar", pace, lambda: self._time_bar(lag, is_moving)),
            marks,
        ]
        across, down = room[0] / (self.width + RIM), room[1] / (self.height + RIM + _BAR_ROOM)
        self._scale = max(0.01, min(across, down, 2))
        return group(layers, key="board", y=self._scale * _BAR_ROOM / 2, scale=self._scale)

    def marks(self, faults: list[Json], is_lost: bool, marked: int | None) -> Node:
        """A `!` at each fault, with a border once it is too late; and a hand on a marked cell."""
        nodes = []
        for cell, side in faults:
            disc = circle(11, fill=DANGER, stroke=WHITE, line_width=2, glow=(DANGER, 12))
            sign = text("!", 16, y=1, bold=True, fill=WHITE)
            alarm = self.at(cell, [disc, sign], f"alarm-{cell}", side)
            if is_lost:
                nodes.append(self.at(cell, [self._border(DANGER)], f"culprit-{cell}"))
            else:
                alarm.props["loop"] = _THROB
            nodes.append(alarm)
        if marked is not None:
            nodes.append(self.at(marked, [self._border(self.skin.highlight)], "marked"))
            nodes.append(pointer(*self.point(marked)))
        return group(nodes, key="alarms", silent=True)

    def _border(self, colour: str, fading: str = "", count: int = 0) -> Node:
        """One with a `fading` key shows for a moment at each new `count`."""
        side = self.size - 4
        node = rect(side, side, key=fading, radius=self.size * 0.14, stroke=colour, line_width=3)
        if fading:
            fade = motion(250, "linear", token=count, essential=True, alpha=[1, 0])
            node.props.update({"alpha": 0, "play": [fade]})
        return node

    def _time_bar(self, lag: int, is_moving: bool) -> Node:
        """Relaxed has none."""
        attempt, is_flowing = self._attempt, self._attempt.phase == "flowing"
        left = max(0, attempt.time_left() - lag) if is_flowing else attempt.time_left()
        share, half = left / attempt.timing.level, self.width / 2
        line, paint = f"M{-half} 0H{half}", linear(-half, 0, half, 0, *self.skin.bar)
        bar = path(line, stroke=paint, line_width=8, portion=share)
        if is_flowing and is_moving:
            bar.props["play"] = [motion(left, "linear", essential=True, portion=[share, 0])]
            bar.props["portion"] = 0
        parts = [path(line, stroke=self.skin.cell, line_width=8), bar] if attempt.is_timed else []
        return group(parts, key="bar", y=-self.height / 2 - _BAR_ROOM)

    def _water(self, lag: int, is_moving: bool, is_lost: bool) -> Node:
        attempt, flow, streams = self._attempt, self._attempt.water, self._streams
        fill, speed = attempt.timing.fill, attempt.speed()
        flowed = min(fill, attempt.flowed - flow.wave * fill + lag * speed)
        ms = (fill - flowed) / speed if is_moving and flow.front else 0
        is_settling = is_lost and attempt.phase == "flowing"
        filling = Filling(flowed / fill, _LAST_FILL if is_settling else ms, flow.wave)
        for cell in flow.cells():
            streams[cell] = streams.get(cell) or stream(self, cell, attempt.masks, flow)
        behind = "".join([streams[cell] for cell in flow.cells() if cell not in flow.front])
        front = "".join([streams[cell] for cell in flow.front])
        phase = attempt.phase if is_moving else ""
        period = (180 if attempt.hurrying else 520) if phase == "flowing" else 0
        reached = [end for end in self.board.ends if flow.is_wet(end)]
        pools = {end: pool(self, filling if end in flow.front else FULL) for end in reached}
        ends = self._memo.get("ends", (phase, pools), lambda: self.terminals(pools, phase))
        return group([water(self, behind, front, filling, period), ends], key="flow")

    def _all_cells(self) -> Node:
        attempt = self._attempt
        looks = zip(attempt.turns, attempt.water.waves, attempt.forecast().waves, self.refusals)
        for cell, look in enumerate(looks):
            if look != self._looks[cell]:
                self._looks[cell], self._cells[cell] = look, self._cell(cell)
        return group(self._cells, key="cells")

    def _cell(self, cell: int) -> Node:
        attempt, skin = self._attempt, self.skin
        if not attempt.masks[cell]:
            return self.cell(cell, mix(skin.cell, skin.background[1], 0.55), [])
        turns, is_wet = attempt.turns[cell], attempt.water.is_wet(cell)
        pipe = self.pipe(cell, attempt.forecast().is_wet(cell))
        face = [group(pipe, rotate=90 * turns, tween=attempt.timing.turn)]
        if turns:
            face.append(self._border(skin.highlight, "turned", turns))
        if self.refusals[cell]:
            face.append(self._border(DANGER, "refused", self.refusals[cell]))
        return self.cell(cell, skin.wet if is_wet else skin.cell, face).on(
            self.describe(cell, attempt.masks[cell], is_wet),
            press=lambda: self._touch(cell, True),
            tap=lambda: self._touch(cell, False),
        )
