"""The editor's dialog for sharing, saving and opening a level."""

from collections.abc import Callable

from minicade.core.app import App
from minicade.core.checks import BadLevel
from minicade.core.dialogs import sheet
from minicade.core.json_text import dumps, loads
from minicade.core.labels import CLOSE, SAVE_FILE
from minicade.core.rules import Json
from minicade.core.scene import Node, rect, text
from minicade.core.screen import Screen
from minicade.core.text import Text

from . import captions
from .draft import blank, level_file
from .level import Layout, read_layout
from .look import Look
from .packing import pack, unpack
from .puzzles import invalid
from .review import Review

_TITLE = Text("Your level", "你的关卡")
_SHARE = Text("Share as a link or code", "分享链接或分享码")
_OPEN = Text("Open file", "打开文件")
_NEW = Text("Start a new level", "新建关卡")
_NEEDS_A_WIN = Text("Only a level with a known win can be shared.", "确认能通关的关卡才能分享。")
_UNREADABLE = Text(
    "That is not a level file, or it is too large.", "这不是关卡文件，或者文件太大。"
)
_FILE_LIMIT = 200_000


class EditorMenu(Screen):
    def __init__(
        self,
        app: App,
        draft: Layout,
        review: Callable[[], Review],
        replace: Callable[[Layout], object],
    ) -> None:
        super().__init__(app)
        self._look = Look(app)
        self._draft = draft
        self._review = review
        self._replace = replace

    def view(self) -> list[Node | None]:
        app, ui, look, review = self.app, self.app.ui, self._look, self._review()
        won = review.puzzle is not None and bool(review.puzzle.solution)
        note = review.words if won else _NEEDS_A_WIN
        cross = [rect(44, 44), look.sprite("close", 17, tint=look.colors["ink"])]
        content = [
            text(_TITLE, 22, y=40, bold=True, fill=look.colors["ink"]),
            ui.tappable("close", CLOSE, 128, 38, app.close_dialog, cross, ["Escape"]),
            text(note, 14, y=80, width=282, lines=2, fill=look.colors["soft-ink"]),
            ui.button("send", _SHARE, 0, 134, self._share if won else None, 282, primary=True),
            ui.button("save", SAVE_FILE, -73, 194, self._save if review.puzzle else None, 136, 46),
            ui.button("open", _OPEN, 73, 194, self._pick, 136, 46),
            ui.button("new", _NEW, 0, 250, lambda: self._use(blank()), 282, 46),
        ]
        return [sheet(app, 298, content)]

    def _share(self) -> None:
        puzzle = self._review().puzzle
        if puzzle is not None:
            self.app.close_dialog()
            captions.share(self.app, puzzle)

    def _save(self) -> None:
        puzzle = self._review().puzzle
        if puzzle is not None:
            level = level_file(self._draft, puzzle.solution, puzzle.proved)
            self.app.device.download("hex-level.json", dumps(level) + "\n")

    def _pick(self) -> None:
        self.app.pick_file(self._open, _UNREADABLE, _FILE_LIMIT)

    def _open(self, file: Json) -> None:
        try:
            level = loads(file["text"].lstrip("\ufeff"))
            if isinstance(level, list) and len(level) == 1:
                level = level[0]
            # Packing moves the level to the middle of the canvas.
            self._use(unpack(pack(read_layout(level))))
        except BadLevel as error:
            self.app.notify(invalid(error))
        except (ValueError, RuntimeError):
            self.app.notify(_UNREADABLE)

    def _use(self, draft: Layout) -> None:
        self.app.close_dialog()
        self._replace(draft)
