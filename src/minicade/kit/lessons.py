"""Teach by playing: point at what to tap, and explain each thing once, when it first helps."""

from minicade.core.app import App
from minicade.core.dialogs import OK, SHEET_WIDTH, column_sheet
from minicade.core.layout import fit
from minicade.core.scene import Node, circle, group, motion, path, repeated, text
from minicade.core.screen import Screen
from minicade.core.text import Words

_HAND = (
    "M-4 4a4.5 4.5 0 0 1 9 0V15a4 4 0 0 1 8 1 4 4 0 0 1 7.5 1.5 4 4 0 0 1 7 3V30"
    "C27.5 39 22 44 14 44H9C4 44 1 42-2 38L-12 25a4 4 0 0 1 6-5L-4 23Z"
)
_RIPPLE = motion(900, scale=[0.5, 1.5], alpha=[0.9, 0])
_TAPPING = motion(900, "in_out", y=[2, 10, 2])


def pointer(x: float = 0, y: float = 0) -> Node:
    """A hand that points at a spot. It takes no taps."""
    place = round(x) * 4096 + round(y)  # it taps again wherever it goes
    ring = circle(18, stroke="#ffffff", line_width=4, play=repeated(_RIPPLE, 3, place))
    taps = repeated(_TAPPING, 3, place)
    hand = path(_HAND, y=2, fill="#ffffff", stroke="#2d2a32", line_width=2.2, play=taps)
    return group([ring, hand], key="pointer", x=x, y=y, tween=220, silent=True)


def caption(app: App, words: Words, width: float, ink: str | None = None) -> Node:
    """Words that keep their room when there are none, so that the board does not jump."""
    lines, fill = 2 if width > 300 else 4, ink or app.ui.theme.ink
    return text(words, 15, key="caption", width=width, lines=lines, fill=fill)


def has_learnt(app: App, lesson: str) -> bool:
    """Whether this player is done with the lesson."""
    return bool(app.saves.get("lesson." + lesson))


def note_learnt(app: App, lesson: str) -> None:
    """Keep the lesson from being shown again."""
    app.saves.put("lesson." + lesson, True)


def teach(app: App, lesson: str, title: Words, words: Words, picture: Node | None = None) -> None:
    """Explain something in a dialog, unless this player has read it."""
    if not has_learnt(app, lesson):
        app.open_dialog(LessonDialog(app, lesson, title, words, picture))


class LessonDialog(Screen):
    def __init__(
        self, app: App, lesson: str, title: Words, words: Words, picture: Node | None
    ) -> None:
        super().__init__(app)
        self._lesson, self._title, self._words, self._picture = lesson, title, words, picture

    def view(self) -> list[Node | None]:
        app, ink = self.app, self.app.ui.theme.ink
        return [
            column_sheet(
                app,
                self._picture and fit(self._picture, SHEET_WIDTH, 160),
                text(self._title, 22, width=SHEET_WIDTH, bold=True, fill=ink),
                text(self._words, 16, width=SHEET_WIDTH, lines=3, fill=ink),
                app.ui.button("ok", OK, tap=self._close, primary=True, keys=["Escape"]),
            )
        ]

    def _close(self) -> None:
        note_learnt(self.app, self._lesson)
        self.app.close_dialog()
