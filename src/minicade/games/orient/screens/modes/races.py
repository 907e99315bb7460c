"""How the classic and score modes look."""

from minicade.core.scene import Node
from minicade.core.text import Text

from ...rules.modes.classic import Classic
from ...rules.modes.score import Score
from ..map.course_layer import legs
from ..wording import clock_text
from .look import SCORE, TIME, TO_FINISH, Gauge, Hint, Look, Mark, countdown

_CONTROLS = Text("Controls", "检查点")
_LEG = Text("This leg", "本段")
_NEXT = Text("Find control {number} (code {code})", "寻找第 {number} 个点（编号 {code}）")
_ANY_ORDER = Text("Any order. Be back at the finish in time", "按任意顺序打点，并按时回到终点")
_LATE = Text("Time is up: each started minute costs points", "时间到：每超时一分钟都会扣分")


class ClassicLook(Look[Classic]):
    ranks_by_time = True

    def marks(self, plugin: Classic) -> dict[str, Mark]:
        state = plugin.state
        numbers: dict[str, list[str]] = {}
        for place, code in enumerate(plugin.order):
            numbers.setdefault(code, []).append(str(place + 1))
        behind = set(plugin.order[: state.heading_for]) - set(plugin.order[state.heading_for :])
        done = behind & {punch[0] for punch in state.punches}
        return {
            code: Mark("done" if code in done else "open", "/".join(label))
            for code, label in numbers.items()
        }

    def shapes(self, plugin: Classic) -> list[Node]:
        return legs(plugin.course, plugin.state.heading_for)

    def gauges(self, plugin: Classic, clock: float) -> list[Gauge]:
        return [
            Gauge(TIME, clock_text(clock)),
            Gauge(_CONTROLS, f"{plugin.state.matches[-1]}/{len(plugin.order)}"),
            Gauge(_LEG, clock_text(clock - max(0, plugin.state.last_punch))),
        ]

    def hint(self, plugin: Classic) -> Hint:
        control = plugin.next_control()
        if control is None:
            return Hint(TO_FINISH, plugin.course.goal)
        return Hint(_NEXT.format(number=plugin.state.heading_for + 1, code=control.id), control)


class ScoreLook(Look[Score]):
    def marks(self, plugin: Score) -> dict[str, Mark]:
        worth = plugin.controls + plugin.course.of("bonus")
        marks = {thing.id: Mark("open", f"+{plugin.points_for(thing)}") for thing in worth}
        return marks | {code: Mark("done") for code in plugin.state.taken}

    def gauges(self, plugin: Score, clock: float) -> list[Gauge]:
        state, penalty = plugin.state, plugin.penalty(clock)
        taken = len([thing for thing in plugin.controls if thing.id in state.taken])
        return [
            countdown(state.limit, clock),
            Gauge(SCORE, str(max(0, state.points - penalty)), penalty > 0),
            Gauge(_CONTROLS, f"{taken}/{len(plugin.controls)}"),
        ]

    def hint(self, plugin: Score) -> Hint:
        if plugin.state.late:
            return Hint(_LATE, plugin.course.goal)
        if all(thing.id in plugin.state.taken for thing in plugin.controls):
            return Hint(TO_FINISH, plugin.course.goal)
        return Hint(_ANY_ORDER)
