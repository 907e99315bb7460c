"""Running water. A view says where it is and how long the cell has left; the host does the rest."""

from dataclasses import dataclass

from minicade.core.props import Motion
from minicade.core.scene import Node, circle, group, linear, motion, path
from minicade.core.theme import mix

from .board_view import BULB
from .shapes import Grid
from .skin import WHITE, Skin

_WIDTH = 0.25  # in cells
_PULSE = 0.04
_GLOW = 8


@dataclass(frozen=True)
class Filling:
    """How full the front cells are, and the milliseconds until they are full; 0 if never."""

    share: float
    ms: float
    wave: int = 0

    def of(self, name: str, empty: float = 0, full: float = 1) -> tuple[float, list[Motion]]:
        """The final value and the motion of a property that follows the filling."""
        now = empty + (full - empty) * self.share
        if self.ms <= 0:
            return now, []
        glide = motion(self.ms, "linear", token=self.wave, essential=True)
        glide["tracks"] = {name: [now, full]}
        return full, [glide]


FULL = Filling(1, 0)


def water(grid: Grid, skin: Skin, behind: str, front: str, filling: Filling, period: int) -> Node:
    """Full streams and filling ones. Glints cross half a cell each `period`, unless that is 0."""
    size, width = grid.size, grid.size * _WIDTH
    paint = linear(-grid.width / 2, -grid.height / 2, grid.width / 2, grid.height / 2, *skin.water)
    widths = [width, width * (1 + _PULSE), width, width * (1 - _PULSE), width]
    pulse = motion(900, "linear", line_width=widths)
    portion, growth = filling.of("portion")
    shine = mix(skin.water[1], WHITE, 0.55)

    def both(name: str, **look: object) -> list[Node]:
        full, growing = path(behind, key=name), path(front, key=name + "-front")
        full.props.update(look)
        growing.props.update(dict(look, portion=portion, play=growth))
        return [full, growing]

    layers = both("glow", stroke=paint, line_width=width * 0.9, glow=(skin.water[0], _GLOW))
    layers += both("body", stroke=paint, line_width=width, loop=pulse if period else None)
    layers += both("shine", stroke=shine, line_width=width * 0.42, alpha=0.3, cap="butt")
    glints = path(behind, key="glints", stroke=WHITE, line_width=width * 0.2, alpha=0.8)
    glints.props["dash"] = [size * 0.07, size * 0.43]
    if period:
        glints.props["loop"] = motion(period, "linear", dash_offset=[size / 2, 0])
    return group(layers + [glints, _crest(front, width, filling)], key="water")


def _crest(front: str, width: float, filling: Filling) -> Node:
    """The bright tip of each stream."""
    portion, growth = filling.of("portion")
    start, following = filling.of("portion_start", -0.03, 0.97)
    return path(
        front,
        key="crest",
        stroke=WHITE,
        line_width=width * 0.62,
        glow=(WHITE, _GLOW),
        alpha=0.85 if filling.ms > 0 else 0,
        portion=portion,
        portion_start=start,
        play=growth + following,
    )


def pool(grid: Grid, skin: Skin, filling: Filling) -> Node:
    """The water that wells up in an end."""
    scale, growth = filling.of("scale")
    return circle(grid.size * BULB * 0.86, key="pool", fill=skin.water[0], scale=scale, play=growth)
