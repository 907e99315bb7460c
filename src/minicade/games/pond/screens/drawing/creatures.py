"""A species' icon is one of four bases, with a badge for each trait."""

from minicade.core.icons import icon
from minicade.core.scene import Node, circle, group, path, text
from minicade.core.theme import mix

from ...rules.species import ANIMAL, FUNGUS, PLANT
from ...rules.state import Remnant
from .glyphs import BADGES
from .look import INK

_BODY_COLOURS = ["#2f8f4b", "#f08a3a", "#d8506f", "#1fa08f"]
_BADGE_PLACES = [(14, 12), (-14, 12), (0, 18), (17, -2), (-17, -2)]

_drawn: dict[str, Node] = {}


def _inked(outline: str, fill: str) -> Node:
    return path(outline, fill=fill, stroke=INK, line_width=1.4)


def _base(kind: int, colour: str) -> list[Node]:
    if kind == PLANT:
        return [
            _inked(
                "M0 14C-11 12-17 3-16-7-7-5-1 3 0 14ZM0 14C11 12 17 3 16-7 7-5 1 3 0 14Z", colour
            ),
            _inked("M0 14C-6 5-5-3 0-9 5-3 6 5 0 14Z", mix(colour, "#e4f7a0", 0.35)),
            _inked("M0-7C-5-9-4-18 0-20 4-18 5-9 0-7Z", "#f8e08a"),
        ]
    if kind == ANIMAL:
        return [
            _inked("M-9 7l-4 7h6l2-5M5 8l2 6h6l-3-8", mix(colour, INK, 0.2)),
            _inked("M16-3C16 7 8 11-2 11-14 11-21 2-16-11-14-3-10-1-5-3-5-17 16-17 16-3Z", colour),
            path("M1.5-6.5v1.5M10-6.5v1.5", stroke=INK, line_width=3),
            path("M3 0q3 3 6 0", stroke=INK, line_width=1.3),
        ]
    if kind == FUNGUS:
        return [
            _inked("M-4 0C-4 6-7 10-6 13-3 16 3 16 6 13 7 10 4 6 4 0Z", "#fbf1d8"),
            _inked("M-16 0C-16-21 16-21 16 0 9 5-9 5-16 0Z", colour),
            path("M-8-4h.5M0-10h1M7-3h.5", stroke="#fff6e6", line_width=4.4),
        ]
    return [
        _inked(
            "M-15 2a10 10 0 0 1 9-11 8.5 8.5 0 1 1 15 5 8.5 8.5 0 0 1-6 15A11 11 0 0 1-15 2Z",
            colour,
        ),
        path("M-6 2h.1M2-11h.1M7 4h.1", stroke="#c8f7d9", line_width=5),
    ]


def badge(trait: str, x: float = 0, y: float = 0, radius: float = 6.6) -> Node:
    colour, glyph = BADGES[trait]
    disc = circle(radius, fill=colour, stroke=INK, line_width=1)
    mark = icon(glyph, INK, size=radius * 1.6)
    mark.props["line_width"] = 3
    return group([disc, mark], x=x, y=y)


def species_art(kind: int, traits: list[str]) -> Node:
    """About 40 units across. Each trait also tints the body, so that families stand apart."""
    name = str(kind) + " ".join(traits)
    if name not in _drawn:
        colour = _BODY_COLOURS[kind]
        for trait in traits:
            colour = mix(colour, BADGES[trait][0], 0.16)
        badges = [badge(trait, x, y) for trait, (x, y) in zip(traits, _BADGE_PLACES)]
        _drawn[name] = group(_base(kind, colour) + badges, cache=(-26, -24, 52, 52))
    return _drawn[name]


SPORE = group(
    [
        path("M0-4V-14M-3-3-9-11M3-3 9-11", stroke=INK, line_width=1.3),
        path("M0-14h.1M-9-11h.1M9-11h.1", stroke="#fffbe9", line_width=4.5),
        circle(7, y=3, fill="#fbe9a9", stroke=INK, line_width=1.4),
    ]
)
_SNORE = text("z", 15, x=12, y=-12, bold=True, fill=INK)
DORMANT = group([_inked("M0-9C8-6 10 10 0 11-10 10-8-6 0-9Z", "#cdb27d"), _SNORE])
_CORPSE = path("M-10 5H9M-5 0V10M0 0V10M5 1V9M9 5l4-3v6Z", stroke="#5b4c38aa", line_width=1.8)


def remnant_art(remnant: Remnant) -> Node:
    if remnant.sleeper is not None:
        species = remnant.sleeper.species
        return group([group([species_art(species.kind, species.traits)], alpha=0.5), _SNORE])
    return {"corpse": _CORPSE, "spore": SPORE, "dormant": DORMANT}[remnant.form]
