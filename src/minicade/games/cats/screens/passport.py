"""The passport: a page for each city, with its cat and, once that is found, its stamp."""

from minicade.core.labels import STARS_EARNED
from minicade.core.layout import column, grid, placed, row, scrolling, size_of, sized
from minicade.core.scene import Node, circle, group, image, path, rect, text
from minicade.core.text import Words
from minicade.core.theme import mix

from .. import words
from ..rules.deal import STORY_LEVELS
from ..world import City
from .look import CROWN, GOLD, PAW, THEME, heading, note
from .page import CatsPage

_COVER = "#7d2334"
_PAPER = "#fdf4df"
_PAGE = 156
_CORNERS = (48, 12, 30)  # each city's stamp has another outline


def stamp(city: City, number: int) -> Node:
    """A rubber stamp in the city's ink, about 100 wide."""
    ink, corner = mix(city.colour, "#201030", 0.22), _CORNERS[number % len(_CORNERS)]
    picture = city.silhouette and image(city.silhouette, 46, 46, y=-13, tint=ink)
    parts = [
        rect(96, 96, radius=corner, stroke=ink, line_width=3.5),
        rect(85, 85, radius=corner - 5, stroke=ink, line_width=1.4, dash=[1, 4]),
        picture or path(PAW, y=-12, scale=1.8, fill=ink),
        text(city.name, 15, y=22, width=64, bold=True, fill=ink),
    ]
    return group(parts, rotate=(number * 11 + 3) % 29 - 14, alpha=0.88, silent=True)


class PassportScreen(CatsPage):
    def title(self) -> Words:
        return words.PASSPORT

    def title_ink(self) -> str:
        return "#ffe7ad"

    def backdrop(self) -> Node:
        return self.app.ui.backdrop(_COVER)

    def body(self, width: float, height: float) -> Node:
        pages = [self._page(city, number) for number, city in enumerate(self.world.cities)]
        content = column(self._holder(), grid(pages, columns=2, gap=10))
        across, down = [side + 32 for side in size_of(content)]
        paper = [
            rect(across, down, y=5, radius=16, fill="#d9c9a3"),
            rect(across, down, radius=16, fill=_PAPER),
        ]
        return scrolling(sized(paper + [content], across, max(height, down + 20)), width, height)

    def _holder(self) -> Node:
        found = [self.progress.has_cat(city) for city in self.world.cities]
        stars = self.routes.campaign.all_stars()
        photo = group([rect(76, 84, radius=8, fill="#bfe6f7"), image("mascot", 74, 74, y=3)])
        lines = column(
            heading(words.TRAVELLER, 21, 220, _COVER),
            note(words.CATS_FOUND.format(found=sum(found), total=len(found)), 220),
            note(STARS_EARNED.format(earned=sum(stars), most=3 * len(stars)), 220),
            gap=2,
        )
        return row(photo, lines)

    def _page(self, city: City, number: int) -> Node:
        wins, challenges = self.progress.wins(city), self.progress.stars(city)[STORY_LEVELS:]
        found = wins == STORY_LEVELS
        face = [rect(_PAGE, _PAGE, radius=10, fill="#f7e9c8", stroke="#e2cfa2", line_width=1.5)]
        if found:
            face.append(placed(stamp(city, number), 22, -23))
            face.append(image(city.cat_file, 62, 62, x=-45, y=22))
        else:
            face.append(circle(44, x=20, y=-22, stroke="#cdb684", line_width=2, dash=[5, 7]))
            face.append(text(f"{wins}/{STORY_LEVELS}", 20, x=22, y=-24, bold=True, fill="#a88f5c"))
            face.append(image(city.cat_file, 62, 62, x=-45, y=22, tint="#dcc898"))
        if challenges and all(challenges):
            face.append(path(CROWN, x=-56, y=-54, scale=1.3, fill=GOLD, stroke=THEME.ink))
        name = (words.CAT_OF if found else words.UNKNOWN_CAT).format(
            cat=city.cat_name, city=city.name
        )
        face.append(text(name, 13, y=62, width=_PAGE - 12, fill=THEME.ink))
        if not found:
            return group(face, key="cat-" + city.id)
        return self.app.ui.tappable(
            "cat-" + city.id, name, tap=lambda: self.routes.visit("postcard", city), face=face
        )
