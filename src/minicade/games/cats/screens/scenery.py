"""What lies behind the screens: a sky with a skyline, or the sea."""

from minicade.core.scene import Node, circle, group, image, linear, path, rect
from minicade.core.stage import CENTRE, Stage
from minicade.core.theme import mix

from .look import THEME

CLOUD = "M-34 12a13 13 0 0 1 2-26 20 20 0 0 1 37-8 15 15 0 0 1 22 11 12 12 0 0 1 5 23Z"
SKY = "#4db8ec"

_SPACING = 140


def skyline(
    colour: str, silhouettes: list[str], width: float, height: float, ground: float
) -> Node:
    """A sky in a city's colour. Its landmarks stand `ground` above the lower edge, in two rows."""
    horizon = height / 2 - ground
    sky = linear(0, -height / 2, 0, horizon, colour, mix(colour, THEME.ground, 0.84))
    near, far = mix(colour, THEME.ground, 0.38), mix(colour, THEME.ground, 0.66)
    nodes = [rect(width, height, fill=sky)]
    nodes += [circle(radius, x=96, y=horizon - 130, fill="#fff8dc38") for radius in (96, 68, 44)]
    places = range(-int(width / _SPACING / 2) - 1, int(width / _SPACING / 2) + 2)
    for place in places:
        y = 110 - height / 2 + (place * 53) % 130 * height / 420
        nodes.append(path(CLOUD, x=place * _SPACING + 60, y=y, fill="#ffffff2e"))
    for shift, tint, sizes in ((70, far, (96, 80)), (0, near, (170, 124))):
        for place in places if silhouettes else ():
            file, size = silhouettes[(place + shift) % len(silhouettes)], sizes[place % 3 > 0]
            x, y = place * _SPACING + shift, horizon + 1 - size / 2
            nodes.append(image(file, size, size, x=x, y=y, tint=tint))
    return group(nodes + [rect(width, ground, y=horizon + ground / 2, fill=near)])


def sky(stage: Stage, colour: str, silhouettes: list[str], ground: float = 40) -> Node:
    width, height = stage.full_width + 40, stage.height + 40
    ground += stage.height + 20 - stage.bottom
    return _backdrop(stage, [skyline(colour, silhouettes, width, height, ground)])


def sea(stage: Stage) -> Node:
    width, height = stage.full_width + 40, stage.height + 40
    water = linear(0, -height / 2, 0, height / 2, "#3fb0e0", "#7fdbe6")
    waves = [
        f"M{x * 110 + y % 2 * 55 - width / 2} {y * 70 + x % 3 * 14 - height / 2}q6 6 12 0q6 6 12 0"
        for x in range(int(width / 110) + 1)
        for y in range(int(height / 70) + 1)
    ]
    ripples = path("".join(waves), stroke="#ffffff47", line_width=2.5)
    return _backdrop(stage, [rect(width, height, fill=water), ripples])


def _backdrop(stage: Stage, nodes: list[Node]) -> Node:
    width, height = stage.full_width + 40, stage.height + 40
    area = (-width / 2, -height / 2, width, height)
    return group(nodes, key="scenery", x=CENTRE, y=stage.height / 2, cache=area)
