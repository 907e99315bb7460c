"""Running water. A view says where it is and how long the cell has left; the host does the rest."""

from dataclasses import dataclass

from minicade.core.scene import Node, circle, group, linear, motion, path
from minicade.core.theme import mix

from ...rules.water import Water
from .board_view import BoardView
from .shapes import BULB, outline
from .skin import WHITE

_WIDTH = 0.25  # in cells
_PULSE = (1, 1.04, 1, 0.96, 1)
_GLOW = 8  # a wider, faint stroke, since a blur is too slow to paint in every frame


@dataclass(frozen=True)
class Filling:
    """How full the front cells are, and the milliseconds until they are full; 0 if never."""

    share: float
    ms: float
    wave: int = 0

    def drive(self, node: Node, name: str, behind: float = 0) -> Node:
        """Have a property of the node follow the filling, up to 1."""
        node.props[name] = (1 if self.ms > 0 else self.share) - behind
        if self.ms > 0:
            glide = motion(self.ms, "linear", token=self.wave, essential=True)
            glide["tracks"] = {name: [self.share - behind, 1 - behind]}
            node.props.setdefault("play", []).append(glide)
        return node


FULL = Filling(1, 0)


def stream(view: BoardView, cell: int, masks: list[int], flow: Water) -> str:
    return outline(masks[cell], view.size, flow.inlets[cell], view.point(cell))


def water(view: BoardView, behind: str, front: str, filling: Filling, period: int) -> Node:
    """Full streams and filling ones. Glints cross half a cell each `period`, unless that is 0."""
    size, width, colours = view.size, view.size * _WIDTH, view.skin.water
    paint = linear(-view.width / 2, -view.height / 2, view.width / 2, view.height / 2, *colours)
    pulse = motion(900, "linear", line_width=[width * share for share in _PULSE])
    layers = []

    def stroke(**look: object) -> None:
        layers.append(Node("path", dict(look, d=behind)))
        layers.append(filling.drive(Node("path", dict(look, d=front)), "portion"))

    stroke(stroke=colours[0], line_width=width + _GLOW, alpha=0.28, cap="butt")
    stroke(stroke=paint, line_width=width, loop=pulse if period else None)
    stroke(stroke=mix(colours[1], WHITE, 0.55), line_width=width * 0.42, alpha=0.3, cap="butt")
    dash = [size * 0.07, size * 0.43]
    glints = path(behind, stroke=WHITE, line_width=width * 0.2, alpha=0.8, dash=dash)
    if period:
        glints.props["loop"] = motion(period, "linear", dash_offset=[size / 2, 0])
    crest = path(front, stroke=WHITE, line_width=width * 0.62, alpha=0.85 if filling.ms > 0 else 0)
    filling.drive(filling.drive(crest, "portion"), "portion_start", 0.03)
    return group(layers + [glints, crest], key="water")


def pool(view: BoardView, filling: Filling) -> Node:
    """The water that wells up in an end."""
    return filling.drive(circle(view.size * BULB * 0.86, fill=view.skin.water[0]), "scale")
