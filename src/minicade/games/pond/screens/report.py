"""The report: scores, how the pond ended, charts and the species tree."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minicade.core.labels import NEXT_LEVEL
from minicade.core.scene import Node, group, scroller, text
from minicade.core.screen import Screen
from minicade.core.stage import CENTRE
from minicade.core.text import Text, join

from ..rules.scores import score
from ..rules.state import Picture, Pond
from ..sitting import Sitting
from ..wording import names as words
from ..wording.story import explain
from .dialogs import verdict
from .drawing import charts
from .drawing.look import GOLD, INK
from .drawing.paper import paper
from .drawing.parts import LEFT, card, heading, prose, waiting
from .status import goals_text

if TYPE_CHECKING:
    from ..places import Places

_MEANINGS = {
    "stability": Text(
        "How little numbers swung from season to season", "数量在季节之间的起伏有多小"
    ),
    "resilience": Text(
        "How fully they returned after their worst falls", "最严重的衰退之后恢复了多少"
    ),
    "surprise": Text(
        "New species, and distance from the untouched pond", "新物种，以及与无人干预的池塘相差多远"
    ),
}
_LAND = Text("The land", "地形")
_LIFE = Text("Populations (winters shaded)", "种群（阴影为冬季）")
_TREE = Text("The species tree", "物种树")
_HOME = Text("Home", "首页")
_GAP = 10


class ReportScreen(Screen):
    def __init__(self, places: Places, sitting: Sitting) -> None:
        super().__init__(places.app)
        self._places = places
        self._sitting = sitting
        self._cards: list[Node] = []
        self._height = 4.0

    def on_show(self) -> None:
        self.app.start_work(self._sitting.without_acts(0), self._write)

    def _add(self, key: str, height: float, content: list[Node]) -> None:
        self._cards.append(card(height, content, self._height, key))
        self._height += height + _GAP

    def _write(self, untouched: tuple[Pond, list[Picture]]) -> None:
        pond = self._sitting.pond
        scores = score(pond, untouched[0])
        content = [heading(verdict(pond), 28, size=21), prose(goals_text(pond), 54, lines=1)]
        values = (scores.stability, scores.resilience, scores.surprise)
        for place, name in enumerate(("stability", "resilience", "surprise")):
            row = [
                heading(words.NAMES[name], 0),
                text(str(values[place]), 24, x=-LEFT, y=6, align="right", bold=True, fill=GOLD),
                prose(_MEANINGS[name], 19, width=286, lines=1, size=12),
                charts.score_bar(values[place], 36),
            ]
            label = join(" ", [words.NAMES[name], str(values[place])])
            content.append(group(row, key=name, y=88 + 62 * place).on(label))
        self._add("scores", 270, content)
        story = explain(pond)
        lines = [prose(line, 30 + 42 * row, size=13.5) for row, line in enumerate(story)]
        self._add("story", 18 + 42 * len(story), lines)
        self._add(
            "land", charts.CHART_HEIGHT + 40, [heading(_LAND, 24), charts.terrain_chart(pond, 44)]
        )
        self._add(
            "life",
            charts.CHART_HEIGHT + 40,
            [heading(_LIFE, 24), charts.population_chart(pond, 44)],
        )
        if pond.species:
            tree = [heading(_TREE, 24), charts.species_tree(pond, 42)]
            self._add("tree", 54 + charts.ROW * len(pond.species), tree)

    def view(self) -> list[Node | None]:
        app, places, sitting = self.app, self._places, self._sitting
        top, bottom = app.stage.top + 64, app.stage.bottom - 68
        following = places.following(sitting)
        what_if = (lambda: places.what_if(sitting)) if sitting.pond.acts else None
        y = bottom + 34

        def onward() -> None:
            if following is None:
                places.leave(sitting)
            else:
                places.start(following)

        return [
            paper(app),
            scroller(self._cards, top, bottom, self._height, "report")
            if self._cards
            else waiting(app),
            app.ui.top_bar(words.REPORT, lambda: places.play(sitting), INK),
            app.ui.button(
                "rewind", words.REWIND, CENTRE - 128, y, lambda: places.rewind(sitting), 108, 48
            ),
            app.ui.button("what-if", words.WHAT_IF, CENTRE - 14, y, what_if, 108, 48),
            app.ui.button(
                "onward", NEXT_LEVEL if following else _HOME, CENTRE + 114, y, onward, 136, 48, True
            ),
        ]
