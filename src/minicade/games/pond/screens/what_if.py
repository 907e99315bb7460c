"""The pond, beside the one in which the player had not acted."""

from collections.abc import Generator

from minicade.core.scene import Handler, Node, group, text
from minicade.core.screen import Screen
from minicade.core.stage import CENTRE
from minicade.core.text import Text, Words

from ..rules.grid import GRASS, ICE, MUD, WATER
from ..rules.history import differences
from ..rules.species import KINDS
from ..rules.state import Picture
from ..rules.weather import season
from ..sitting import Sitting
from ..wording.names import WHAT_IF, plural, terrain_name
from .drawing.board import Board, ring
from .drawing.creatures import species_art
from .drawing.ground import BOARD_HEIGHT, BOARD_WIDTH, ground_art
from .drawing.look import CREAM, GOLD, INK, SAGE
from .drawing.paper import paper
from .drawing.parts import LEFT, card, day_slider, medallion, shrunk, waiting

_SINCE = Text("…you had done nothing from day {day} on?", "从第 {day} 天起不再干预？")
_EARLIER = Text("Earlier acts", "更早的行动")
_LATER = Text("Later acts", "更晚的行动")
_YOURS = Text("Your pond", "你的池塘")
_OTHER = Text("Left alone", "没有干预")
_DIFFER = Text("Day {day} · cells that differ: {count}", "第 {day} 天 · {count} 格不同")
_COUNTED = (WATER, ICE, GRASS, MUD)
_HEADINGS = (Text("Yours", "干预"), Text("Alone", "不干预"))
_FIGURES_AT = (102, 142)
_AROUND_PONDS = 368  # the height of the two cards and the captions


class WhatIfScreen(Screen):
    def __init__(self, sitting: Sitting, back: Handler) -> None:
        super().__init__(sitting.app)
        self._sitting = sitting
        self._back = back
        self._boards = (Board(), Board())
        self._forks = sorted({day for day, _ in sitting.pond.acts})  # the mornings with acts
        self._morning = sitting.pond.days_played
        # Today's acts have had no time to matter, so start from the ones before.
        self._fork = max(0, len([day for day in self._forks if day < self._morning]) - 1)
        self._others: list[Picture] = []

    def on_show(self) -> None:
        self._choose_fork(self._fork)

    def _choose_fork(self, fork: int) -> None:
        self._fork, self._others, self._morning = fork, [], self._sitting.pond.days_played
        self.app.start_work(self._imagine(), self._imagined)

    def _imagine(self) -> Generator[None, None, list[Picture]]:
        yield from self._sitting.recall()
        _, pictures = yield from self._sitting.without_acts(self._forks[self._fork])
        return pictures

    def _imagined(self, pictures: list[Picture]) -> None:
        self._others = pictures

    def _choose_morning(self, morning: int) -> None:
        self._morning = morning

    def view(self) -> list[Node | None]:
        app, ui, fork = self.app, self.app.ui, self._fork
        height = _AROUND_PONDS + BOARD_HEIGHT * self._scale()
        top = max(app.stage.top + 68, app.stage.middle - height / 2)
        since = _SINCE.format(day=self._sitting.pond.level.first_day + self._forks[fork])
        earlier = (lambda: self._choose_fork(fork - 1)) if fork else None
        later = (lambda: self._choose_fork(fork + 1)) if fork + 1 < len(self._forks) else None
        question = [
            ui.icon_button("earlier-acts", "back", _EARLIER, -151, 34, earlier),
            text(since, 16, y=34, width=240, lines=2, bold=True, fill=CREAM),
            ui.icon_button("later-acts", "next", _LATER, 151, 34, later),
        ]
        return [
            paper(app),
            ui.top_bar(WHAT_IF, self._back, INK),
            card(68, question, top),
            self._comparison(top + 68) if self._others else waiting(app),
        ]

    def _scale(self) -> float:
        """The ponds stand side by side, as large as the window allows."""
        stage = self.app.stage
        across = (stage.full_width - 12) / 2 / BOARD_WIDTH
        down = (stage.bottom - stage.top - 80 - _AROUND_PONDS) / BOARD_HEIGHT
        return min(across, down, 1)

    def _comparison(self, top: float) -> Node:
        sitting, pond, morning = self._sitting, self._sitting.pond, self._morning
        first = self._forks[self._fork]
        yours = sitting.picture if morning == pond.days_played else sitting.mornings[morning]
        pictures = (yours, self._others[morning - first])
        changed = differences(pictures[0], pictures[1])
        day = pond.level.first_day + min(morning, pond.level.days - 1)
        rings = group([ring(cell, "#ff8a3c", 4) for cell in changed])
        nodes, scale = [], self._scale()
        reach, height = BOARD_WIDTH * scale / 2 + 1.5, BOARD_HEIGHT * scale
        for board, picture, name, side in zip(self._boards, pictures, (_YOURS, _OTHER), (-1, 1)):
            drawn = group([board.draw(picture, season(pond.laws, day)), rings])
            nodes.append(text(name, 15, x=CENTRE + reach * side, y=22, bold=True, fill=INK))
            nodes.append(shrunk(drawn, CENTRE + reach * side, 40 + height / 2, scale))
        summary = _DIFFER.format(day=day, count=len(changed))
        content = [
            text(summary, 16, y=26, width=330, bold=True, fill=GOLD),
            day_slider(
                self.app, summary, morning, first, pond.days_played, 68, self._choose_morning
            ),
            _tally(pictures, 106),
        ]
        return group(nodes + [card(244, content, height + 56)], key="comparison", y=top)


def _tally(pictures: tuple[Picture, Picture], y: float) -> Node:
    """The land on the left and the creatures on the right, each counted in both ponds."""
    entries: list[tuple[Node, Words, list[int]]] = []
    for ground in _COUNTED:
        counts = [picture.terrain.count(ground) for picture in pictures]
        entries.append((shrunk(ground_art(ground), 0, 0, 0.5), terrain_name(ground), counts))
    for kind, name in enumerate(KINDS):
        counts = [len([c for c in p.creatures if c and c.species.kind == kind]) for p in pictures]
        entries.append((medallion(species_art(kind, []), 0, 0, 13), plural(name), counts))
    nodes: list[Node] = []
    for place, (art, title, counts) in enumerate(entries):
        half, row = divmod(place, len(_COUNTED))
        differs, left = counts[0] != counts[1], LEFT + 176 * half
        figures = [
            text(str(count), 15, x=x, bold=differs, fill=GOLD if differs else SAGE)
            for x, count in zip(_FIGURES_AT, counts)
        ]
        caption = text(title, 13, x=31, align="left", width=54, fill=CREAM)
        nodes.append(group([group([art], x=13), caption] + figures, x=left, y=26 + 29 * row))
        for x, heading in zip(_FIGURES_AT, _HEADINGS) if row == 0 else ():
            nodes.append(text(heading, 12, x=left + x, width=38, fill=SAGE))
    return group(nodes, y=y)
