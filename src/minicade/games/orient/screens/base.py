"""What the screens share."""

from typing import Any, cast

from minicade.core.app import App
from minicade.core.game import Game
from minicade.core.layout import column, size_of, sized
from minicade.core.rules import Json
from minicade.core.scene import Node, group, rect, text
from minicade.core.screen import Screen
from minicade.core.text import Words
from minicade.kit.page import Page

from ..rules.book import OrientRules
from .map.symbols import ORANGE, SYMBOLS
from .modes.mode import Mode

WHITE = "#ffffff"
PALE = "#c6dccd"
DEEP = "#16392b"
DARK_RED = "#7a2e24"
PAPER = "#fffdf6"
INK = "#1d2f26"
SOFT_INK = "#5a665e"


class OrientGame(Game):
    """The game as its screens know it. They open each other by name, so none imports another."""

    rules: OrientRules
    modes: list[Mode]

    def screen(self, app: App, name: str, *arguments: Any) -> Screen:
        raise NotImplementedError

    def mode(self, name: str) -> Mode:
        """The mode of that name, or else the first."""
        return ([mode for mode in self.modes if mode.name == name] + self.modes)[0]

    def title_of(self, level: Json) -> Words:
        return level.get("name") or self.mode(level["mode"]).title


def game_of(app: App) -> OrientGame:
    return cast("OrientGame", app.game)


def chosen_mode(app: App) -> Mode:
    return game_of(app).mode(app.saves.get("mode", ""))


def go(app: App, screen: str, *arguments: Any) -> None:
    app.go(game_of(app).screen(app, screen, *arguments))


def resume(app: App, slot: str) -> None:
    run = app.runs.resume(slot)
    if run is not None:
        app.go(app.game.resume(app, run))


class OrientPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.game, self.ui = game_of(app), app.ui

    def title_ink(self) -> str:
        return WHITE


def symbol(name: str, scale: float = 1) -> Node:
    """A map symbol on the stage."""
    return group([sized(SYMBOLS[name], 32, 32)], scale=scale)


def card(content: Node, width: float, fill: str = PAPER, padding: float = 8) -> Node:
    height = size_of(content)[1] + 2 * padding
    return sized([rect(width, height, radius=12, fill=fill), content], width, height)


def tile(name: str, label: Words, width: float, height: float, on: bool) -> list[Node | None]:
    """The face of a mode or a tool to choose: a symbol above a label, in sizes for its height."""
    words = text(label, height // 5, width=width - 6, bold=on, fill=INK)
    return [
        rect(width, height, radius=12, fill=PAPER if on else PALE),
        rect(width, height, radius=12, stroke=ORANGE, line_width=3.5) if on else None,
        column(symbol(name, height / 62), words, gap=2),
    ]


def notice(app: App, words: Words, width: float, fill: str = DEEP) -> Node:
    return card(paragraph(app, words, 14, width - 24, WHITE), width, fill)


def plain(words: Words, size: float, ink: str = INK, **style: Any) -> Node:
    """Bold, in the device's font, so that a list of names and figures is all in one face."""
    return text(words, size, bold=True, display=False, fill=ink, **style)


def paragraph(
    app: App, words: Words, size: float, width: float, ink: str = INK, **style: Any
) -> Node:
    """Text with as many lines as it needs."""
    ems = sum([0.58 if ord(letter) < 0x2E80 else 1.05 for letter in app.say(words)])
    lines = int(ems * size / width) + 1
    return text(words, size, width=width, lines=lines, fill=ink, display=False, **style)
