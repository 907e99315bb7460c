"""The kit's play screen, told how a pond ends and how it is shared."""

from minicade.core import labels
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.scene import Node
from minicade.core.text import Text, Words, listing
from minicade.kit.controls import Control, primary_control
from minicade.kit.level import Level
from minicade.kit.play import PlayScreen
from minicade.kit.result import result_note

from ..records import record_pond
from ..routes import PondRoutes
from ..rules.state import Pond
from ..wording.names import REPORT, REWIND, TO_THE_POND
from ..wording.progress import ACTS, counted, goals_text, scores_text, verdict
from .drawing.board import Board
from .drawing.glyphs import CHART
from .drawing.sky import DAY_MS

_PAR = Text("three stars at {par}", "三星需 {par} 次以内")
_INVITATION = Text("{name}: What will you make of this pond?", "{name}：这片池塘，你会养成什么样？")
_CHALLENGE = Text("{name}: {result}. Can you do better?", "{name}：{result}，你能做得更好吗？")


class PondResult(PlayScreen[Pond]):
    routes: PondRoutes
    result_delay = DAY_MS

    def __init__(self, routes: PondRoutes, level: Level, run: Run[Pond]) -> None:
        self.session = routes.session_of(run)
        super().__init__(routes, self.session.level, run)

    def moves_made(self) -> int:
        return len(self.run.state.acts)

    def stars(self) -> int:
        """Three for no more acts than the recorded win took, with no guide asked for."""
        acts, par = self.moves_made(), self.level.par or self.moves_made()
        if acts <= par and not self.run.notes.get("hints"):
            return 3
        return 2 if acts <= 2 * par + 1 else 1

    def on_finish(self) -> None:
        """The run stays open until it is left, so that it can be rewound."""
        app = self.app
        if self.outcome() == "won":
            self.routes.campaign.record_win(self.level, self.stars())
        record_pond(app.saves, self.level, self.run, app.today, app.now)
        app.start_work(self.session.work_out_scores(), lambda _: None)

    def has_result(self) -> bool:
        return self.outcome() != "playing" and not self.run.notes.get("result_seen")

    def open_page(self, name: str, *arguments: object) -> None:
        self._dismiss()
        self.routes.go(name, self.session, *arguments)

    def _dismiss(self) -> None:
        self.session.note("result_seen", self.outcome() != "playing")

    def overlay(self) -> Node | None:
        return super().overlay() if self.has_result() else None

    def headline(self) -> Words:
        return verdict(self.outcome(), bool(self.run.state.level.goals))

    def result_rows(self) -> list[Node | None]:
        acts, par = ACTS.format(acts=self.moves_made()), self.level.par
        scores = self.session.scores
        return [
            result_note(self.app, goals_text(self.run.state)),
            result_note(self.app, listing(acts, _PAR.format(par=par) if par else None)),
            result_note(self.app, scores_text(scores)) if scores else None,
        ]

    def result_controls(self) -> list[Control]:
        won, routes = self.outcome() == "won", self.routes
        controls = [
            Control("open-report", CHART, REPORT, lambda: self.open_page("report")),
            Control("back-in-time", "undo", REWIND, lambda: self.open_page("rewind")),
            Control("share", "share", labels.SHARE, self.share),
            Control("close", "close", TO_THE_POND, self._dismiss, ["Escape"]),
        ]
        if not won:
            main = primary_control("again", labels.TRY_AGAIN, self.play_again)
        elif routes.campaign.number(self.level):
            main = primary_control(
                "next", labels.NEXT_LEVEL, lambda: routes.go_on(self.session, True)
            )
        else:
            main = primary_control("next", labels.DONE, self.go_back)
        return [main] + controls

    def continue_offer(self) -> Control | None:
        """Rewinding is free, so there is nothing for a video to buy."""
        return None

    def result(self) -> Json:
        pond = self.run.state
        if pond.level.goals:
            return {"acts": len(pond.acts)}
        return {"life": len(pond.population()), "species": len(pond.new_species())}

    def result_words(self, result: Json) -> Words:
        counts = [what for what in ("life", "species") if what in result]
        parts: list[Words] = [counted(what, result[what]) for what in counts]
        return listing(*parts) or ACTS.format(acts=result.get("acts", "?"))

    def result_rank(self, result: Json) -> tuple[int, ...]:
        return result.get("life", 0), result.get("species", 0), -result.get("acts", 0)

    def share_title(self, result: Json) -> Words:
        words = _CHALLENGE if result else _INVITATION
        return words.format(name=self.title(), result=result and self.result_words(result))

    def share_art(self) -> Node:
        """The pond as it stands."""
        return Board().draw(self.session.picture)
