"""A guided first level: turn, connect, flow, wet pipes lock, and hurry."""

from minicade.core.app import App
from minicade.core.rules import Event
from minicade.core.scene import Node, circle, text
from minicade.core.stage import CENTRE
from minicade.core.text import Text, Words

from ..events import Refused
from ..timing import RELAXED, RELAXED_FILL
from ..views import hud
from .campaign import campaign_level
from .play import PlayScreen, begin

TUTORIAL = Text("Tutorial", "教程")
_SKIP = Text("Skip", "跳过")
_LEVEL = {
    "grid": [[2, 5, 10, 3], [0, 0, 0, 5], [0, 0, 0, 5], [0, 0, 2, 9]],
    "start": [0, 0],
    "ends": [[2, 3]],
    "minRotations": 3,
}
_STRAIGHT, _ELBOW = 1, 3
# The water waits here, with the first pipe wet, until the player has tried to turn that pipe.
_HOLD_AT = RELAXED_FILL * 2 - 100

_STEPS = ("turn", "connect", "flow", "lock", "hurry")
_HEADINGS = {
    "turn": Text("Turn", "转动"),
    "connect": Text("Connect", "接通"),
    "flow": Text("Flow", "放水"),
    "lock": Text("Wet pipes lock", "进水即锁"),
    "hurry": Text("Stay ahead of the water", "赶在水的前面"),
}
_LESSONS = {
    "turn": Text("Tap the marked pipe to turn it.", "点一下标出的管道，让它转动。"),
    "connect": Text("Keep tapping this one until S joins E.", "继续点这一节，把 S 和 E 接通。"),
    "flow": Text("Connected! Now let the water in.", "接通了！现在放水吧。"),
    "lock": Text("Now try to turn the wet pipe.", "试着转一下已经进水的管道。"),
    "hurry": Text("It is locked! Now hold Hurry to finish.", "锁住了，转不动！现在按住加速吧。"),
}
_FAREWELL = Text("From now on, the water starts by itself!", "接下来，水会自己流出来！")


class TutorialScreen(PlayScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, begin(app, _LEVEL, RELAXED, None))
        self.run.end()
        self._has_tried_wet = False

    def _step(self) -> str:
        attempt = self.attempt
        if not attempt.turns[_STRAIGHT]:
            return "turn"
        if not attempt.forecast().reaches(attempt.board.ends):
            return "connect"
        if not attempt.water.is_wet(_STRAIGHT):
            return "flow"
        return "hurry" if self._has_tried_wet else "lock"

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

    def tap(self, cell: int) -> None:
        if cell == self.hinted:
            super().tap(cell)

    def hurry(self, is_held: bool) -> None:
        if self._has_tried_wet:
            super().hurry(is_held)

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        self._has_tried_wet = self._has_tried_wet or isinstance(event, Refused)
        self._point()

    def on_show(self) -> None:
        super().on_show()
        self._point()

    def _point(self) -> None:
        self.hinted = {"turn": _STRAIGHT, "connect": _ELBOW, "lock": _STRAIGHT}.get(self._step())

    def title(self) -> Words:
        return TUTORIAL

    def message(self) -> tuple[Words, str]:
        return _FAREWELL if self.attempt.is_over() else _LESSONS[self._step()], self.skin.highlight

    def figures(self, rows: hud.Rows) -> list[Node | None]:
        step, theme = self._step(), self.app.ui.theme
        nodes: list[Node | None] = [
            text(
                _HEADINGS[step], 28, x=CENTRE, y=rows.figures, width=340, bold=True, fill=theme.ink
            )
        ]
        for index in range(len(_STEPS)):
            colour = theme.accent if index <= _STEPS.index(step) else theme.button
            nodes.append(circle(5, x=CENTRE + (index - 2) * 20, y=rows.bar - 10, fill=colour))
        return nodes

    def buttons(self, y: float) -> list[Node | None]:
        if self.attempt.is_over():
            return []
        is_offered = self.attempt.phase == "waiting" and self._step() == "flow"
        return [
            self.app.ui.button("skip", _SKIP, 66, y, self.move_on, 100, 56),
            self.water_button(CENTRE + 58, y, 242) if is_offered or self._has_tried_wet else None,
        ]

    def restart(self) -> PlayScreen:
        screen = TutorialScreen(self.app)
        self.app.go(screen)
        return screen

    def keep_records(self) -> None:
        self.records.note_learnt()

    def move_on(self) -> None:
        self.records.note_learnt()
        self.app.go(campaign_level(self.app, 0, self.records.mode()))
