"""Give a result to the organiser, with no server between."""

from minicade.core.app import App
from minicade.core.dialogs import SHEET_WIDTH
from minicade.core.rules import Json
from minicade.core.scene import Node, text
from minicade.core.share_card import share_card
from minicade.core.text import Text, listing
from minicade.kit.controls import Control, button_row

from ...rules.result_format import dump_result
from ..base import SOFT_INK, game_of
from ..map.route import Track
from ..map.sketch import sketch
from ..map.symbols import PERSON
from ..runner_name import ask_name
from ..sharing import QrDialog
from ..wording import STATUS
from . import past_runs
from .past_runs import FinishedRun
from .result_table import figure_of, remarks
from .standings import receive_result

HAND_IN = Text("Hand in", "交成绩")
_HOW = Text(
    "The organiser scans this, or opens your link or GPX file.",
    "请组织者扫码，或打开你发的链接、GPX 文件。",
)
_SEND = Text("Send the link", "发送链接")
_LIST_HERE = Text("List here", "记入本机")
_TOO_LARGE = Text(
    "This result is too large for a link. Send the GPX file.",
    "成绩太大，无法用链接发送。请发送 GPX 文件。",
)
_LINK_TITLE = Text("{runner}: {course}", "{runner}：{course}")


def hand_in(app: App, run: FinishedRun, track: Track) -> None:
    def named(name: str) -> None:
        past_runs.rename(app, run, name)
        app.open_dialog(HandInDialog(app, run, track))

    if run.result.name:
        app.open_dialog(HandInDialog(app, run, track))
    else:
        ask_name(app, named)


class HandInDialog(QrDialog):
    def __init__(self, app: App, run: FinishedRun, track: Track) -> None:
        self._run, self._track = run, track
        super().__init__(app, HAND_IN, self._payload())

    def rows(self) -> list[Node]:
        app = self.app
        name = Control("name", PERSON, self._run.result.name, lambda: ask_name(app, self._rename))
        here = Control("list-here", "podium", _LIST_HERE, self._list_here)
        send = Control("send", "share", _SEND, self._send, primary=True)
        return [
            text(_HOW, 13, width=SHEET_WIDTH, lines=2, fill=SOFT_INK),
            button_row(app.ui, [send], SHEET_WIDTH),
            button_row(app.ui, [name, here], SHEET_WIDTH),
        ]

    def _payload(self) -> Json:
        return dump_result(self._run.result, self._run.race.course)

    def _send(self) -> None:
        game, result, course = game_of(self.app), self._run.result, self._run.race.course
        title = _LINK_TITLE.format(runner=result.name, course=game.title_of(self._run.level))
        figure = figure_of(result, game.mode(course.mode).look.ranks_by_time)
        note = listing(figure, STATUS[result.status], *remarks(result, False))
        picture = share_card(game.theme, sketch(course, self._track.route()), title, note)
        self.app.share(title, self._payload(), _TOO_LARGE, picture)

    def _rename(self, name: str) -> None:
        past_runs.rename(self.app, self._run, name)
        self.show(self._payload())

    def _list_here(self) -> None:
        """For a class that passes one phone around."""
        self.app.go(receive_result(self.app, self._payload(), self._run.level))
