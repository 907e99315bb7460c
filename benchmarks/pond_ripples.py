"""How far one moved stone is felt."""

from minicade.games.pond.rules.acts import act, as_move, choices
from minicade.games.pond.rules.history import differences
from minicade.games.pond.rules.saving import dump_pond, load_pond
from minicade.games.pond.rules.state import Pond
from minicade.games.pond.tools.replays import play_until

RIPPLE_DAYS = 3


def ripples(pond: Pond) -> list[int]:
    """For each stone move: the most other cells that differ, on one of the next three days.

    A cell differs when its terrain or its inhabitant is not that of the pond left alone.
    """
    saved = dump_pond(pond)
    days = range(pond.days_played + 1, pond.days_played + RIPPLE_DAYS + 1)
    untouched = load_pond(pond.level, saved)
    pictures = [play_until(untouched, [], day).picture() for day in days]
    reaches = []
    for cells in choices(pond, "move"):
        touched = load_pond(pond.level, saved)
        act(touched, as_move("move", cells))
        changed = [
            set(differences(play_until(touched, [], day).picture(), picture)) - set(cells)
            for day, picture in zip(days, pictures)
        ]
        reaches.append(max(len(cells_changed) for cells_changed in changed))
    return reaches
