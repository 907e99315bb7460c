"""The report: how the pond ended, its scores, charts and the species tree."""

from minicade.core.labels import HOME, NEXT_LEVEL, SHARE
from minicade.core.layout import column, row
from minicade.core.scene import Node, text
from minicade.core.text import Text, Words
from minicade.kit.controls import Control

from ..rules.goals import past_aims
from ..rules.scores import SCORES
from ..wording.names import CHRONICLE, NAMES, REPORT, REWIND, WHAT_IF
from ..wording.progress import counted, goals_text, verdict
from ..wording.story import explain
from .drawing import charts, glyphs
from .drawing.look import GOLD
from .drawing.parts import WAITING, card, card_list, heading, prose
from .pages import SessionPage

_MEANINGS = [
    Text("How little numbers swung from season to season", "数量在季节之间的起伏有多小"),
    Text("How fully they returned after their worst falls", "最严重的衰退之后恢复了多少"),
    Text(
        "New species, and distance from the untouched pond", "新物种，以及与无人干预的池塘相差多远"
    ),
]
_TOTALS = Text(
    "Days {days} · Acts {acts} · Lives {lives}", "{days} 天 · {acts} 次行动 · {lives} 个生命"
)
_AIMS = Text("Seasons' aims met: {met} of {count}", "季节小目标：完成 {met}/{count}")
_BEST = Text("best {score}", "最佳 {score}")
_LAND = Text("The land", "地形")
_LIFE = Text("Populations (winters shaded)", "种群（阴影为冬季）")
_TREE = Text("The species tree", "物种树")


class ReportScreen(SessionPage):
    def on_show(self) -> None:
        self.app.start_work(self.session.work_out_scores(), self.on_ready)

    def title(self) -> Words:
        return REPORT

    def body(self, width: float, height: float) -> Node:
        return card_list(self.memo, "report", self._cards, width, height) if self.ready else WAITING

    def _cards(self) -> list[Node]:
        pond = self.session.pond
        met = [aim.met for aim in past_aims(pond)]
        summary = card(
            heading(verdict(pond.outcome, bool(pond.level.goals)), size=22),
            prose(goals_text(pond)),
            prose(_TOTALS.format(days=pond.days_played, acts=len(pond.acts), lives=pond.births)),
            prose(_AIMS.format(met=sum(met), count=len(met)), ink=GOLD) if met else None,
            *[self._score(place) for place in range(len(self.session.scores))],
            key="scores",
        )
        cards = [
            summary,
            card(*[prose(line, lines=2) for line in explain(pond)], key="story", gap=0),
            card(heading(_LAND), charts.terrain_chart(pond), key="land"),
            card(heading(_LIFE), charts.population_chart(pond), key="life"),
        ]
        tree = [card(heading(_TREE), charts.species_tree(pond), key="tree")] if pond.species else []
        return cards + tree

    def _score(self, place: int) -> Node:
        name, value, best = SCORES[place], self.session.scores[place], self.app.saves.get("best")
        top = row(
            heading(NAMES[name], 200),
            text(_BEST.format(score=best[place]) if best else "", 12, width=84, fill=GOLD),
            text(str(value), 24, align="right", width=50, bold=True, fill=GOLD),
            gap=0,
        )
        parts = column(top, charts.score_bar(value), prose(_MEANINGS[place]), gap=3, key=name)
        return parts.on(counted(name, value))

    def controls(self) -> list[Control]:
        routes, session = self.routes, self.session
        goes_on = session.pond.outcome == "won" and routes.campaign.number(session.level) > 0
        what_if = (lambda: routes.go("what-if", session)) if session.pond.acts else None
        symbol, label = ("next", NEXT_LEVEL) if goes_on else ("home", HOME)
        return [
            Control("rewind", "undo", REWIND, lambda: routes.go("rewind", session)),
            Control("what-if", glyphs.FORK, WHAT_IF, what_if),
            Control("chronicle", glyphs.SCROLL, CHRONICLE, lambda: routes.go("chronicle", session)),
            Control("share", "share", SHARE, self.on_menu_share),
            Control("onward", symbol, label, lambda: routes.go_on(session, goes_on), primary=True),
        ]
