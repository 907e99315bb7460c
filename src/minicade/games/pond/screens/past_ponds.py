"""Past ponds, and one of them or a friend's as it stood, to go on from there or from its start."""

from collections.abc import Generator

from minicade.core.dialogs import Choice, list_sheet
from minicade.core.labels import DELETE
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.scene import Node, text
from minicade.core.screen import Screen
from minicade.core.share import BadShare
from minicade.core.text import Text, Words, listing, words_from
from minicade.kit.controls import Control, primary_control, text_button
from minicade.kit.result import result_note

from ..campaign import name_of
from ..records import kept_pond, past_ponds
from ..routes import PondRoutes
from ..rules.history import moves_of
from ..rules.state import Picture, Pond
from ..sharing import KeptPond
from ..wording.names import PAST_PONDS
from ..wording.progress import ACTS, date_text, goals_text, scores_text, verdict
from .drawing.board import Board
from .drawing.look import CREAM, GOLD
from .drawing.parts import WAITING
from .pages import PondPage

_PLAY_ON = Text("Play on from here", "从这里接着玩")
_LOOK = Text("Look closer", "走近看看")
_FROM_START = Text("Play from its start", "从头开始玩")
_BEST = Text("Best: {scores}", "最佳：{scores}")
_FORGET = Text("Delete this pond from the list?", "从列表里删除这片池塘吗？")


class PastPondsDialog(Screen):
    def __init__(self, routes: PondRoutes) -> None:
        super().__init__(routes.app)
        self._routes = routes

    def view(self) -> list[Node | None]:
        app, best = self.app, self.app.saves.get("best")
        choices = [self._choice(record) for record in past_ponds(app.saves)]
        below = [result_note(app, _BEST.format(scores=scores_text(best)), 2)] if best else []
        return [list_sheet(app, PAST_PONDS, "past", choices, *below)]

    def _choice(self, record: Json) -> Choice:
        app, kept = self.app, kept_pond(record)
        ending = verdict(record["outcome"], bool(record["level"].get("goals")))
        scores = " / ".join([str(score) for score in record.get("scores", [])])
        return Choice(
            name_of(kept.level),
            listing(record["date"], scores or ending),
            lambda: self._routes.go("kept", kept),
            lambda: app.confirm(_FORGET, DELETE, lambda: app.saves.delete(record["record"])),
        )


class KeptPondScreen(PondPage):
    def __init__(self, routes: PondRoutes, kept: KeptPond) -> None:
        super().__init__(routes)
        self._kept, self._board = kept, Board()
        rules, data = routes.app.game.rules, kept.level.data
        self._replay: Run[Pond] = Run(rules, data, {}, rules.start(data))
        self._picture: Picture | None = None

    def on_show(self) -> None:
        self.app.start_work(self._play_through(), self._played)

    def _play_through(self) -> Generator[None, None, None]:
        for move in moves_of(self._kept.acts, self._kept.days):
            self._replay.play(move)
            yield None

    def _played(self, _: None) -> None:
        pond = self._replay.state
        self._picture = pond.picture()
        if (pond.acts, pond.days_played) != (self._kept.acts, self._kept.days):
            self.app.notify(BadShare().reason)
            self.go_back()

    def _open(self) -> None:
        level, replay = self._kept.level, self._replay
        notes = self.routes.campaign.notes(level) | {"briefed": True}
        # A finished pond is only looked at: it wins nothing, and is not kept again.
        notes["result_seen"] = replay.outcome != "playing"
        run = self.app.start_run(level.data, notes, level.slot)
        run.log, run.state = replay.log, replay.state
        self.routes.resume(run)

    def go_back(self) -> None:
        self.app.challenge = None  # or the next shared pond would take it for its own
        super().go_back()

    def title(self) -> Words:
        return name_of(self._kept.level)

    def subtitle(self) -> Words:
        return date_text(self._replay.state) if self._picture else ""

    def above(self, width: float) -> list[Node | None]:
        brief, lines = words_from(self._kept.level.data.get("brief")), 3 if width > 300 else 6
        pond = self._replay.state
        acts = ACTS.format(acts=len(pond.acts))
        goals = listing(goals_text(pond), acts) if self._picture else ""
        return [
            text(brief, 14, width=width, lines=lines, fill=CREAM) if brief else None,
            text(goals, 15, key="goals", width=width, lines=lines // 2, bold=True, fill=GOLD),
        ]

    def body(self, width: float, height: float) -> Node:
        return self._board.fitted(self._picture, width, height) if self._picture else WAITING

    def below(self, width: float) -> list[Node | None]:
        routes, level = self.routes, self._kept.level
        label = _PLAY_ON if self._replay.outcome == "playing" else _LOOK
        onward = (lambda: routes.replacing(level, self._open)) if self._picture else None
        controls = [
            primary_control("play-on", label, onward),
            Control("from-start", "", _FROM_START, lambda: routes.begin(level)),
        ]
        return [text_button(self.app.ui, control, width) for control in controls]
