"""Choose a track to replay: a file, or one that came with the organiser's content."""

from minicade.core.app import App
from minicade.core.checks import BadLevel
from minicade.core.dialogs import SHEET_WIDTH, Choice, list_sheet
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.scene import Node
from minicade.core.screen import Screen
from minicade.core.text import Text
from minicade.kit.controls import Control, button_row

from ...rules.gcj02 import is_in_china
from ...rules.recordings import Recording, judge, runner_of
from ..base import game_of, go
from ..track_files import about_file, pick_tracks, recording_of
from .sensors import Replayed

_TITLE = Text("Replay a track", "回放轨迹")
_FILE = Text("Choose a file", "选择文件")
_EVENTS = Text("From the event's folder", "来自赛事文件夹")
_NOT_LOADED = Text("The track could not be loaded. Try again.", "轨迹加载失败，请重试。")


def pick_replay(app: App, level: Json) -> None:
    if app.content["tracks"]:
        app.open_dialog(TrackList(app, level))
    else:
        _pick_file(app, level)


def _pick_file(app: App, level: Json) -> None:
    pick_tracks(app, lambda files: _replay(app, level, files[0]))


def _replay(app: App, level: Json, file: Json) -> None:
    rules, first = game_of(app).rules, level["objects"][0]

    def begin(recording: Recording, warning: Text | None) -> None:
        name = recording.details.runner if recording.details else runner_of(file["name"])
        # A replay is not saved: its file is the record.
        run = Run(rules, level, {"sensor": Replayed.name, "runner": name}, rules.start(level))
        go(app, "running", run, Replayed(app, recording))
        for words in about_file(file, warning):
            app.notify(words)

    try:
        recording = recording_of(file)
    except BadLevel as error:
        app.notify(about_file(file, error.reason)[0])
        return
    if is_in_china(first["lat"], first["lon"]):
        # Only a trial run tells whether the track is in GCJ-02.
        app.start_work(judge(rules, [level], recording), lambda it: begin(it.recording, it.warning))
    else:
        begin(recording, None)


class TrackList(Screen):
    def __init__(self, app: App, level: Json) -> None:
        super().__init__(app)
        self._level = level

    def view(self) -> list[Node | None]:
        app, choices = self.app, [self._choice(track) for track in self.app.content["tracks"]]
        pick = Control("file", "", _FILE, lambda: _pick_file(app, self._level), primary=True)
        return [list_sheet(app, _TITLE, "track", choices, button_row(app.ui, [pick], SHEET_WIDTH))]

    def _choice(self, track: Json) -> Choice:
        app = self.app

        def load() -> None:
            app.load_package(
                track["package"],
                lambda file: _replay(app, self._level, file),
                lambda _: app.notify(_NOT_LOADED),
            )

        return Choice(track["name"], _EVENTS, load)
