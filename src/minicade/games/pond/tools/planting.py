"""Two ways to drop a game's first spores."""

from minicade.core.rng import Rng

from ..acts import as_move, choices
from ..grid import NEIGHBOURS
from ..rules import act
from ..species import KINDS, Species
from ..spores import would_become
from ..state import Pond


def drop_at_random(pond: Pond) -> None:
    rng = Rng.seeded("pond spores", pond.level.seed)
    while pond.free_spores and (places := choices(pond, "spore")):
        act(pond, as_move("spore", rng.choice(places)))


def place_well(pond: Pond) -> None:
    """As a player would who reads the preview: different kinds, each with room to breed.

    The seed picks the kinds from those that the pond can hatch. Nothing looks ahead.
    """
    kinds = list(range(len(KINDS)))
    Rng.seeded("pond kinds", pond.level.seed).shuffle(kinds)
    for kind in kinds * pond.free_spores:
        places = [cell for (cell,) in choices(pond, "spore") if would_become(pond, cell) == kind]
        if places and pond.free_spores:
            species = Species(0, kind, [], None, 0, pond.laws)
            room = [len(pond.room_for(species, NEIGHBOURS[cell] + [cell])) for cell in places]
            act(pond, as_move("spore", [places[room.index(max(room))]]))
