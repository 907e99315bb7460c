"""A city's cat hides in a box, and shows more of itself with each win."""

from minicade.core.layout import sized
from minicade.core.scene import Node, group, image, motion, path, text

from ..rules.deal import STORY_LEVELS
from ..world import City
from .look import THEME

_CAT = 100
_RIM = -10  # of the box's front
# How much of the cat is above the rim: nothing, ear tips, ears, brow, eyes, nose and all of it.
_SHOWING = (0, 28, 39, 50, 62, 73, 94)
_HEART = "M0 9C-16-1-9-14 0-5 9-14 16-1 0 9Z"
_HEARTS = ((-56, -70, 0.9), (56, -82, 1.1), (62, -58, 0.6))
_STIR = motion(2600, "in_out", rotate=[0, 0, 0, -4, 4, -3, 0, 0])


def cat_in_box(city: City, wins: int, rising: bool = False, still: bool = False) -> Node:
    """128 wide and 150 tall. With `rising`, the cat comes up from where it was a win ago."""
    before, now = [_RIM + _CAT / 2 - _SHOWING[n] for n in (max(0, wins - rising), wins)]
    cat = image(city.cat_file, _CAT, _CAT, y=now)
    if rising:
        cat.props["enter"] = motion(700, "back", 650, y=[before, None])
    mark = text("?", 40, y=-34, bold=True, fill="#ffffff", stroke=THEME.ink, line_width=6)
    parts = [
        image("box-back", 128, 96),
        group([cat], clip=(-64, -110, 128, 112 + _RIM)) if wins else mark,
        image("box-front", 128, 96),
    ]
    if wins == STORY_LEVELS:
        parts += [path(_HEART, x=x, y=y, scale=size, fill="#ff6b8b") for x, y, size in _HEARTS]
    box = group(parts, y=27, silent=True)
    if wins < STORY_LEVELS and not still:
        box.props["play"] = [_STIR]
    return sized([box], 128, 150)
