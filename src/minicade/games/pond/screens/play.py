"""The pond itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minicade.core.rules import Move
from minicade.core.scene import Memo, Node, group, text
from minicade.core.screen import Screen
from minicade.core.stage import CENTRE
from minicade.core.text import Words

from ..rules.grid import cell_named
from ..rules.state import Picture
from ..rules.weather import season
from ..sitting import Sitting
from ..wording.names import species_name
from . import inspector
from .controls import Controls
from .dialogs import BriefDialog, EndingDialog, verdict
from .drawing.board import NIGHTFALL_MS, Board
from .drawing.ground import BOARD_HEIGHT, PLACES
from .drawing.look import CREAM, GOLD, INK, SAGE, SEASON_FLECKS, SEASON_PAPER
from .drawing.overlays import overlay
from .drawing.paper import paper
from .drawing.parts import DAY, LEFT, card
from .drawing.sky import DAY_MS, forecast, passing_day
from .hand import Hand
from .status import STATUS_HEIGHT, goals_text, shown_day, status_card

if TYPE_CHECKING:
    from ..places import Places

_CONTROLS_HEIGHT = 122


class PlayScreen(Screen):
    def __init__(self, places: Places, sitting: Sitting) -> None:
        super().__init__(places.app)
        self.places = places
        self.sitting = sitting
        self.hand = Hand(sitting)
        self.running = False
        self._controls = Controls(self)
        self._board, self._memo = Board(), Memo()
        self._dusk: Picture | None = None
        self._sky: Node | None = None
        self._news: Words | None = None
        self._due: int | None = None

    def on_show(self) -> None:
        notes = self.sitting.run.notes
        if notes["away"]:
            self.sitting.note("away", False)
        if not notes["briefed"]:
            self.sitting.note("briefed", True)
            self._open_brief()

    def _open_brief(self) -> None:
        self.app.open_dialog(BriefDialog(self.places, self.sitting))

    def wake_at(self) -> int | None:
        return self._due

    def on_wake(self) -> None:
        self._due = None
        if self.sitting.pond.outcome == "playing":
            self.next_day()
        else:
            self._end()

    def toggle_running(self) -> None:
        self.running, self._due = not self.running, None
        if self.running:
            self.next_day()

    def next_day(self) -> None:
        pond, effects = self.sitting.pond, self.app.effects
        sky, known = forecast(pond, 1)[0].sky, len(pond.species)
        self._dusk = self.sitting.pass_day()
        self._sky = passing_day(pond.day, sky)
        self.hand.remark = None
        effects.sound("rain" if sky == "rain" else "day")
        effects.announce(DAY.format(day=pond.day))
        effects.announce(goals_text(pond))
        self._welcome(known)
        coming = season(pond.laws, pond.day + 1)
        if coming != season(pond.laws, pond.day):
            effects.sound("season", DAY_MS - 200)
            flecks, y = SEASON_FLECKS[coming], self._layout()[0] - 120
            effects.particles(CENTRE, y, flecks, 26, 190, 5, 70, 1600, "confetti", DAY_MS - 200)
        if pond.outcome != "playing":
            self.running = False
            self.hand.pick("")
        self._due = self.app.clock + DAY_MS if self.running or pond.outcome != "playing" else None

    def _welcome(self, known: int) -> None:
        """Mark the first creature of each species that the day brought."""
        pond, effects = self.sitting.pond, self.app.effects
        middle, scale, _ = self._layout()
        self._news = None
        for cell, creature in pond.living():
            if creature.species.number >= known:
                x, y = CENTRE + PLACES[cell][0] * scale, middle + PLACES[cell][1] * scale
                effects.particles(x, y, [GOLD, CREAM], 8, 70, 4, 0, 600, "star", NIGHTFALL_MS)
                self._news = inspector.NEW_SPECIES.format(name=species_name(creature.species))
        if self._news is not None:
            effects.sound("species", NIGHTFALL_MS)
            effects.announce(self._news)

    def _end(self) -> None:
        pond, effects = self.sitting.pond, self.app.effects
        effects.sound(pond.outcome)
        effects.announce(verdict(pond))
        if pond.outcome == "won":
            petals = SEASON_FLECKS["spring"] + [GOLD]
            effects.particles(
                CENTRE, self.app.stage.middle - 150, petals, 50, 300, 6, 200, 1500, "confetti"
            )
        self.app.open_dialog(EndingDialog(self.places, self.sitting))

    def _layout(self) -> tuple[float, float, float]:
        """The pond's middle and scale, and the height of the card beneath it."""
        stage = self.app.stage
        top = stage.top + 66 + STATUS_HEIGHT
        room = stage.bottom - _CONTROLS_HEIGHT - top
        note = min(96, max(62, room - BOARD_HEIGHT - 16))
        return top + (room - note) / 2, min(1, (room - note - 6) / BOARD_HEIGHT), note

    def view(self) -> list[Node | None]:
        app, sitting, pond = self.app, self.sitting, self.sitting.pond
        middle, scale, note = self._layout()
        moves, guide = len(sitting.run.log), sitting.guide()
        time_of_year = season(pond.laws, shown_day(pond))

        def draw_pond() -> Node:
            figures = overlay(pond, sitting.overlay) if sitting.overlay else (None, None)
            return self._board.draw(sitting.picture, time_of_year, self._dusk, figures)

        layers = [
            self._memo.get("pond", (sitting.overlay, moves), draw_pond),
            self._sky,
            self.hand.marks(self._beckoning(guide)),
            self.hand.targets(),
        ]
        top, bottom = app.stage.top + 64, app.stage.bottom - _CONTROLS_HEIGHT
        return [
            paper(app, SEASON_PAPER[time_of_year]),
            app.ui.top_bar(sitting.title, lambda: self.places.leave(sitting), INK),
            self._memo.get(
                "status", (moves, top), lambda: status_card(pond, top, self._open_brief)
            ),
            group(layers, key="board", x=CENTRE, y=middle, scale=scale),
            self._note(guide, bottom - note, note),
            self._controls.view(bottom, guide),
        ]

    def _beckoning(self, guide: Move | None) -> int | None:
        if guide is None or len(guide) == 1:
            return None
        return cell_named(guide[1] if self.hand.lifted is None else guide[-1])

    def _note(self, guide: Move | None, top: float, height: float) -> Node:
        lines = self.hand.lines()
        if not lines and self._news is not None:
            lines = [self._news]
            if self.sitting.overlay:
                lines.append(inspector.OVERLAY_HELP[self.sitting.overlay])
        if guide is not None and len(lines) < 3:
            lines = [inspector.guidance(guide)] + lines[-1:]
        lines = lines or [inspector.OVERLAY_HELP.get(self.sitting.overlay, inspector.IDLE)]
        step = (height - 10) / len(lines)
        size = min(14, step * 0.85)
        rows = [
            text(
                line,
                size if place == 0 else min(12.5, size),
                x=LEFT,
                y=5 + step * (place + 0.5),
                align="left",
                width=336,
                lines=2 if step >= 26 else 1,
                bold=place == 0 and len(lines) > 1,
                fill=CREAM if place == 0 else SAGE,
            )
            for place, line in enumerate(lines)
        ]
        return card(height, rows, top, "note")
