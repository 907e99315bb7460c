"""Rewarded videos."""

from minicade.core.app import App
from minicade.core.dialogs import SHEET_WIDTH, column_sheet
from minicade.core.interstitials import count_video
from minicade.core.labels import CANCEL
from minicade.core.rules import Json
from minicade.core.scene import Handler, Node, text
from minicade.core.screen import Screen
from minicade.core.text import Text

_STARTING = Text("Starting the video…", "正在打开视频……")
_SKIPPED = Text("Watch to the end to get the reward.", "看完视频才能获得奖励。")
_FAILED = Text("No video could be shown. Try again later.", "暂时没有视频，请稍后再试。")


class VideoWait(Screen):
    """It keeps taps from the game. Cancel is for a video that never answers."""

    def view(self) -> list[Node | None]:
        ui = self.app.ui
        message = text(_STARTING, 17, width=SHEET_WIDTH, fill=ui.theme.ink)
        cancel = ui.button("cancel", CANCEL, tap=self.close, keys=["Escape"])
        return [column_sheet(self.app, message, cancel)]

    def close(self) -> None:
        self.app.services.showing_ad = False
        self.app.dialogs = [dialog for dialog in self.app.dialogs if dialog is not self]


def watch_video(app: App, reward: Handler) -> None:
    """Show a video, and call `reward` once if it is watched to the end.

    Offer it only while `app.services.video_ready`. The reward should play a move.
    """
    if not app.services.video_ready:
        app.toast(_FAILED)
        return
    wait, asked_at = VideoWait(app), _position(app)

    def closed(watched: Json) -> None:
        wait.close()
        if not watched:
            app.toast(_SKIPPED)
        elif _position(app) == asked_at:  # after Cancel, the game may have gone on
            count_video(app)
            reward()

    def failed(reason: Json) -> None:
        wait.close()
        app.toast(_FAILED)

    app.services.video_ready, app.services.showing_ad = False, True
    app.open_dialog(wait)
    app.device.request("show_video", {}, closed, failed)


def _position(app: App) -> tuple[int, int]:
    return app.screens_shown, len(app.run.log) if app.run else 0
