"""A random pond for a seed."""

from minicade.core.rng import Rng

from .grid import CELLS, EMPTY, GRASS, MUD, NEIGHBOURS, STONE, TERRAINS, WATER
from .parameters import UNIT, Laws


def random_terrain(seed: int, laws: Laws) -> list[int]:
    """Patches of water and grass, mud along the shores, and scattered stones."""
    rng = Rng.seeded("pond terrain", seed)
    terrain = [EMPTY] * CELLS
    for ground in (WATER, MUD, GRASS, STONE):
        usual = laws["start_" + TERRAINS[ground]]
        spread = usual * laws["start_variety"] // UNIT
        for placed in range(rng.between(usual - spread, usual + spread)):
            bare = [cell for cell in range(CELLS) if terrain[cell] == EMPTY]
            if ground == MUD:
                bare = _touching(terrain, bare, (WATER, MUD)) or bare
            elif ground != STONE and placed % laws["start_patch"]:
                bare = _touching(terrain, bare, (ground,)) or bare
            if bare:
                terrain[rng.choice(bare)] = ground
    return terrain


def _touching(terrain: list[int], cells: list[int], grounds: tuple[int, ...]) -> list[int]:
    """Each cell once for every such neighbour, so that patches grow round."""
    return [cell for cell in cells for other in NEIGHBOURS[cell] if terrain[other] in grounds]
