"""The kit's menus, in Pond's look."""

from minicade.core.layout import fit, sized
from minicade.core.scene import Node, circle, linear, path, text
from minicade.core.text import Text, Words
from minicade.kit.controls import Control
from minicade.kit.daily import DailyScreen
from minicade.kit.ending import EndingScreen
from minicade.kit.level import Level
from minicade.kit.level_map import LevelMap
from minicade.kit.title import TitleScreen

from ..campaign import SANDBOX, name_of
from ..wording.names import CODEX, PAST_PONDS
from .drawing.board import starting_pond
from .drawing.cover import cover
from .drawing.glyphs import CHART, TOOL_GLYPHS
from .drawing.look import CREAM, GOLD, INK
from .drawing.sky import shore

_CHAPTER_COLOURS = ["#8fce6a", "#6cc0d8", "#f0a860"]
_LILY_PAD = "M0 0 16-19A25 25 0 1 1 7-24Z"
_RIPPLE = "M-66 0q11-8 22 0t22 0 22 0 22 0 22 0 22 0"
_ALL_WON = Text("Every pond is alive", "每片池塘都活了")
_ONWARD = Text("The sandbox has a hundred days more.", "沙盒里还有一百天在等你。")


class PondTitle(TitleScreen):
    def logo(self) -> Node:
        return self.memo.get("logo", None, cover)

    def lettering(self, width: float) -> Node:
        fill, glow = linear(0, -26, 0, 30, CREAM, GOLD), ("#00000080", 8, 3)
        word = text(self.app.title, 76, key="title", width=width, bold=True, fill=fill, shadow=glow)
        ripple = path(_RIPPLE, y=42, stroke="#6cc0d8", line_width=3)
        return sized([word, ripple], width, 100)

    def menu(self) -> list[Control]:
        routes, app, controls = self.routes, self.app, super().menu()
        own = [
            Control("sandbox", TOOL_GLYPHS["spore"], SANDBOX, lambda: routes.go("sandbox")),
            Control("codex", "book", CODEX, lambda: routes.go("codex")),
        ]
        past = Control("past", CHART, PAST_PONDS, lambda: app.open_dialog(routes.screen("past")))
        return controls[:2] + own + [past][: len(app.saves.names("past."))] + controls[2:]


class PondMap(LevelMap):
    def backdrop(self) -> Node:
        return shore(self.app, "summer")

    def below(self, width: float) -> list[Node | None]:
        fits = self.app.stage.wide or self.app.stage.height > 800
        return [fit(self.memo.get("cover", None, cover), width, 180)] if fits else []

    def chapter_colour(self, chapter: int) -> str:
        return _CHAPTER_COLOURS[chapter % len(_CHAPTER_COLOURS)]

    def level_face(self, level: Level, stars: int, is_open: bool, colour: str) -> list[Node | None]:
        number, fill = str(self.routes.campaign.number(level)), colour if stars else "#2f503b"
        return [
            circle(34),
            path(_LILY_PAD, fill=fill, stroke=colour, line_width=2),
            text(number, 22, y=6, bold=True, fill=INK if stars else CREAM),
            text(name_of(level), 11, y=28, valign="top", width=74, lines=2, fill=CREAM),
            self.app.ui.stars(stars, y=-25, size=15) if stars else None,
        ]


class PondDaily(DailyScreen):
    def banner(self) -> Node:
        level = self.routes.campaign.daily(self.app.today)
        return self.memo.get("banner", level.id, lambda: fit(starting_pond(level.data), 300, 210))


class PondEnding(EndingScreen):
    def picture(self) -> Node:
        return self.memo.get("picture", None, cover)

    def headline(self) -> Words:
        return _ALL_WON

    def lines(self) -> list[Words]:
        return super().lines() + [_ONWARD]
