"""Choose a track to replay: a file, or one that came with the organiser's content."""

from collections.abc import Callable
from typing import TypeAlias

from minicade.core.app import App
from minicade.core.dialogs import titled_sheet
from minicade.core.rules import Json, Move
from minicade.core.scene import Node, group
from minicade.core.screen import Screen
from minicade.core.text import Text

from ..track_text import read_fixes

Chosen: TypeAlias = Callable[[list[Move]], None]

_TITLE = Text("Replay a track", "回放轨迹")
_FILE = Text("Choose a file", "选择文件")
_NO_FIXES = Text(
    "This file holds no track with times. GPX and TCX files of up to 20 MB can be replayed here; "
    "put FIT files in the --content folder.",
    "这个文件里没有带时间的轨迹。这里可以回放 20 MB 以内的 GPX 和 TCX；"
    "FIT 文件请放进 --content 文件夹。",
)
_NOT_LOADED = Text("The track could not be loaded. Try again.", "轨迹加载失败，请重试。")
_LIMIT = 20_000_000
_ROW = 52


def pick_track(app: App, chosen: Chosen) -> None:
    if app.content["tracks"]:
        app.open_dialog(_TrackList(app, chosen))
    else:
        _pick_file(app, chosen)


def _pick_file(app: App, chosen: Chosen) -> None:
    def read(fixes: list[Move]) -> None:
        if len(fixes) > 1 and fixes[-1][1] > fixes[0][1]:
            chosen(fixes)
        else:
            app.notify(_NO_FIXES)

    app.pick_file(lambda file: app.start_work(read_fixes(file["text"]), read), _NO_FIXES, _LIMIT)


class _TrackList(Screen):
    def __init__(self, app: App, chosen: Chosen) -> None:
        super().__init__(app)
        self._chosen = chosen

    def view(self) -> list[Node | None]:
        app, ui = self.app, self.app.ui
        rows = [self._row(track, count) for count, track in enumerate(app.content["tracks"])]
        height = _ROW * min(len(rows), 6.5)
        content = [
            group(rows, y=74, clip=(-150, 0, 300, height), scroll=_ROW * len(rows)),
            ui.button(
                "file", _FILE, 0, height + 108, lambda: _pick_file(app, self._chosen), 280, 46, True
            ),
        ]
        return [titled_sheet(app, _TITLE, height + 154, content)]

    def _row(self, track: Json, count: int) -> Node:
        app = self.app

        def load() -> None:
            app.load_package(track["package"], self._chosen, lambda _: app.notify(_NOT_LOADED))

        return app.ui.button(
            f"track-{count}", track["name"], 0, _ROW * (count + 0.5), load, 280, 44
        )
