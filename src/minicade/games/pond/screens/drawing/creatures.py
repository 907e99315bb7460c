"""A species is one of four bodies. Each of its traits tints it, and adds something to wear."""

from minicade.core.icons import icon
from minicade.core.scene import Node, circle, group, path, text
from minicade.core.theme import mix

from ...rules.species import ANIMAL, FUNGUS, PLANT
from ...rules.state import Remnant
from .glyphs import BADGES
from .look import INK

_BODY_COLOURS = ["#2f9a4f", "#f08a3a", "#d8506f", "#19a58c"]
_FLAMES = "M-12-6Q-17-16-10-22L-6-16 0-26 6-16 10-22Q17-16 12-6Z"
_SPIKES = "M0-24 5-14 15-20 14-9 24-6 16 1 22 11 9 10H-9L-22 11-16 1-24-6-14-9-15-20-5-14Z"

# For each trait: its tint, whether it is worn behind the body, and its outline and colour.
_WORN = {
    "cold_hardy": ("#7fcfff", False, "M-11 3Q0 9 11 3V8L9 9 12 18H6L4 11Q-4 12-11 8Z", "#ffffff"),
    "heat_hardy": ("#ff3b1c", True, _FLAMES, "#ffc93c"),
    "nocturnal": ("#4d43c0", True, "M-12-24A10 10 0 1 0-5-8 8.5 8.5 0 0 1-12-24Z", "#fff3b0"),
    "waxy": ("#ffe45e", False, "M13-22 15-16 21-14 15-12 13-6 11-12 5-14 11-16Z", "#ffffff"),
    "amphibious": ("#1e8ff0", True, "M0 11 19 16A22 9 0 1 1 22 10Z", "#7fdcc8"),
    "thorny": ("#6d7f2a", True, _SPIKES, "#efe6b8"),
    "toxic": ("#a02fd0", False, "M-22-9a4 4 0 1 1 0 .1M-16-19a3 3 0 1 1 0 .1", "#c6ff4a"),
    "fertile": ("#ff7fb4", False, "M-21 14a4 4 0 1 1 0 .1M-14 16a4 4 0 1 1 0 .1", "#ffe0ea"),
    "long_lived": ("#9a9488", False, "M-6 2Q2-1 10 2Q9 12 2 20Q-5 12-6 2Z", "#f4f2ec"),
    "sleeper": ("#8a9cc8", False, "M-7-12Q0-27 13-23L20-13 12-17 11-10Z", "#6f86e0"),
    "drifting": ("#c4f2c8", True, "M-5-2C-32 2-27-26-4-9H4C27-26 32 2 5-2Z", "#ffffff"),
    "hunter": ("#8f1420", False, "M-5-1H13L10 8 7 2H1L-2 8Z", "#ffffff"),
    "clinging": ("#77776f", True, "M3 17Q2 2 14 1 25 3 23 17Z", "#b3b1a8"),
}
_drawn: dict[str, Node] = {}


def _inked(outline: str, fill: str) -> Node:
    return path(outline, fill=fill, stroke=INK, line_width=1.4)


def _body(kind: int, colour: str) -> list[Node]:
    if kind == PLANT:
        leaves = "M0 14C-11 12-17 3-16-7-7-5-1 3 0 14ZM0 14C11 12 17 3 16-7 7-5 1 3 0 14Z"
        return [
            _inked(leaves, colour),
            _inked("M0 14C-6 5-5-3 0-9 5-3 6 5 0 14Z", mix(colour, "#e4f7a0", 0.35)),
            _inked("M0-7C-5-9-4-18 0-20 4-18 5-9 0-7Z", "#f8e08a"),
        ]
    if kind == ANIMAL:
        return [
            _inked("M-9 7l-4 7h6l2-5M5 8l2 6h6l-3-8", mix(colour, INK, 0.2)),
            _inked("M16-3C16 7 8 11-2 11-14 11-21 2-16-11-14-3-10-1-5-3-5-17 16-17 16-3Z", colour),
            path("M1.5-6.5v1M10-6.5v1", stroke="#ffffff", line_width=5.6),
            path("M2-6.5v1M10.5-6.5v1M4 .5q2 1.5 4 0", stroke=INK, line_width=2.4),
        ]
    if kind == FUNGUS:
        return [
            _inked("M-4 0C-4 6-7 10-6 13-3 16 3 16 6 13 7 10 4 6 4 0Z", "#fbf1d8"),
            _inked("M-16 0C-16-21 16-21 16 0 9 5-9 5-16 0Z", colour),
            path("M-8-4h.5M0-10h1M7-3h.5", stroke="#fff6e6", line_width=4.4),
        ]
    cells = "M-15 2a10 10 0 0 1 9-11 8.5 8.5 0 1 1 15 5 8.5 8.5 0 0 1-6 15A11 11 0 0 1-15 2Z"
    return [_inked(cells, colour), path("M-6 2h.1M2-11h.1M7 4h.1", stroke="#d8fbe4", line_width=5)]


def species_art(kind: int, traits: list[str]) -> Node:
    """About 44 units across. A social species is drawn as a pair."""
    name = str(kind) + " ".join(traits)
    if name not in _drawn:
        colour, worn = _BODY_COLOURS[kind], [_WORN[trait] for trait in traits if trait in _WORN]
        for place, (tint, _, _, _) in enumerate(worn):
            colour = mix(colour, tint, 0.3 if place else 0.8)
        parts = [_inked(d, fill) for _, behind, d, fill in worn if behind] + _body(kind, colour)
        parts += [_inked(d, fill) for _, behind, d, fill in worn if not behind]
        if "social" in traits:
            parts = [group(parts, x=-10, y=-6, scale=0.62), group(parts, x=5, y=4, scale=0.8)]
        _drawn[name] = group(parts, cache=(-27, -28, 54, 52))
    return _drawn[name]


def medallion(art: Node, radius: float) -> Node:
    """An inked drawing needs light paper behind it."""
    return group([circle(radius, fill="#e9e2c4"), group([art], scale=radius / 26)])


def species_icon(kind: int, traits: list[str]) -> Node:
    """For a list: the species, with a badge for each trait."""
    parts = [medallion(species_art(kind, traits), 25)]
    for place, (colour, glyph) in enumerate([BADGES[trait] for trait in traits[:3]]):
        badge = [circle(7, fill=colour, stroke=INK, line_width=1), icon(glyph, INK, size=11.2)]
        parts.append(group(badge, x=20, y=16 - 14 * place))
    return group(parts)


SPORE = group(
    [
        path("M0-4V-14M-3-3-9-11M3-3 9-11", stroke=INK, line_width=1.3),
        path("M0-14h.1M-9-11h.1M9-11h.1", stroke="#fffbe9", line_width=4.5),
        circle(7, y=3, fill="#fbe9a9", stroke=INK, line_width=1.4),
    ]
)
_SNORE = text("z", 14, x=12, y=-12, bold=True, fill=INK)
DORMANT = group([_inked("M0-9C8-6 10 10 0 11-10 10-8-6 0-9Z", "#cdb27d"), _SNORE])
_CORPSE = path("M-10 5H9M-5 0V10M0 0V10M5 1V9M9 5l4-3v6Z", stroke="#5b4c38aa", line_width=1.8)


def remnant_art(remnant: Remnant) -> Node:
    if remnant.sleeper is not None:
        species = remnant.sleeper.species
        return group([group([species_art(species.kind, species.traits)], alpha=0.5), _SNORE])
    return {"corpse": _CORPSE, "spore": SPORE, "dormant": DORMANT}[remnant.form]
