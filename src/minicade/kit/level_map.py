"""The levels as a winding road, chapter by chapter, with their locks and stars."""

from minicade.core.icons import STAR, icon
from minicade.core.labels import LEVELS, LOCKED_NAME, STARS_EARNED
from minicade.core.layout import Flexible, column, placed, row, scrolling, size_of, sized
from minicade.core.scene import Node, circle, group, motion, path, rect, repeated, text
from minicade.core.text import Text, Words
from minicade.core.theme import ink_on, mix
from minicade.kit.level import Level
from minicade.kit.routed_page import RoutedPage

_WIDTH = 350
_COLUMNS = 4
_ACROSS, _DOWN = 80, 92
_GAP = 10
_BECKON = motion(1400, "in_out", scale=[1, 1.08, 1])

_WON = Text("{name}, {stars} of 3 stars", "{name}，{stars} 星")


class LevelMap(RoutedPage):
    """A level's button has the key `level-ID`."""

    def title(self) -> Words:
        return LEVELS

    def subtitle(self) -> Words:
        stars = [self.routes.campaign.stars(level) for level in self.levels()]
        return STARS_EARNED.format(earned=sum(stars), most=3 * len(stars))

    def levels(self) -> list[Level]:
        """Those of the campaign that this map shows."""
        return self.routes.campaign.levels

    def chapter_colour(self, chapter: int) -> str:
        return self.app.ui.theme.accent

    def chapter_heading(self, chapter: int, levels: list[Level], stars: int) -> Node | None:
        theme, name = self.app.ui.theme, levels[0].chapter
        if not name:
            return None
        heading = row(
            rect(6, 24, radius=3, fill=self.chapter_colour(chapter)),
            Flexible(lambda w, h: text(name, 18, width=w, align="left", bold=True, fill=theme.ink)),
            path(STAR, scale=0.75, fill="#ffc531", stroke="#d98a00", line_width=1.6),
            text(f"{stars}/{3 * len(levels)}", 14, fill=theme.soft_ink),
            gap=8,
            width=_WIDTH - 32,
        )
        return group([self.app.ui.panel(_WIDTH, 48), heading])

    def level_face(self, level: Level, stars: int, is_open: bool, colour: str) -> list[Node | None]:
        """About 64 wide, with room for stars beneath. Its first node takes the taps."""
        theme, number = self.app.ui.theme, str(self.routes.campaign.number(level))
        if not is_open:
            disc = circle(26, fill=mix(theme.ground, theme.ink, 0.14))
            return [disc, icon("lock", mix(theme.ground, theme.ink, 0.5), size=20)]
        return [
            circle(30, y=4, fill=mix(colour, "#000000", 0.3)),
            circle(30, fill=colour if stars else theme.panel, stroke=colour, line_width=3),
            text(number, 23, width=48, bold=True, fill=ink_on(colour) if stars else theme.ink),
            self.app.ui.stars(stars, y=38, size=19) if stars else None,
        ]

    def body(self, width: float, height: float) -> Node:
        campaign = self.routes.campaign
        stars = campaign.all_stars()
        inputs = (stars, campaign.open_levels(stars), width, height, self.app.ui.theme)
        return self.memo.get("map", inputs, lambda: self._map(inputs[0], inputs[1], width, height))

    def _map(self, stars: list[int], is_open: list[bool], width: float, height: float) -> Node:
        campaign, parts = self.routes.campaign, []
        current = self.routes.unfinished()
        if current is None or current.kind != "level":
            current = campaign.next_level()
        current_y = 0.0
        for chapter, levels in enumerate(_chapters(self.levels())):
            places = [campaign.number(level) - 1 for level in levels]
            heading = self.chapter_heading(chapter, levels, sum([stars[at] for at in places]))
            parts += [heading] if heading else []
            colour, buttons = self.chapter_colour(chapter), []
            for step, (level, at) in enumerate(zip(levels, places)):
                button = self._button(level, stars[at], is_open[at], colour)
                if level is current:
                    button.props["play"] = repeated(_BECKON, 2)
                    above = sum([size_of(part)[1] + _GAP for part in parts])
                    current_y = above + (step // _COLUMNS + 0.5) * _DOWN
                buttons.append(button)
            parts.append(self._road(buttons, sum([is_open[at] for at in places]), colour))
        whole = column(*parts, gap=_GAP)
        return scrolling(whole, width, height, current_y - size_of(whole)[1] / 2, "levels")

    def _button(self, level: Level, stars: int, is_open: bool, colour: str) -> Node:
        name, key = self.routes.campaign.title(level), "level-" + level.id.replace("/", " ")
        face = self.level_face(level, stars, is_open, colour)
        if not is_open:
            return group(face, key=key, disabled=True).on(LOCKED_NAME.format(name=name))
        label = _WON.format(name=name, stars=stars) if stars else name
        return self.app.ui.tappable(key, label, tap=lambda: self.routes.play(level), face=face)

    def _road(self, buttons: list[Node], reached: int, colour: str) -> Node:
        """Rows run left and right in turn, joined by bends."""
        theme, rows = self.app.ui.theme, (len(buttons) + _COLUMNS - 1) // _COLUMNS
        legs, nodes = [], []
        for step, button in enumerate(buttons):
            line, seat = step // _COLUMNS, step % _COLUMNS
            way = -1 if line % 2 else 1
            x = way * (seat - (min(_COLUMNS, len(buttons)) - 1) / 2) * _ACROSS
            y = (line - (rows - 1) / 2) * _DOWN - 4
            bend = f"A{_DOWN / 2} {_DOWN / 2} 0 0 {line % 2} "
            legs.append(("M" if step == 0 else "L" if seat else bend) + f"{x} {y}")
            nodes.append(placed(button, x, y))
        ahead = mix(theme.ground, theme.ink, 0.2)
        road: list[Node | None] = [
            path("".join(legs), stroke=ahead, line_width=5, dash=[1, 11]),
            path("".join(legs[:reached]), stroke=colour, line_width=7) if reached > 1 else None,
        ]
        return sized([group(road), group(nodes)], _WIDTH, rows * _DOWN + 8)


def _chapters(levels: list[Level]) -> list[list[Level]]:
    """A level that names no chapter belongs to the one before it."""
    chapters: list[list[Level]] = []
    for level in levels:
        if not chapters or (level.chapter and level.chapter != chapters[-1][0].chapter):
            chapters.append([])
        chapters[-1].append(level)
    return chapters
