"""A picture of a pond, which glides to the next one."""

from typing import TypeAlias

from minicade.core.props import Motion
from minicade.core.scene import Memo, Node, group, motion, path

from ...rules.grid import CELLS, GRASS
from ...rules.state import Creature, Picture, Remnant
from .creatures import remnant_art, species_art
from .ground import BANK, PLACES, RING, ground_art
from .look import INK

Overlay: TypeAlias = tuple[Node | None, Node | None]  # drawn under the creatures, and over them

NIGHTFALL_MS = 380  # what happened by night is shown this long after what happened by day

_LINGER = motion(NIGHTFALL_MS + 300)
_WILT = motion(360, alpha=[None, 0], scale=[None, 0.5])


class Board:
    def __init__(self) -> None:
        self._grounds, self._bodies = Memo(), Memo()
        self._is_first = True
        self._dusk: Picture | None = None
        self._whole = Memo()

    def draw(
        self,
        picture: Picture,
        season: str,
        dusk: Picture | None = None,
        overlay: Overlay = (None, None),
    ) -> Node:
        """Centred on the origin. With `dusk`, the night's changes wait for nightfall."""
        self._dusk = dusk
        node = self._whole.get(
            "pond", (picture, season, overlay), lambda: self._pond(picture, season, overlay)
        )
        self._is_first = False
        return node

    def _pond(self, picture: Picture, season: str, overlay: Overlay) -> Node:
        grounds = [self._ground(cell, picture.terrain[cell], season) for cell in range(CELLS)]
        bodies = [self._remnant(cell, one) for cell, one in enumerate(picture.remnants) if one]
        bodies += [self._creature(cell, one) for cell, one in enumerate(picture.creatures) if one]
        washes, figures = overlay
        layers = [BANK, group(grounds, key="ground"), washes, group(bodies, key="life"), figures]
        return group(layers, key="pond")

    def _arrival(self, by_night: bool, grows: bool) -> Motion:
        if self._is_first:
            return motion(0)
        delay = NIGHTFALL_MS if by_night else 0
        if grows:
            return motion(300, "back", delay, scale=[0, None])
        return motion(280, "out", delay, alpha=[0, None])

    def _ground(self, cell: int, ground: int, season: str) -> Node:
        def build() -> Node:
            by_night = self._dusk is not None and self._dusk.terrain[cell] != ground
            art = [ground_art(ground, cell, season)]
            face = group(art, key=str(ground), enter=self._arrival(by_night, False), exit=_LINGER)
            return group([face], x=PLACES[cell][0], y=PLACES[cell][1])

        return self._grounds.get(cell, (ground, season if ground == GRASS else ""), build)

    def _creature(self, cell: int, creature: Creature) -> Node:
        species, (x, y) = creature.species, PLACES[cell]

        def build() -> Node:
            by_night = self._dusk is not None and self._dusk.creatures[cell] is not creature
            return group(
                [species_art(species.kind, species.traits)],
                key=f"life-{creature.number}",
                x=x,
                y=y,
                tween=360,
                ease="in_out",
                enter=self._arrival(by_night, True),
                exit=_WILT,
            )

        return self._bodies.get(cell, (creature.number, species.kind, species.traits), build)

    def _remnant(self, cell: int, remnant: Remnant) -> Node:
        key, (x, y) = f"{remnant.form}-{cell}-{remnant.since}", PLACES[cell]

        def build() -> Node:
            arrival = self._arrival(False, True)
            return group([remnant_art(remnant)], key=key, x=x, y=y, enter=arrival, exit=_WILT)

        return self._bodies.get(cell, key, build)


def ring(cell: int, colour: str, width: float = 3, key: str = "") -> Node:
    """A light line edged with ink shows on every terrain."""
    lines = [
        path(RING, stroke=INK, line_width=width + 2.4),
        path(RING, stroke=colour, line_width=width),
    ]
    return group(lines, key=key or f"ring-{cell}", x=PLACES[cell][0], y=PLACES[cell][1])
