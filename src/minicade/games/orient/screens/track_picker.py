"""Choose a track to replay: a file, or one that came with the organiser's content."""

from collections.abc import Callable
from typing import TypeAlias

from minicade.core.app import App
from minicade.core.checks import BadLevel
from minicade.core.dialogs import titled_sheet
from minicade.core.rules import Json
from minicade.core.scene import Node, group
from minicade.core.screen import Screen
from minicade.core.text import Text

from ..rules.recordings import Recording
from .track_files import ABOUT_FILE, pick_tracks, recording_of

Chosen: TypeAlias = Callable[[Recording], None]

_TITLE = Text("Replay a track", "回放轨迹")
_FILE = Text("Choose a file", "选择文件")
_NOT_LOADED = Text("The track could not be loaded. Try again.", "轨迹加载失败，请重试。")
_ROW = 52


def pick_track(app: App, chosen: Chosen) -> None:
    if app.content["tracks"]:
        app.open_dialog(_TrackList(app, chosen))
    else:
        _pick_file(app, chosen)


def _pick_file(app: App, chosen: Chosen) -> None:
    pick_tracks(app, lambda files: _open(app, files[0], chosen))


def _open(app: App, file: Json, chosen: Chosen) -> None:
    try:
        chosen(recording_of(file))
    except BadLevel as error:
        app.notify(ABOUT_FILE.format(file=file["name"], cause=error.reason))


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
            app.load_package(
                track["package"],
                lambda file: _open(app, file, self._chosen),
                lambda _: app.notify(_NOT_LOADED),
            )

        return app.ui.button(
            f"track-{count}", track["name"], 0, _ROW * (count + 0.5), load, 280, 44
        )
