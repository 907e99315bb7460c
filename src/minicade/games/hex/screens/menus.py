"""The title, the map, the daily's calendar and the ending."""

from minicade.core.hexgrid import DIRECTIONS, centre
from minicade.core.icons import icon
from minicade.core.layout import column, fit, size_of, sized
from minicade.core.scene import Node, group, motion, path, rect, text
from minicade.core.text import Text, Words
from minicade.core.theme import mix
from minicade.kit.daily import DailyScreen
from minicade.kit.ending import EndingScreen
from minicade.kit.level import Level
from minicade.kit.level_map import LevelMap
from minicade.kit.title import TitleScreen

from .. import words
from ..campaign import CHAPTER_LENGTH
from ..rules.board import COLORS
from .drawing.look import WHITE, Look
from .drawing.projection import rounded_hexagon
from .drawing.tiles import still_board

_LOGO = "__ooo/_oroo/ooooo/ooso_/ooo__:12630f22k32413c"
_LETTER = 38  # the radius of a letter's tile
_MAP_ROW = 92  # the height of each row of four on the kit's map
_BUTTON = rounded_hexagon(34)

_FINISHED = Text("Every trail is clear!", "条条小径都通了！")


class HexTitle(TitleScreen):
    def logo(self) -> Node:
        return self.memo.get("logo", (), lambda: still_board(Look(self.app), _LOGO, 200, 200))

    def lettering(self, width: float) -> Node:
        """The name is spelt in tiles, unless a project has given the game another."""
        if self.app.title != words.TITLE:
            return super().lettering(width)
        first, *rest = self.app.say(words.TITLE).upper().split()
        ink = self.app.ui.theme.ink
        under = text(rest[0], 46, bold=True, fill=ink) if rest else None
        name = column(fit(self._tiles(first), width, 130, 1.25), under, gap=0)
        return group([name], key="title").on(words.TITLE)

    def _tiles(self, letters: str) -> Node:
        look, tiles = Look(self.app), []
        for place, letter in enumerate(letters):
            x = (place - (len(letters) - 1) / 2) * 1.54 * _LETTER
            y = (place % 2 - 0.5) * 0.89 * _LETTER
            face = [
                look.sprite("tile-" + COLORS[place % len(COLORS)], 2 * _LETTER),
                text(letter, 42, y=1, bold=True, fill=WHITE),
            ]
            slide_in = motion(420, "back", 90 * place, y=[y - 60, None], alpha=[0, None])
            tiles.append(group(face, x=x, y=y, enter=slide_in))
        return sized(tiles, (1.54 * len(letters) + 0.5) * _LETTER, 2.9 * _LETTER)


class HexMap(LevelMap):
    def chapter_colour(self, chapter: int) -> str:
        return Look(self.app, chapter).colors["accent"]

    def chapter_heading(self, chapter: int, levels: list[Level], stars: int) -> Node | None:
        """It brings a field of the chapter's ground, which reaches down under its levels."""
        heading = super().chapter_heading(chapter, levels, stars) or group([])
        width, height = size_of(heading)
        depth = (len(levels) + 3) // 4 * _MAP_ROW + 14
        ground = Look(self.app, chapter).colors["ground"]
        field = rect(width + 16, height + depth + 4, y=depth / 2 - 6, radius=28, fill=ground)
        return sized([field, heading], width, height)

    def level_face(self, level: Level, stars: int, is_open: bool, colour: str) -> list[Node | None]:
        colors = Look(self.app, (int(level.id) - 1) // CHAPTER_LENGTH).colors
        if not is_open:
            lock = icon("lock", mix(colors["cell"], colors["ink"], 0.5), size=18)
            return [path(_BUTTON, scale=0.85, fill=colors["cell"]), lock]
        return [
            path(_BUTTON, fill=colour if stars else colors["panel"], stroke=colour, line_width=3),
            text(level.id, 24, width=48, bold=True, fill=colors["on-accent" if stars else "ink"]),
            self.app.ui.stars(stars, y=42, size=18) if stars else None,
        ]


class HexDaily(DailyScreen):
    def banner(self) -> Node:
        board = self.routes.campaign.daily(self.app.today).data
        return self.memo.get("banner", board, lambda: still_board(Look(self.app), board, 300, 170))


class HexEnding(EndingScreen):
    def headline(self) -> Words:
        return _FINISHED

    def picture(self) -> Node:
        """A star, with a tile for each chapter round it."""
        app = self.app
        cells = [app.ui.icon("star", Look(app).colors["star"], size=66)]
        for place, (q, r) in enumerate(DIRECTIONS):
            x, y = centre(q, r, 46)
            colors = Look(app, place).colors
            arrow = group([app.ui.icon("arrow", colors["on-accent"], size=40)], rotate=60 * place)
            face = [path(_BUTTON, scale=1.3, fill=colors["accent"]), arrow]
            pop = motion(360, "back", 200 + 110 * place, scale=[0, None])
            cells.append(group(face, x=x, y=y, enter=pop))
        return sized(cells, 230, 240)
