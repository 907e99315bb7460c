"""The pond, beside the one in which the player had not acted."""

from collections.abc import Generator

from minicade.core.layout import column, fit, grid, row, sized
from minicade.core.scene import Node, path, text
from minicade.core.text import Text, Words

from ..routes import PondRoutes
from ..rules.grid import GRASS, ICE, MUD, WATER
from ..rules.history import differences
from ..rules.species import KINDS
from ..rules.state import Picture
from ..session import PlaySession
from ..wording.names import WHAT_IF, plural, terrain_name
from .drawing.board import Board
from .drawing.creatures import medallion, species_art
from .drawing.ground import swatch
from .drawing.look import CREAM, GOLD, SAGE
from .drawing.parts import WAITING, day_slider, prose
from .drawing.shapes import BOARD_HEIGHT, BOARD_WIDTH, outline
from .pages import SessionPage

_SINCE = Text("…you had done nothing from day {day} on?", "从第 {day} 天起不再干预？")
_EARLIER = Text("Earlier acts", "更早的行动")
_LATER = Text("Later acts", "更晚的行动")
_NAMES = (Text("Your pond", "你的池塘"), Text("Left alone", "没有干预"))
_DIFFER = Text("Day {day} · cells that differ: {count}", "第 {day} 天 · {count} 格不同")
_LEGEND = Text("Your pond / left alone", "你的池塘 / 没有干预")


class WhatIfScreen(SessionPage):
    def __init__(self, routes: PondRoutes, session: PlaySession) -> None:
        super().__init__(routes, session)
        self._boards = (Board(), Board())
        self._forks = sorted({day for day, _ in session.pond.acts})  # the mornings with acts
        self._fork = len(self._forks) - 1
        self._others: list[Picture] = []
        self._days_on = 0

    def on_show(self) -> None:
        self._choose_fork(self._fork)

    def _choose_fork(self, fork: int) -> None:
        self._fork, self.ready = fork, False
        self.app.start_work(self._imagine(), self.on_ready)

    def _imagine(self) -> Generator[None, None, None]:
        yield from self.session.recall()
        _, self._others = yield from self.session.without_acts(self._forks[self._fork])
        self._days_on = len(self._others) - 1

    def _choose_day(self, days_on: int) -> None:
        self._days_on = days_on

    def _pictures(self) -> tuple[Picture, Picture]:
        session, morning = self.session, self._forks[self._fork] + self._days_on
        own = session.picture if morning == session.pond.days_played else session.mornings[morning]
        return own, self._others[self._days_on]

    def title(self) -> Words:
        return WHAT_IF

    def above(self, width: float) -> list[Node | None]:
        ui, fork = self.app.ui, self._fork
        since = _SINCE.format(day=self.session.pond.level.first_day + self._forks[fork])
        earlier = (lambda: self._choose_fork(fork - 1)) if fork else None
        later = (lambda: self._choose_fork(fork + 1)) if fork + 1 < len(self._forks) else None
        question = row(
            ui.icon_button("earlier-acts", "back", _EARLIER, tap=earlier),
            text(since, 16, width=width - 104, lines=3, bold=True, fill=CREAM),
            ui.icon_button("later-acts", "next", _LATER, tap=later),
            gap=8,
        )
        return [question]

    def body(self, width: float, height: float) -> Node:
        if not self.ready:
            return WAITING
        pictures, ponds = self._pictures(), []
        changed = outline(differences(*pictures))
        rings = path(changed, fill="#ff8a3c22", stroke="#e2500e", line_width=5) if changed else None
        for board, picture, name in zip(self._boards, pictures, _NAMES):
            pond = sized([board.draw(picture), rings], BOARD_WIDTH, BOARD_HEIGHT)
            ponds.append(column(text(name, 30, bold=True, fill=CREAM), pond, gap=4))
        return fit(row(*ponds, gap=8, key="comparison"), width, height)

    def below(self, width: float) -> list[Node | None]:
        if not self.ready:
            return []
        pictures, level = self._pictures(), self.session.pond.level
        day = min(pictures[1].day + 1, level.first_day + level.days - 1)
        summary = _DIFFER.format(day=day, count=len(differences(*pictures)))
        last = len(self._others) - 1
        return [
            text(summary, 16, width=width, bold=True, fill=GOLD),
            day_slider(self.app, summary, self._days_on, last, width, self._choose_day),
            text(_LEGEND, 12, width=width, fill=SAGE),
            grid(_tally(pictures), 2 if width > 340 else 1, 5),
        ]


def _tally(pictures: tuple[Picture, Picture]) -> list[Node | None]:
    """The land and the creatures, each counted in both ponds."""
    lines: list[Node | None] = []
    for kind, ground in enumerate((WATER, ICE, GRASS, MUD)):
        cells = [picture.terrain.count(ground) for picture in pictures]
        heads = [len([c for c in p.creatures if c and c.species.kind == kind]) for p in pictures]
        art = medallion(species_art(kind, []), 11)
        lines += [_line(swatch(ground), terrain_name(ground), cells)]
        lines += [_line(art, plural(KINDS[kind]), heads)]
    return lines


def _line(art: Node, name: Words, counts: list[int]) -> Node:
    figures, differs = f"{counts[0]} / {counts[1]}", counts[0] != counts[1]
    both = text(figures, 14, width=66, bold=differs, fill=GOLD if differs else SAGE)
    return row(art, prose(name, 66, ink=CREAM), both, gap=7)
