"""Correct one runner's entry: credit a punch that GPS missed, rename it or remove it."""

from minicade.core.app import App
from minicade.core.dialogs import SHEET_WIDTH, Choice, column_sheet, list_sheet
from minicade.core.labels import DELETE, RENAME
from minicade.core.scene import Node, text
from minicade.core.screen import Screen
from minicade.core.text import Text
from minicade.kit.controls import Control, button_row

from ...rules.plugin import Miss
from ...rules.results import Result
from ..base import SOFT_INK
from ..runner_name import ASK_NAME, tidy_name
from ..wording import metres_text
from .result_lists import ResultList

_CREDIT = Text("Credit {code}", "为 {code} 补卡")
_CLOSEST = Text("Missed; came within {metres}", "未打到，最近 {metres}")
_CREDITED = Text("{code} is credited", "{code} 已补卡")
_TAKE_BACK = Text("Tap to take it back", "点击撤销")
_NOTHING = Text("There is no punch to credit.", "没有需要补的卡。")
_ASK_REMOVE = Text("Take {name} off this list?", "把 {name} 从成绩榜上移除吗？")


class EntryDialog(Screen):
    def __init__(self, app: App, results: ResultList, run_id: str) -> None:
        super().__init__(app)
        self._list, self._id = results, run_id

    def view(self) -> list[Node | None]:
        app = self.app
        found = [one for one in self._list.results() if one.id == self._id]
        nothing = text(_NOTHING, 15, width=SHEET_WIDTH, fill=SOFT_INK)
        if not found:  # another tab has removed it
            return [column_sheet(app, nothing, title="")]
        result = found[0]
        rename = Control("rename", "pencil", RENAME, lambda: self._rename(result))
        remove = Control("remove", "bin", DELETE, lambda: self._remove(result))
        buttons = button_row(app.ui, [rename, remove], SHEET_WIDTH)
        # The order stays as credits come and go, so that a second tap finds the same line.
        misses = [] if result.started is None else result.tally.missed + result.credited
        misses = sorted(misses, key=lambda miss: (miss.place or 0, miss.code))
        if not misses:
            return [column_sheet(app, nothing, buttons, title=result.name)]
        choices = [self._choice(result, miss) for miss in misses]
        return [list_sheet(app, result.name, "credit", choices, buttons)]

    def _choice(self, result: Result, miss: Miss) -> Choice:
        given = miss in result.credited
        codes = [other.code for other in result.credited if other is not miss]

        def toggle() -> None:
            self._list.correct(self._id, credited=codes if given else codes + [miss.code])

        if given:
            return Choice(_CREDITED.format(code=miss.code), _TAKE_BACK, toggle, checked=True)
        near = _CLOSEST.format(metres=metres_text(miss.closest))
        return Choice(_CREDIT.format(code=miss.code), near, toggle, checked=False)

    def _rename(self, result: Result) -> None:
        def keep(typed: str) -> None:
            self._list.correct(self._id, name=tidy_name(typed) or result.name)

        self.app.ask_text(ASK_NAME, keep, result.name)

    def _remove(self, result: Result) -> None:
        def remove() -> None:
            self.app.close_dialog()
            self._list.remove(self._id)

        self.app.confirm(_ASK_REMOVE.format(name=result.name), DELETE, remove)
