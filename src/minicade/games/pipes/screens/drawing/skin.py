"""Skins, and the backdrop that each one gives."""

from dataclasses import dataclass

from minicade.core.rules import Json
from minicade.core.scene import Node, group, path, radial, rect
from minicade.core.stage import CENTRE, Stage

GOLD = "#ffd60a"
DANGER = "#ff4d5e"
WHITE = "#ffffff"
DARK = "#071426"

# Two runs of pipe that pass far behind the screens, counted from the window's middle.
_FAR_PIPES = (
    "M-900-250H-210Q-150-250-150-310V-700M-900 130H-420Q-360 130-360 190V270Q-360 330-300 330"
    "H-120Q-60 330-60 390V700M900-120H440Q380-120 380-180V-240Q380-300 320-300H190Q130-300 130-360"
    "V-700M900 240H230Q170 240 170 300V700"
)


@dataclass(frozen=True)
class Skin:
    id: str
    name: Json
    background: list[str]
    cell: str
    wet: str
    pipe: list[str]
    water: list[str]
    bar: list[str]
    accent: str
    highlight: str
    start: str
    end: str
    effect: str
    theme: Json  # the widgets' colours, which the tools work out from those above


def backdrop(stage: Stage, skin: Skin) -> Node:
    width, height = stage.full_width + 40, stage.height + 40
    wash = rect(width, height, fill=radial(0, -40, stage.height * 0.62, *skin.background))
    pipes = [path(_FAR_PIPES, stroke=skin.pipe[1], line_width=w, alpha=0.025) for w in (44, 24)]
    area = (-width / 2, -height / 2, width, height)
    return group([wash] + pipes, x=CENTRE, y=stage.height / 2, cache=area)
