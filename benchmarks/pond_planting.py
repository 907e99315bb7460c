"""How the balance figures plant a pond."""

from minicade.core.rng import Rng
from minicade.games.pond.rules.acts import act, as_move, choices
from minicade.games.pond.rules.grid import NEIGHBOURS
from minicade.games.pond.rules.life_cycle import would_become
from minicade.games.pond.rules.species import KINDS, Species
from minicade.games.pond.rules.state import Pond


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
