"""What passes over the pond, and the shore around it."""

from minicade.core.app import App
from minicade.core.scene import Memo, Node, group, motion, path, rect
from minicade.core.stage import CENTRE
from minicade.core.theme import mix

from ...rules.grid import CELLS
from .glyphs import MOON
from .look import PALETTES, stirring
from .shapes import BOARD_HEIGHT, BOARD_WIDTH, stamped

DAY_MS = 900

_SCATTERED = [cell for cell in range(CELLS) if cell * 7 % 5 < 3]
_FALLING = {
    "rain": ("rain", stamped(_SCATTERED, "m-9-6l-4 13", "m12 2l-4 13"), "#24608f99", 1.8),
    "frost": ("snow", stamped(_SCATTERED, "m-9-6h.1", "m12 9h.1"), "#ffffffcc", 4.5),
}
_DRIFTING = stamped([2, 13, 16, 27, 38, 41, 52], "m9 7l2 1", "m-7 3l1-2")
_DRIFT: dict[str, list[float]] = {"x": [-9, 3, 0, 9], "y": [-9, 16], "alpha": [0, 1, 1, 1, 0]}
_NIGHT = [
    rect(BOARD_WIDTH - 6, BOARD_HEIGHT - 4, radius=26, fill="#16224d5c"),
    path(MOON, x=150, y=-198, scale=1.4, fill="#fff4c2"),
    path("M-140-190h.1M-60-206h.1M30-196h.1M100-208h.1", stroke="#fff4c2", line_width=3.5),
]
_REEDS = (
    "M20 0Q4-100-6-136 22-90 30 0ZM44 0Q52-120 88-190 62-100 54 0ZM70 0Q96-90 146-124 104-74 80 0Z"
    "M104 0Q98-66 80-104 110-66 113 0ZM34 0Q26-140 38-220l-5-4 4-48 11 1-2 48-5 3Q30-140 37 0Z"
    "M94 0Q104-90 126-150l-3-5 14-36 10 4-13 36-6 2Q108-90 97 0Z"
)
_SWAY = motion(2600, "in_out", rotate=[0, 2, -1.5, 0])
_memo = Memo()


def drifting(season: str, stirs: int) -> Node:
    """Petals, fireflies, leaves or snow."""
    colour, drift = PALETTES[season].specks, stirring(0, stirs, _DRIFT)
    return path(_DRIFTING, key="drifting", stroke=colour, line_width=4, alpha=0, play=drift)


def passing_day(day: int, sky: str, with_night: bool) -> Node:
    """Rain or snow, and then the night."""
    dusk = motion(DAY_MS, "linear", token=day, alpha=[0, 0, 0.8, 1, 0.8, 0])
    layers = [group(_NIGHT, key="night", alpha=0, play=[dusk])] if with_night else []
    if sky in _FALLING:
        key, drops, colour, width = _FALLING[sky]
        fall = motion(DAY_MS, "linear", token=day, y=[-22, 0], alpha=[0, 1, 1, None])
        layers.append(path(drops, key=key, stroke=colour, line_width=width, alpha=0.5, play=[fall]))
    return group(layers, key="sky")


def shore(app: App, season: str = "spring") -> Node:
    """The backdrop, in the season's colour, with reeds in its bottom corners."""
    stage, colour = app.stage, PALETTES[season].around

    def build() -> Node:
        sheet, ink = app.ui.backdrop(colour), mix(colour, PALETTES[season].grass, 0.13)
        reeds = path(_REEDS, y=8, fill=ink, tween=DAY_MS, play=[_SWAY] if stage.wide else [])
        sheet.props["tween"], size, reach = DAY_MS, 1.6 if stage.wide else 1, stage.full_width / 2
        banks = [
            group([reeds], x=CENTRE + side * reach, y=stage.height, scale=size, scale_x=-side)
            for side in (-1, 1)
        ]
        return group([sheet] + banks)

    return _memo.get("shore", (stage, season), build)
