"""A guided first level: turn, connect, flow, wet pipes lock, and hurry."""

from minicade.core.layout import column, row
from minicade.core.rules import Event
from minicade.core.scene import Node, circle, text
from minicade.core.text import Text, Words
from minicade.kit.controls import Control

from ..progress.campaign import level_in_mode
from ..rules.moves import Refused
from ..rules.timing import RELAXED, RELAXED_FILL
from .live import CLEAR_PAUSE
from .playing import AttemptPage
from .routes import PipesRoutes

TUTORIAL = Text("Tutorial", "教程")
_SKIP = Text("Skip", "跳过")
_LEVEL = {
    "grid": [[2, 5, 10, 3], [0, 0, 0, 5], [0, 0, 0, 5], [0, 0, 2, 9]],
    "start": [0, 0],
    "ends": [[2, 3]],
    "minRotations": 3,
    "solution": [[1, 0], [3, 0], [3, 0]],
}
_STRAIGHT, _ELBOW = 1, 3
# The water waits here, with the first pipe wet, until the player has tried to turn that pipe.
_HOLD_AT = RELAXED_FILL * 2 - 100

_TURN, _CONNECT, _FLOW, _LOCK, _HURRY = range(5)
_HEADINGS = (
    Text("Turn", "转动"),
    Text("Connect", "接通"),
    Text("Flow", "放水"),
    Text("Wet pipes lock", "进水即锁"),
    Text("Stay ahead of the water", "赶在水的前面"),
)
_LESSONS = (
    Text("Tap the marked pipe to turn it.", "点一下标出的管道，让它转动。"),
    Text("Keep tapping this one until S joins E.", "继续点这一节，把 S 和 E 接通。"),
    Text("Connected! Now let the water in.", "接通了！现在放水吧。"),
    Text("Now try to turn the wet pipe.", "试着转一下已经进水的管道。"),
    Text("It is locked! Now hold Hurry to finish.", "锁住了，转不动！现在按住加速吧。"),
)
_FAREWELL = Text("From now on, the water starts by itself!", "接下来，水会自己流出来！")


class Tutorial(AttemptPage):
    result_delay = CLEAR_PAUSE

    def __init__(self, routes: PipesRoutes) -> None:
        level = level_in_mode("tutorial", _LEVEL, "draft", RELAXED)
        run = routes.app.start_run(level.data, routes.campaign.notes(level), level.slot)
        run.end()  # so that a reload does not come back to it
        self._has_tried_wet = False
        super().__init__(routes, level, run)

    def _step(self) -> int:
        attempt = self.attempt
        if not attempt.turns[_STRAIGHT]:
            return _TURN
        if not attempt.is_joined():
            return _CONNECT
        if not attempt.water.is_wet(_STRAIGHT):
            return _FLOW
        return _HURRY if self._has_tried_wet else _LOCK

    def _until_hold(self) -> int | None:
        """Milliseconds from the last move to the moment at which the water waits."""
        if self._has_tried_wet or not self.attempt.is_running():
            return None
        return self.attempt.time_to_flow(_HOLD_AT)

    def time(self) -> int:
        wait = self._until_hold()
        if wait is not None:
            self.began = max(self.began, self.app.clock - self.attempt.now - wait)
        return super().time()

    def is_moving(self) -> bool:
        return super().is_moving() and self._until_hold() != 0

    def wake_at(self) -> int | None:
        wait, due = self._until_hold(), super().wake_at()
        if wait is None or due is None:
            return due
        return min(due, self.began + self.attempt.now + wait) if wait else None

    def on_wake(self) -> None:
        if self.outcome() == "won":
            self._finish()
        else:
            super().on_wake()

    def pause(self) -> None:
        """The water waits by itself."""

    def marked_cell(self) -> int | None:
        return {_TURN: _STRAIGHT, _CONNECT: _ELBOW, _LOCK: _STRAIGHT}.get(self._step())

    def tap(self, cell: int) -> None:
        if cell == self.marked_cell():
            super().tap(cell)

    def feedback(self, event: Event) -> None:
        super().feedback(event)
        self._has_tried_wet = self._has_tried_wet or isinstance(event, Refused)

    def title(self) -> Words:
        return TUTORIAL

    def go_back(self) -> None:
        self.routes.go("title")

    def message(self) -> tuple[Words, str]:
        return _FAREWELL if self.attempt.is_over() else _LESSONS[self._step()], self.skin.highlight

    def above(self, width: float) -> list[Node | None]:
        step, theme = self._step(), self.app.ui.theme
        dots = [circle(5, fill=theme.accent if at <= step else theme.button) for at in range(5)]
        heading = text(_HEADINGS[step], 30, width=width, bold=True, fill=theme.ink)
        return [column(heading, row(*dots, gap=10))]

    def overlay(self) -> Node | None:
        return None

    def side_controls(self) -> list[Control]:
        return [Control("skip", "next", _SKIP, self._finish)]

    def main_button(self, width: float) -> Node | None:
        is_offered = self.attempt.phase == "waiting" and self._step() == _FLOW
        return super().main_button(width) if is_offered or self._has_tried_wet else None

    def buttons_state(self) -> object:
        return super().buttons_state(), self._has_tried_wet

    def _finish(self) -> None:
        routes = self.routes
        self.app.saves.put("learnt", True)
        routes.choose_series(True, routes.campaign.mode)
        routes.play(routes.campaign.next_level() or routes.campaign.levels[0])
