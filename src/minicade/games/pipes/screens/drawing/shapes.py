"""Pipes and terminals, and the outlines that pipes and water share."""

from typing import TypeAlias

from minicade.core.scene import Node, circle, group, motion, path, radial, repeated, text
from minicade.core.theme import mix

from ...rules.pieces import ELBOW, STEP, openings, orientations
from .skin import DARK, WHITE, Skin

Point: TypeAlias = tuple[float, float]

BULB = 0.33  # a terminal's radius, in cells

_BEND = 0.36  # how far from the centre an elbow starts to curve, in cells
_ELBOWS = orientations(ELBOW)
_RIPPLE = motion(1500, scale=[1, 1.42], alpha=[0.6, 0])


def outline(mask: int, size: float, inlets: int, centre: Point = (0, 0)) -> str:
    """A subpath from each inlet, through the centre, to each outlet. Side 0 is the centre."""

    def point(side: int, reach: float = 0.5) -> str:
        dx, dy = STEP.get(side, (0, 0))
        return f"{centre[0] + dx * reach * size:.1f} {centre[1] + dy * reach * size:.1f}"

    def middle(inlet: int, outlet: int) -> str:
        if mask in _ELBOWS:
            return f"L{point(inlet, _BEND)}Q{point(0)} {point(outlet, _BEND)}"
        return "L" + point(0) if inlet and outlet else ""

    ways = [(a, b) for a in openings(inlets) or [0] for b in openings(mask & ~inlets) or [0]]
    return "".join([f"M{point(a)}{middle(a, b)}L{point(b)}" for a, b in ways])


def pipe(mask: int, size: float, skin: Skin, is_joined: bool = False) -> list[Node]:
    """A two-tone pipe. One that the water will reach is tinted, to show the route so far."""
    line, (dark, light) = outline(mask, size, openings(mask)[0]), skin.pipe
    inner = mix(light, mix(skin.water[1], WHITE, 0.7), 0.5) if is_joined else light
    steps = [STEP[side] for side in openings(mask)]
    # An elbow's middle lies inside the bend.
    inset = size * _BEND / 4 if mask in _ELBOWS else 0
    x, y = [sum([step[axis] for step in steps]) * inset for axis in (0, 1)]
    collars = "".join([_collar(dx * size, dy * size) for dx, dy in steps])
    return [
        path(line, stroke=dark, line_width=size * 0.37, cap="butt"),
        path(collars, stroke=mix(dark, light, 0.3), line_width=size * 0.08),
        path(line, stroke=inner, line_width=size * 0.21, cap="butt", tween=200),
        circle(size * 0.055, x=x, y=y, fill=dark),
    ]


def terminal(
    is_start: bool, size: float, skin: Skin, water: Node | None = None, phase: str = ""
) -> list[Node]:
    """S or E. It pulses twice as a `phase` begins, and S goes on while its water flows."""
    colour, radius = skin.start if is_start else skin.end, size * BULB
    shading = radial(-radius / 3, -radius / 3, radius * 1.5, mix(colour, WHITE, 0.25), colour)
    ripple = circle(radius, stroke=colour, line_width=2, alpha=0)
    if is_start and phase == "flowing":
        ripple.props["loop"] = _RIPPLE
    elif phase in ("ready", "flowing"):
        ripple.props["play"] = repeated(_RIPPLE, 2, token=int(phase == "flowing"))
    # A glow is slow to paint, and water passes beneath this one in every frame.
    bulb = group([circle(radius, fill=shading, glow=(colour, 10))], cache=square(radius + 15))
    letter = text("S" if is_start else "E", size * 0.4, y=1, bold=True, display=True, fill=DARK)
    return [ripple, bulb, group([water]), letter]


def square(reach: float) -> tuple[float, float, float, float]:
    return -reach, -reach, 2 * reach, 2 * reach


def _collar(dx: float, dy: float) -> str:
    """A bar across the opening that faces the neighbour at this offset."""
    x, y = dx * 0.455 - dy * 0.205, dy * 0.455 - dx * 0.205
    return f"M{x:.1f} {y:.1f}l{dy * 0.41:.1f} {dx * 0.41:.1f}"
