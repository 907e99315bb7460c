"""The report's three scores, each from 0 to 100."""

from .grid import CELLS, GRASS, ICE, MUD, TERRAINS, WATER
from .history import differences
from .parameters import UNIT, Laws
from .seasons import seasons_passed
from .species import KINDS
from .state import Pond

SCORES = ("stability", "resilience", "surprise")


def populations(pond: Pond) -> list[list[int]]:
    """Each kind's count, day by day."""
    return [[row[len(TERRAINS) + kind] for row in pond.census] for kind in range(len(KINDS))]


def stability(series: list[list[int]], laws: Laws, first_day: int = 1) -> int:
    """How little each kind's mean count changes from one season to the next."""
    change = size = 0
    for counts in series:
        seasons: dict[int, list[int]] = {}
        for index, count in enumerate(counts):
            seasons.setdefault(seasons_passed(laws, first_day + index), []).append(count)
        means = [UNIT * sum(seasons[key]) // len(seasons[key]) for key in sorted(seasons)]
        for before, after in zip(means, means[1:]):
            change += abs(after - before)
            size += max(before, after)
    if size == 0:
        return UNIT if any(any(counts) for counts in series) else 0
    return UNIT - UNIT * change // size


def resilience(series: list[list[int]], laws: Laws) -> int:
    """How much of each kind's worst fall was made good. The latest falls have had no time."""
    fallen = regained = 0
    for counts in series:
        peak = fall = bottom = 0
        for day in range(len(counts) - laws["recovery_days"]):
            peak = max(peak, counts[day])
            if peak - counts[day] > fall:
                fall, bottom = peak - counts[day], day
        if fall:
            fallen += fall
            regained += min(fall, max(counts[bottom:]) - counts[bottom])
    if fallen == 0:
        return UNIT if any(any(counts) for counts in series) else 0
    return UNIT * regained // fallen


def surprise(new_species: int, changed_cells: int, laws: Laws) -> int:
    """Half for new species, each counting less than the last, and half for changed cells."""
    novelty = UNIT * new_species // (new_species + laws["surprise_species"])
    return (novelty + UNIT * changed_cells // CELLS) // 2


def score(pond: Pond, untouched: Pond) -> list[int]:
    """The `SCORES`. `untouched` is the same level on the same day, had the player never acted."""
    laws, series = pond.laws, populations(pond)
    changed = len(differences(pond.picture(), untouched.picture()))
    share = UNIT if pond.population() else laws["dead_pond_share"]
    steady, regained = stability(series, laws, pond.level.first_day), resilience(series, laws)
    novel = surprise(len(pond.new_species()), changed, laws)
    return [value * share // UNIT for value in (steady, regained, novel)]


def lost_terrains(pond: Pond) -> list[int]:
    """Which of water (or ice), grass and mud the pond no longer holds."""
    held = [WATER if ground == ICE else ground for ground in pond.terrain]
    return [ground for ground in (WATER, GRASS, MUD) if ground not in held]
