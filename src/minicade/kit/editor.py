"""The frame of a level editor: named drafts, undo, a verdict, test play, sharing and files."""

from collections.abc import Generator

from minicade.core import labels
from minicade.core.app import App
from minicade.core.json_text import dumps, loads
from minicade.core.rules import InvalidLevel, Json
from minicade.core.scene import Handler, Node
from minicade.core.text import Text, Words
from minicade.kit.controls import Control
from minicade.kit.drafts import Drafts
from minicade.kit.drafts_dialog import DRAFTS, DraftsDialog
from minicade.kit.lessons import caption
from minicade.kit.level import Level
from minicade.kit.page import Page
from minicade.kit.review import Review, reason_of, review_by_search
from minicade.kit.routes import Routes
from minicade.kit.sharing import id_of

_LEVEL_FILE = "minicade-level"

_CHECKING = Text("Checking…", "正在检查……")
_NEW = Text("New", "新建")
_OPEN = Text("Open file", "打开文件")
_NOT_OPENED = Text("{file} cannot be opened: {cause}", "无法打开 {file}：{cause}")
_NOT_A_LEVEL = Text("it is no level of this game.", "它不是本游戏的关卡。")


class EditorPage(Page):
    """Write `blank`, `test_play`, `share`, and a `body` that draws `draft` and calls `edit`."""

    record_prefix = "draft"
    file_limit = 256_000

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.drafts = Drafts(app.saves, self.record_prefix)
        self.draft: Json = None  # never change it in place: give `edit` a new one
        self.review = Review(_CHECKING)
        self._record, self._stored = "", ""

    def blank(self) -> Json:
        raise NotImplementedError

    def test_play(self, level: Level) -> None:
        raise NotImplementedError

    def share(self, level: Level) -> None:
        raise NotImplementedError

    def on_draft(self) -> None:
        """`draft` has changed, by an edit, an undo or the opening of another."""

    def judge(self, draft: Json) -> Generator[None, None, Review]:
        """Long work. Unless a game has its own solver, it searches by the rules."""
        return review_by_search(self.app.game.rules, draft)

    def file_data(self, level: Level) -> Json:
        """What Save file writes: a level file, ready for the game's `content/levels/`."""
        file = {"format": _LEVEL_FILE, "version": 1, "id": id_of(level.data), "level": level.data}
        proof = {"par": level.par, "solution": level.solution}
        return file | {name: value for name, value in proof.items() if value}

    def draft_from(self, file: Json) -> Json:
        """The draft in a file's JSON. Raises `InvalidLevel`."""
        wrapped = isinstance(file, dict) and file.get("format") == _LEVEL_FILE
        data = file["level"] if wrapped else file
        self.app.game.rules.start(data)
        return data

    def edit(self, draft: Json) -> None:
        if draft != self.draft:
            self.drafts.edit(self._record, draft)
            self._follow_saves()

    def title(self) -> Words:
        return labels.EDITOR

    def subtitle(self) -> Words:
        return self.drafts.name(self._record)

    def above(self, width: float) -> list[Node | None]:
        return [caption(self.app, self.review.words, width, self.title_ink())]

    def controls(self) -> list[Control]:
        app, drafts, level = self.app, self.drafts, self.review.level
        undo = (lambda: drafts.undo(self._record)) if drafts.can_undo() else None
        test: Handler | None = (lambda: self.test_play(level)) if level else None
        share = (lambda: self.share(level)) if level and self.review.winnable else None
        menu = DraftsDialog(app, drafts, self._file_controls)
        return [
            Control("drafts", "folder", DRAFTS, lambda: app.open_dialog(menu)),
            Control("undo", "undo", labels.UNDO, undo, ["z"]),
            Control("test", "play", labels.TEST_PLAY, test, primary=True),
            Control("share", "share", labels.SHARE, share),
        ]

    def view(self) -> list[Node | None]:
        self._follow_saves()
        return super().view()

    def _follow_saves(self) -> None:
        """The record is the truth, whether this page, its dialog or another tab wrote it."""
        app = self.app
        record = self.drafts.current() or self.drafts.add(self.blank(), app.now)
        if (record, app.saves.records[record]) != (self._record, self._stored):
            self._record, self._stored = record, app.saves.records[record]
            self.draft, self.review = app.saves.get(record), Review(_CHECKING)
            self.on_draft()
            app.start_work(self.judge(self.draft), self._judged)

    def _judged(self, review: Review) -> None:
        self.review = review
        self.app.effects.announce(review.words)

    def _file_controls(self) -> list[Control]:
        app, level = self.app, self.review.level

        def pick() -> None:
            app.pick_file(self._open_file, labels.UNREADABLE_FILE, self.file_limit)

        save = (lambda: self._save_file(level)) if level else None
        return [
            Control("new", "plus", _NEW, lambda: self._begin(self.blank())),
            Control("open", "folder", _OPEN, pick),
            Control("save", "download", labels.SAVE_FILE, save),
        ]

    def _save_file(self, level: Level) -> None:
        name = self.app.game.id + "-level.json"
        self.app.device.download(name, dumps(self.file_data(level)) + "\n")

    def _begin(self, draft: Json) -> str:
        self.app.close_dialog()
        return self.drafts.add(draft, self.app.now)

    def _open_file(self, file: Json) -> None:
        try:
            draft = self.draft_from(loads(file["text"].lstrip("\ufeff")))
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            cause = reason_of(error) if isinstance(error, InvalidLevel) else _NOT_A_LEVEL
            self.app.notify(_NOT_OPENED.format(file=file["name"], cause=cause))
        else:
            self.drafts.rename(self._begin(draft), file["name"].rsplit(".", 1)[0])


class EditorScreen(EditorPage):
    """The editor of a `LevelGame`. Write `blank` and `body`."""

    def __init__(self, routes: Routes) -> None:
        super().__init__(routes.app)
        self.routes = routes

    def backdrop(self) -> Node:
        return self.routes.backdrop()

    def test_play(self, level: Level) -> None:
        self.routes.restart(level)

    def share(self, level: Level) -> None:
        self.routes.share(level, self.routes.campaign.start_data(level))
