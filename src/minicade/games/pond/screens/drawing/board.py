"""A picture of a pond, which glides to the next one. The host keeps it moving."""

from minicade.core.layout import sized
from minicade.core.scene import Memo, Node, group, motion, path, rect, text

from ...rules.grid import CELL_NAMES, WATER
from ...rules.species import ALGA, ANIMAL
from ...rules.state import Creature, Picture, Remnant
from .creatures import remnant_art, species_art
from .ground import bank, ground
from .look import INK, PALETTES
from .shapes import BOARD_HEIGHT, BOARD_WIDTH, HEXAGON, PLACES

_FADE = motion(420, alpha=[0, None])
_GROW = motion(320, "back", 120, scale=[0, None])
_WILT = motion(360, alpha=[None, 0], scale=[None, 0.5])
_ROOT = 13  # how far below its middle a body meets the ground
_WAKE = path("M-20 6q-6 6 4 9M20 6q6 6-4 9", stroke="#f0fbff", line_width=1.7)

# For each kind, and then for a swimmer: how long its motion takes, and its keyframes.
_LIVING: list[tuple[int, dict[str, list[float]]]] = [
    (3000, {"rotate": [-6, -4, 4, 6, 4, -4, -6]}),
    (2600, {"y": [13, 13, 8, 13, 10, 13, 13, 13], "rotate": [0, 0, -7, 0, 6, 0, 0, 0]}),
    (4400, {"rotate": [-3, -2, 2, 3, 2, -2, -3]}),
    (5200, {"x": [-4, -2, 2, 4, 2, -2, -4], "y": [13, 10, 11, 13, 16, 15, 13]}),
    (2400, {"x": [-6, -3, 3, 6, 3, -3, -6], "rotate": [-7, 5, -7, 5, -7, 5, -7]}),
]


def living(kind: int, traits: list[str], number: int, in_water: bool) -> list[Node | None]:
    """A creature that sways, hops, drifts or swims. Its number sets it out of step with others."""
    swims = in_water and kind == ANIMAL
    ms, tracks = _LIVING[-1 if swims else ALGA if in_water else kind]
    loop = motion(ms + number % 5 * 130, "linear", number * 613 % ms) | {"tracks": tracks}
    art = group([species_art(kind, traits)], y=-_ROOT)
    return [_WAKE if swims else None, group([art], key="body", y=_ROOT, loop=loop)]


class Board:
    def __init__(self) -> None:
        self._memo = Memo()
        self._changes = 0

    def draw(self, picture: Picture, season: str, wash: Node | None = None) -> Node:
        """Centred on the origin. A `wash` is drawn between the ground and the creatures."""

        def build() -> Node:
            terrain, memo = picture.terrain, self._memo
            bodies = [self._remnant(cell, one) for cell, one in enumerate(picture.remnants) if one]
            for cell, one in enumerate(picture.creatures):
                if one is not None:
                    bodies.append(self._creature(cell, one, terrain[cell] == WATER))
            layers = [
                memo.get("bank", season, lambda: bank(PALETTES[season])),
                memo.get("ground", (terrain, season), lambda: self._ground(terrain, season)),
                wash,
                group(bodies, key="life", silent=True),
            ]
            return sized(layers, BOARD_WIDTH, BOARD_HEIGHT, "pond")

        return self._memo.get("pond", (picture, season, wash), build)

    def _ground(self, terrain: list[int], season: str) -> Node:
        """The new ground fades in while the old one fades out."""
        self._changes += 1
        enter, leave = _FADE if self._changes > 1 else motion(0), motion(520, "in", alpha=[None, 0])
        face = group(ground(terrain, season), key=str(self._changes), enter=enter, exit=leave)
        return group([face], key="ground")

    def _creature(self, cell: int, creature: Creature, in_water: bool) -> Node:
        species, number = creature.species, creature.number

        def build() -> Node:
            return self._placed(
                cell, f"life-{number}", living(species.kind, species.traits, number, in_water)
            )

        return self._memo.get(cell, (number, species.kind, species.traits, in_water), build)

    def _remnant(self, cell: int, remnant: Remnant) -> Node:
        key = f"{remnant.form}-{cell}-{remnant.since}"
        return self._memo.get(cell, key, lambda: self._placed(cell, key, [remnant_art(remnant)]))

    def _placed(self, cell: int, key: str, parts: list[Node | None]) -> Node:
        x, y = PLACES[cell]
        return group(parts, key=key, x=x, y=y, tween=420, ease="in_out", enter=_GROW, exit=_WILT)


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
