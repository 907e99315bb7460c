"""Measure the figures in docs/pond.md. They depend on the seeds alone, never on the machine.

Usage: python -m benchmarks.pond_life
"""

from collections import Counter
from itertools import combinations
from statistics import correlation, mean, median

from benchmarks.pond_planting import place_well
from benchmarks.pond_ripples import ripples
from benchmarks.pond_selection import CONTRASTS, contest
from minicade.games.pond.rules.day import begin
from minicade.games.pond.rules.scores import score
from minicade.games.pond.rules.species import KINDS, TRAITS
from minicade.games.pond.rules.state import Pond
from minicade.games.pond.tools.replays import play_until
from minicade.games.pond.tools.runs import random_level
from minicade.games.pond.tools.sweeps import sweep_ponds

HELD_OUT = range(20001, 20241)  # no parameter was tuned on these seeds
CONTEST_SEEDS = HELD_OUT[:60]
RIPPLE_DAYS = (10, 20, 30, 40, 50, 60, 70, 80, 90)


def planted(seed: int, mean_temperature: float = 15) -> Pond:
    pond = begin(random_level(seed, parameters={"mean_temperature": mean_temperature}))
    place_well(pond)
    return pond


def terrain() -> None:
    sweep = sweep_ponds(HELD_OUT)
    share, rule = min((share, rule) for rule, share in sweep["rules"].items())
    print(f"Left alone: {sweep['coexistence']:.1%} coexist; lost {sweep['lost']}")
    print(f"  the rarest rule, {rule}, fires in {share:.1%}; dead rules: {sweep['deadRules']}")


def life() -> None:
    ponds = []
    far_reaching: dict[int, list[bool]] = {day: [] for day in RIPPLE_DAYS}
    for seed in HELD_OUT:
        pond = planted(seed)
        for day in RIPPLE_DAYS:
            if play_until(pond, [], day).population():
                far_reaching[day].append(max(ripples(pond), default=0) >= 4)
        ponds.append(play_until(pond, [], 100))
    lively = [pond for pond in ponds if pond.population() and len(pond.new_species()) >= 3]
    print(f"Well planted: {len(lively) / len(ponds):.1%} hold life and saw 3 new species")
    print(f"  median new species: {median(len(pond.new_species()) for pond in lively)}")
    leaders = Counter(kind for pond in lively for kind in sole_leader(pond))
    print("  most numerous:", *(f"{kind} {leaders[kind] / len(lively):.1%}" for kind in KINDS))
    for day, found in far_reaching.items():
        print(f"  a stone moved after day {day} can change 4 other cells: {mean(found):.1%}")
    print(f"  over all those days: {mean(one for day in far_reaching.values() for one in day):.1%}")

    living = [pond for pond in ponds if pond.population()]
    scores = [score(pond, play_until(begin(pond.level), [], 100)) for pond in living]
    columns = dict(zip(("stability", "resilience", "surprise"), zip(*scores)))
    for one, other in combinations(columns, 2):
        print(f"  {one} against {other}: r = {correlation(columns[one], columns[other]):.2f}")


def sole_leader(pond: Pond) -> list[str]:
    counts = pond.headcount()
    return [KINDS[counts.index(max(counts))]] if counts.count(max(counts)) == 1 else []


def selection() -> None:
    print("Cold-hardy creatures on day 100, from plain spores:")
    for degrees in (12, 15, 20):
        ponds = [play_until(planted(seed, degrees), [], 100) for seed in CONTEST_SEEDS]
        hardy = ["cold_hardy" in one.species.traits for pond in ponds for one in pond.population()]
        print(f"  mean temperature {degrees}: {mean(hardy):.1%}")
    print("Carriers' share after 40 days, from 50%:")
    for trait in TRAITS:
        results = [(name, contest(trait, name, CONTEST_SEEDS)) for name in CONTRASTS[trait]]
        print(f"  {trait}:", *(f"{name} {r.share:.0%} ±{r.margin:.0%}" for name, r in results))


if __name__ == "__main__":
    terrain()
    life()
    selection()
