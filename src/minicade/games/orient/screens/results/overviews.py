"""All the player's runs, and all the organiser's lists."""

from minicade.core.rules import Json
from minicade.core.scene import Node
from minicade.core.text import Text, Words, listing

from ...rules.result_format import course_of, load_result
from ..base import go, resume
from ..list_page import ListPage
from ..wording import MY_RUNS, NOT_OUTDOORS, RESULTS, STATUS
from . import past_runs
from .result import ResultPage
from .result_lists import ResultList, result_lists
from .result_table import figure_of

_UNDER_WAY = Text("Under way: tap to resume", "进行中：点击继续")
_COUNT = Text("{mode} · handed in: {count}", "{mode} · 已交 {count} 份")
_GONE = Text("This run's splits and track are no longer here.", "这次跑步的分段和轨迹已不在了。")


class MyRuns(ListPage):
    empty = Text(
        "Your runs stay here, with their splits and tracks.",
        "你的每次跑步都会留在这里，包括分段和轨迹。",
    )

    def title(self) -> Words:
        return MY_RUNS

    def lines(self) -> list[Node]:
        lines = [self._under_way(at, slot) for at, slot in enumerate(self.app.runs.slots())]
        return lines + [self._past(at, data) for at, data in enumerate(past_runs.listed(self.app))]

    def state(self) -> object:
        return super().state(), self.app.runs.slots()

    def _under_way(self, at: int, slot: str) -> Node:
        app, runs, level = self.app, self.app.runs, self.app.runs.level_in(slot)
        line = self.about_course(level.get("name", ""), level["mode"], _UNDER_WAY)
        return self.line(f"going-{at}", line, lambda: resume(app, slot), lambda: runs.discard(slot))

    def _past(self, at: int, data: Json) -> Node:
        app, result, (name, mode) = self.app, load_result(data), course_of(data)
        source = NOT_OUTDOORS.get(result.source)
        note = listing(data["date"], result.name, source, STATUS[result.status])

        def show() -> None:
            run = past_runs.load(app, result.id)
            if run is None:
                app.notify(_GONE)
            else:
                app.go(ResultPage(app, run, "runs"))

        figure = figure_of(result, self.game.mode(mode).look.ranks_by_time)
        line = self.about_course(name, mode, note, figure)
        return self.line(f"past-{at}", line, show, lambda: past_runs.delete(app, result.id))


class AllLists(ListPage):
    empty = Text(
        "To collect results, open each runner's link or QR code on this phone, "
        "or open a course and tap Results to add files.",
        "用这部手机打开每位跑者的链接或二维码即可收集成绩；也可以打开一条路线，点「成绩榜」添加文件。",
    )

    def title(self) -> Words:
        return RESULTS

    def lines(self) -> list[Node]:
        return [self._line(at, one) for at, one in enumerate(result_lists(self.app.saves))]

    def _line(self, at: int, results: ResultList) -> Node:
        app, (name, mode) = self.app, results.course()
        note = _COUNT.format(mode=self.game.mode(mode).title, count=len(results.records()))
        line, course = self.about_course(name, mode, note), results.course_id
        return self.line(f"list-{at}", line, lambda: go(app, "list", course), results.clear)
