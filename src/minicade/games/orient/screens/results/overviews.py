"""All the player's runs, and all the organiser's lists."""

from minicade.core.rules import Json
from minicade.core.scene import Node
from minicade.core.text import Text, Words

from ...presentation.wording import NOT_OUTDOORS, RESULTS, STATUS, figure_of, listing
from ...rules.result_format import course_of, load_result
from ...stores.past_runs import PastRuns
from ...stores.result_lists import ResultList, result_lists
from ..base import go, symbol
from ..list_page import Line, ListPage
from ..run.starting import resume

_RUNS = Text("My runs", "我的记录")
_UNDER_WAY = Text("Under way: tap to resume", "进行中：点击继续")
_COUNT = Text("{mode} · handed in: {count}", "{mode} · 已交 {count} 份")
_GONE = Text("This run's splits and track are no longer here.", "这次跑步的分段和轨迹已不在了。")


class MyRuns(ListPage):
    empty = Text(
        "Your runs stay here, with their splits and tracks.",
        "你的每次跑步都会留在这里，包括分段和轨迹。",
    )

    def title(self) -> Words:
        return _RUNS

    def lines(self, width: float) -> list[Node]:
        lines = [self._under_way(at, slot) for at, slot in enumerate(self.app.runs.slots())]
        lines += [self._past(at, data) for at, data in enumerate(PastRuns(self.app).listed())]
        return [self.line(line, width) for line in lines]

    def state(self) -> object:
        return super().state(), self.app.runs.slots()

    def _under_way(self, at: int, slot: str) -> Line:
        app, level = self.app, self.app.runs.level_in(slot)
        mark, name = symbol(self.game.mode(level["mode"]).symbol), self.game.title_of(level)
        go_on, discard = lambda: resume(app, slot), lambda: app.runs.discard(slot)
        return Line(f"going-{at}", mark, name, _UNDER_WAY, go_on, discard)

    def _past(self, at: int, data: Json) -> Line:
        app, past, result = self.app, PastRuns(self.app), load_result(data)
        title, mode = course_of(data)[0], self.game.mode(course_of(data)[1])
        note = listing(
            data["date"], result.name, NOT_OUTDOORS.get(result.source), STATUS[result.status]
        )

        def show() -> None:
            run = past.open(result.id)
            if run is None:
                app.notify(_GONE)
            else:
                go(app, "result", run, False, "runs")

        figure = figure_of(result, mode.look.ranks_by_time)
        mark, name = symbol(mode.symbol), title or mode.title
        return Line(f"past-{at}", mark, name, note, show, lambda: past.delete(result.id), figure)


class AllLists(ListPage):
    empty = Text(
        "To collect results, open each runner's link or QR code on this phone, "
        "or open a course and tap Results to add files.",
        "用这部手机打开每位跑者的链接或二维码即可收集成绩；也可以打开一条路线，点「成绩榜」添加文件。",
    )

    def title(self) -> Words:
        return RESULTS

    def lines(self, width: float) -> list[Node]:
        lists = enumerate(result_lists(self.app.saves))
        return [self.line(self._line(at, one), width) for at, one in lists]

    def _line(self, at: int, results: ResultList) -> Line:
        title, mode = results.course()[0], self.game.mode(results.course()[1])
        name, note = (
            title or mode.title,
            _COUNT.format(mode=mode.title, count=len(results.records())),
        )

        def show() -> None:
            go(self.app, "list", results.course_id)

        return Line(f"list-{at}", symbol(mode.symbol), name, note, show, results.clear)
