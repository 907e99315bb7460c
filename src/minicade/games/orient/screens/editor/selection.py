"""What the editor's parts share: the course, the selected object and the tool."""

from collections.abc import Callable

from minicade.core.app import App
from minicade.core.checks import BadLevel
from minicade.core.rules import Json
from minicade.core.text import Text

from ...rules.draft import Draft
from ..base import game_of
from ..modes.mode import Mode

_LOCKED = Text(
    "The course is locked. Unlock it under Course.", "路线已锁定，请先在「路线设置」里解锁。"
)


class Selection:
    def __init__(self, app: App, store: Callable[[Json], object]) -> None:
        self.app = app
        self.code: str | None = None  # of the selected object
        self.linking = False  # picking what the selected trigger reveals
        self.tool = "start"
        self._store = store

    def follow(self, level: Json) -> None:
        """The stored course has changed."""
        self.draft = Draft(level)
        self.mode: Mode = game_of(self.app).mode(level["mode"])
        if self.draft.find(self.code) is None:
            self.code, self.linking = None, False
        if not level["objects"] or self.tool not in self.mode.kinds:
            self.tool = self.mode.kinds[1 if level["objects"] else 0]

    def change(self, act: Callable[[Draft], object]) -> None:
        """Store a change, unless it would break the course."""
        draft = Draft(self.draft.level)
        try:
            act(draft)
            draft.check()
            if self.draft.level.get("locked") and draft.level.get("locked"):
                raise BadLevel(_LOCKED)
        except BadLevel as error:
            self.app.toast(error.reason)
        else:
            self._store(draft.level)
