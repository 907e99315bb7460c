"""The first screen: choose a mode, and where to play it."""

from minicade.core.layout import column, grid, sized
from minicade.core.scene import Node, group, image, motion, path, rect, text
from minicade.core.text import Text, Words
from minicade.kit.controls import Control, primary_control
from minicade.kit.title import TitlePage

from .base import DEEP, PALE, PAPER, WHITE, chosen_mode, game_of, go, resume, tile
from .map.symbols import DESK, LIST, LOCATE, ORANGE, PURPLE, SYMBOLS
from .modes.mode import Mode
from .practice import PARK_FILE, practice_level
from .wording import COURSES, MY_RUNS, RESULTS, RESUME

_QUICK = Text("Quick start here", "就地开跑")
_PRACTICE = Text("Practise", "屏幕练习")
_EVENT = Text("Event courses", "赛事路线")
_STOPS = (("start", -122, 30), ("control", -50, -26), ("control", 32, 28), ("finish", 120, -20))
_LEGS = "M-106 17-65-14M-34-16 16 18M49 19 102-10"


class Home(TitlePage):
    def logo(self) -> Node:
        drawing = motion(1100, "in_out", delay=200, portion=[0, 1])
        course = [group(SYMBOLS[name], x=x, y=y, scale=1.15) for name, x, y in _STOPS]
        course.append(path(_LEGS, stroke=PURPLE, line_width=3, enter=drawing))
        area = (-155, -66, 310, 132)
        sheet = group([image(PARK_FILE, 620, 620)], clip=area, cache=area)
        flag = [rect(40, 40, fill=WHITE), path("M20-20V20H-20Z", fill=ORANGE)]
        flag.append(rect(40, 40, stroke=DEEP))
        parts = [rect(322, 144, radius=6, fill=PAPER), sheet, group(course)]
        return sized([group(parts + [group(flag, x=140, y=58, rotate=9)], rotate=-2)], 330, 156)

    def lettering(self, width: float) -> Node:
        return text(self.app.title, 46, key="title", width=width, bold=True, fill=WHITE)

    def tagline(self, width: float) -> Node:
        return text(self.app.game.blurb, 15, width=width, fill=PALE)

    def options(self, width: float) -> Node:
        modes = game_of(self.app).modes
        cards = [self._card(mode, (width + 6) / len(modes) - 6) for mode in modes]
        about = text(chosen_mode(self.app).about, 14, width=width, fill=PALE)
        return column(grid(cards, len(modes), gap=6), about, gap=8)

    def main_control(self) -> Control:
        first = self._ways_in()[0]
        return primary_control(first.key, first.label, first.tap, first.symbol)

    def main_note(self) -> Words:
        run = self.app.run
        return game_of(self.app).title_of(run.level) if run is not None and run.unfinished else ""

    def menu(self) -> list[Control]:
        return self._ways_in()[1:] + super().menu()

    def _ways_in(self) -> list[Control]:
        """The likeliest comes first."""
        app, mode, slots = self.app, chosen_mode(self.app), self.app.runs.slots()
        quick = Control("quick", LOCATE, _QUICK, lambda: go(app, "locating", "quick", mode))
        event = bool(app.content["courses"])
        courses = Control("courses", LIST, _EVENT if event else COURSES, lambda: go(app, "courses"))
        going = [Control("last", "play", RESUME, lambda: resume(app, slots[0]))] if slots else []
        return (going + [courses, quick] if event else going + [quick, courses]) + [
            Control("practice", DESK, _PRACTICE, lambda: go(app, "briefing", practice_level(mode))),
            Control("runs", "star", MY_RUNS, lambda: go(app, "runs")),
            Control("lists", "podium", RESULTS, lambda: go(app, "lists")),
        ]

    def _card(self, mode: Mode, width: float) -> Node:
        app, on = self.app, mode is chosen_mode(self.app)

        def choose() -> None:
            app.saves.put("mode", mode.name)

        face = tile(mode.symbol, mode.title, width, 74, on)
        return app.ui.tappable(f"mode-{mode.name}", mode.title, tap=choose, face=face, checked=on)
