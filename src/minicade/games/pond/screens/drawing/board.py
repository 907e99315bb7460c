"""A picture of a pond, which glides to the next one, stirs for a moment and rests."""

from minicade.core.layout import fit, placed, sized
from minicade.core.rules import Json
from minicade.core.scene import Memo, Node, group, motion, path, rect, text

from ...rules.day import begin
from ...rules.grid import CELL_NAMES, WATER
from ...rules.level import read_level
from ...rules.species import ALGA, ANIMAL
from ...rules.state import Creature, Picture, Remnant
from .creatures import remnant_art, species_art
from .ground import AREA, bank, ground, ripples, swatch
from .look import INK, PALETTES, STIRS_FOR_ALL, stirring
from .shapes import BOARD_HEIGHT, BOARD_WIDTH, HEXAGON, PLACES

LARGEST = 1.8  # a pond's scale on a desktop

_FADE = motion(300, alpha=[0, None])
_SPREAD = motion(300, scale=[0.3, None])
_MERGE = motion(300, "in", alpha=[None, 0])
_GROW = motion(320, "back", 120, scale=[0, None])
_WILT = motion(360, alpha=[None, 0], scale=[None, 0.5])
_ROOT = 13  # how far below its middle a body meets the ground
_WAKE = path("M-20 6q-6 6 4 9M20 6q6 6-4 9", stroke="#f0fbff", line_width=1.7)

# The keyframes of each kind, and then of a swimmer.
_LIVING: list[dict[str, list[float]]] = [
    {"rotate": [0, -6, -4, 4, 6, 3, 0]},
    {"y": [13, 13, 8, 13, 10, 13, 13, 13], "rotate": [0, 0, -7, 0, 6, 0, 0, 0]},
    {"rotate": [0, -3, -2, 2, 3, 1, 0]},
    {"x": [0, 3, 4, 0, -4, -3, 0], "y": [13, 11, 13, 16, 15, 13]},
    {"x": [0, 6, 3, -3, -6, 0], "rotate": [0, 5, -7, 5, -7, 5, 0]},
]


def living(kind: int, traits: list[str], number: int, wet: bool, stirs: int) -> list[Node | None]:
    """A creature that sways, hops, drifts or swims."""
    swims = wet and kind == ANIMAL
    idle = stirring(number, stirs, _LIVING[-1 if swims else ALGA if wet else kind])
    art = placed(species_art(kind, traits), 0, -_ROOT)
    return [_WAKE if swims else None, group([art], key="body", y=_ROOT, play=idle)]


class Board:
    def __init__(self) -> None:
        self._memo = Memo()
        self._grounds = 0

    def fitted(self, picture: Picture, width: float, height: float) -> Node:
        return fit(self.draw(picture), width, height, LARGEST)

    def draw(
        self,
        picture: Picture,
        land: Picture | None = None,
        wash: Node | None = None,
        stirs: int = 0,
    ) -> Node:
        """Centred on the origin. A `wash` is drawn between the ground and the creatures.

        The ground is slow to draw. Given an earlier picture as `land`, it stays as it was then,
        with a drop of colour on each cell that has changed.
        """
        memo, terrain, land = self._memo, picture.terrain, land or picture
        bodies = [self._remnant(cell, one) for cell, one in enumerate(picture.remnants) if one]
        for cell, one in enumerate(picture.creatures):
            if one is not None:
                bodies.append(self._creature(cell, one, terrain[cell] == WATER, stirs))
        drops = [
            self._drop(cell, kind, land.season)
            for cell, kind in enumerate(terrain)
            if kind != land.terrain[cell]
        ]
        layers = [
            memo.get("ground", (land.terrain, land.season), lambda: self._ground(land)),
            memo.get("ripples", (land.terrain, stirs), lambda: ripples(land.terrain, stirs)),
            group(drops, key="drops"),
            wash,
            group(bodies, key="life", silent=True),
        ]
        return sized(layers, BOARD_WIDTH, BOARD_HEIGHT, "pond")

    def _ground(self, land: Picture) -> Node:
        """It is one bitmap, which fades in over the last."""
        self._grounds += 1
        layers = ground(land.terrain, land.season)
        layers.insert(0, self._memo.get("bank", land.season, lambda: bank(land.season)))
        key, enter = str(self._grounds), _FADE if self._grounds > 1 else motion(0)
        face = group(layers, key=key, cache=AREA, enter=enter, exit=motion(_FADE["ms"]))
        return group([face], key="ground")

    def _drop(self, cell: int, kind: int, season: str) -> Node:
        drop, (x, y) = swatch(kind, 26, PALETTES[season].terrains), PLACES[cell]
        return group([drop], key=f"{cell}-{kind}", x=x, y=y, enter=_SPREAD, exit=_MERGE)

    def _creature(self, cell: int, creature: Creature, wet: bool, stirs: int) -> Node:
        species, number = creature.species, creature.number
        turn = (stirs + number) // STIRS_FOR_ALL

        def build() -> Node:
            parts = living(species.kind, species.traits, number, wet, stirs)
            return _standing(cell, f"life-{number}", parts)

        return self._memo.get(cell, (number, species.name, wet, turn), build)

    def _remnant(self, cell: int, remnant: Remnant) -> Node:
        key = f"{remnant.form}-{cell}-{remnant.since}"
        return self._memo.get(cell, key, lambda: _standing(cell, key, [remnant_art(remnant)]))


def _standing(cell: int, key: str, parts: list[Node | None]) -> Node:
    x, y = PLACES[cell]
    return group(parts, key=key, x=x, y=y, tween=420, ease="in_out", enter=_GROW, exit=_WILT)


def starting_pond(level: Json) -> Node:
    return Board().draw(begin(read_level(level)).picture())


def ring(cell: int, colour: str, width: float = 3, key: str = "") -> Node:
    """A light line edged with ink shows on every terrain."""
    lines = [
        path(HEXAGON, stroke=INK, line_width=width + 2.4),
        path(HEXAGON, stroke=colour, line_width=width),
    ]
    return group(lines, key=key or f"ring-{cell}", x=PLACES[cell][0], y=PLACES[cell][1], scale=0.92)


def name_tag(cell: int) -> Node:
    """The name of a cell that a text speaks of."""
    name, (x, y) = CELL_NAMES[cell], PLACES[cell]
    parts = [rect(26, 15, radius=7, fill=INK), text(name, 11, bold=True, fill="#ffffff")]
    return group(parts, key="name-" + name, x=x, y=y - 13)
