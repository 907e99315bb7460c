"""What a video buys in a game of levels."""

from typing import Any

from minicade.core.app import App
from minicade.core.dialogs import SHEET_WIDTH, column_sheet
from minicade.core.labels import CANCEL
from minicade.core.run import Run
from minicade.core.scene import Handler, Node, text
from minicade.core.screen import Screen
from minicade.core.text import Text, Words
from minicade.core.videos import watch_video
from minicade.kit.controls import Control, text_button

SHOW_HINT = Text("Show hint", "看提示")
HINT_COST = Text("With a hint, this game earns at most two stars.", "使用提示后，本局最多得两星。")

_WATCH = Text("Watch a video: {reward}", "看视频：{reward}")
_KEEP_STARS = Text("keep 3 stars", "提示不扣星")


def video_offer(app: App, run: Run[Any], key: str, words: Words, reward: Handler) -> Control | None:
    """None unless a video is loaded. Each reward is counted in the run's notes, as `videos`."""

    def counted() -> None:
        run.notes["videos"] = run.notes.get("videos", 0) + 1
        run.touch()
        reward()

    if not app.services.video_ready:
        return None
    return Control(key, "video", _WATCH.format(reward=words), lambda: watch_video(app, counted))


class HintChoice(Screen):
    """A hint costs a star, or a video. `show` is told whether it is free."""

    def __init__(self, app: App, run: Run[Any], show: Handler) -> None:
        super().__init__(app)
        self._run, self._show = run, show

    def view(self) -> list[Node | None]:
        app, ui = self.app, self.app.ui
        offer = video_offer(app, self._run, "video", _KEEP_STARS, lambda: self._take(True))
        return [
            column_sheet(
                app,
                text(HINT_COST, 17, width=SHEET_WIDTH, lines=2, fill=ui.theme.ink),
                ui.button(
                    "confirm", SHOW_HINT, tap=lambda: self._take(False), w=SHEET_WIDTH, primary=True
                ),
                text_button(ui, offer, SHEET_WIDTH) if offer else None,
                ui.button("cancel", CANCEL, tap=app.close_dialog, w=SHEET_WIDTH, keys=["Escape"]),
            )
        ]

    def _take(self, free: bool) -> None:
        self.app.dialogs = [dialog for dialog in self.app.dialogs if dialog is not self]
        self._show(free)
