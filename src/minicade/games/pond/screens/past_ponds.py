"""The ponds that the player has finished, and the best scores."""

from minicade.core.dialogs import Choice, list_sheet
from minicade.core.labels import DELETE
from minicade.core.rules import Json
from minicade.core.scene import Node
from minicade.core.screen import Screen
from minicade.core.text import Text, join
from minicade.kit.result import result_note
from minicade.kit.routes import Routes

from ..campaign import name_of
from ..records import kept_pond, past_ponds
from ..wording.progress import DOT, scores_text, verdict

PAST_PONDS = Text("Past ponds", "往日池塘")
_BEST = Text("Best: {scores}", "最佳：{scores}")
_FORGET = Text("Delete this pond from the list?", "从列表里删除这片池塘吗？")


class PastPondsDialog(Screen):
    def __init__(self, routes: Routes) -> None:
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
            join(DOT, [record["date"], scores or ending]),
            lambda: self._routes.go("kept", kept),
            lambda: app.confirm(_FORGET, DELETE, lambda: app.saves.delete(record["record"])),
        )
