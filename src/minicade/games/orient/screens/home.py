"""The first screen: choose a mode, and where to play it."""

from minicade.core.app import App
from minicade.core.labels import SETTINGS
from minicade.core.scene import Node, group, image, linear, motion, path, rect, text
from minicade.core.stage import CENTRE, WIDTH
from minicade.core.text import Text

from ..mode import Mode
from ..presentation.symbols import FOREST, ORANGE, PURPLE
from .base import (
    DESK,
    LIST,
    LOCATE,
    PALE,
    WHITE,
    OrientScreen,
    flag,
    symbol,
)
from .briefing import QuickBriefing
from .library import Library
from .locating import Locating
from .practice import PARK_FILE, practice_level

_QUICK = Text("Quick start here", "就地开跑")
_PRACTICE = Text("Practise at a desk", "在屏幕上练习")
_COURSES = Text("Courses", "路线")
_EVENT = Text("Event courses", "赛事路线")
_LAST = Text("Last run", "上次成绩")
_RESUME = Text("Resume", "继续")
_LOWER_PART = 350
_STOPS = (("start", -128, 30), ("control", -52, -34), ("control", 34, 26), ("finish", 126, -22))
_LEGS = "M-111 16-67-21M-36-23 18 15M52 17 107-12"


class Home(OrientScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._mode = self.game.mode(app.saves.get("mode", ""))

    def view(self) -> list[Node | None]:
        app, ui, stage = self.app, self.ui, self.app.stage
        split = stage.bottom - _LOWER_PART
        modes = self.game.modes
        cards = [self._card(mode, count, len(modes)) for count, mode in enumerate(modes)]
        event = bool(app.content["courses"])
        over = app.run is not None and app.run.state.is_over()
        going = app.run is not None and not over and not app.run.ended
        last = self._resume if over or going else None
        lower = [
            group(cards, y=62),
            text(self._mode.about, 15, x=CENTRE, y=132, width=350, fill=ui.theme.soft_ink),
            ui.button("quick", _QUICK, CENTRE, 184, self._quick, 350, 54, not event, LOCATE),
            ui.button("practice", _PRACTICE, CENTRE, 246, self._practise, 350, 50, symbol=DESK),
            ui.button(
                "courses", _EVENT if event else _COURSES, 105, 306, self._list, 170, 50, event, LIST
            ),
            ui.button("last", _RESUME if going else _LAST, 285, 306, last, 170, 50, symbol="star"),
        ]
        return [
            ui.backdrop(),
            self._picture(split),
            self.band(split - 2, split + 2, ORANGE),
            ui.icon_button(
                "settings", "settings", SETTINGS, WIDTH - 36, stage.top + 36, app.open_settings
            ),
            group(lower, y=split),
        ]

    def _picture(self, bottom: float) -> Node:
        stage, game = self.app.stage, self.game
        side, title_y = max(stage.full_width, 760), stage.top + 62
        shade = linear(0, -110, 0, 110, FOREST, FOREST + "f0", FOREST + "d0", FOREST + "00")
        draw_on = motion(1100, "in_out", delay=200, portion=[0, 1])
        course = [symbol(name, x, y, 1.15) for name, x, y in _STOPS]
        course.append(path(_LEGS, stroke=PURPLE, line_width=3, enter=draw_on))
        course += [
            text(
                str(count),
                19,
                x=x + 4,
                y=y + (30 if y > 0 else -30),
                bold=True,
                fill=PURPLE,
                silent=True,
            )
            for count, (_, x, y) in enumerate(_STOPS[1:3], 1)
        ]
        area = (-stage.margin, 0, stage.full_width, bottom)
        sheet = group([image(PARK_FILE, side, side, x=CENTRE, y=bottom * 0.62)], cache=area)
        layers = [
            sheet,
            self.band(0, title_y - 70, FOREST) if title_y > 70 else None,
            rect(stage.full_width, 220, x=CENTRE, y=title_y + 38, fill=shade),
            flag(44, title_y, 42),
            text(game.title, 38, x=78, y=title_y, align="left", width=240, bold=True, fill=WHITE),
            text(game.blurb, 15, x=23, y=title_y + 44, align="left", width=340, fill=PALE),
            group(course, x=CENTRE, y=(title_y + 110 + bottom) / 2),
        ]
        return group(layers, clip=area)

    def _card(self, mode: Mode, place: int, count: int) -> Node:
        theme, on, step = self.ui.theme, mode is self._mode, 358 / count
        edge = theme.accent if on else "#1d2f2622"
        face = [
            rect(step - 8, 86, radius=12, fill=theme.panel, stroke=edge, line_width=3 if on else 1),
            symbol(mode.symbol, 0, -13, 1.45 if on else 1.2),
            text(mode.title, 14, y=25, width=step - 16, bold=on, fill=theme.ink),
        ]
        x = 16 + step * (place + 0.5)
        return self.ui.tappable(
            f"mode-{mode.name}", mode.title, x, 0, lambda: self._choose(mode), face, checked=on
        )

    def _choose(self, mode: Mode) -> None:
        self._mode = mode
        self.app.saves.put("mode", mode.name)

    def _quick(self) -> None:
        app, mode = self.app, self._mode
        app.go(Locating(app, lambda lat, lon: QuickBriefing(app, mode, lat, lon)))

    def _practise(self) -> None:
        self.app.go(self.game.briefing(self.app, practice_level(self._mode)))

    def _list(self) -> None:
        self.app.go(Library(self.app, self._mode))

    def _resume(self) -> None:
        if self.app.run is not None:
            self.app.go(self.game.resume(self.app, self.app.run))
