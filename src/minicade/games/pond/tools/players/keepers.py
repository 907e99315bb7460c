"""Simulated players of Pond. They read the goals, and never rewind or see a day before it comes."""

from collections.abc import Iterator
from dataclasses import dataclass

from minicade.core.rng import Rng
from minicade.core.rules import Move
from minicade.core.run import Run

from ...rules.acts import as_move, choices
from ...rules.goals import shortfall
from ...rules.grid import TERRAINS
from ...rules.species import KINDS
from ...rules.state import Pond
from .ideas import Ideas, landscaping, preparations, shelters, sowings

_MOST_ACTS_A_DAY = 6


@dataclass(frozen=True)
class Keeper:
    attends: float  # the share of days on which they do more than press Next day
    whims: float  # the share of acts that are just anything
    finds_best: float  # the share of helpful acts that are the most helpful one
    days_ahead: int  # of the forecast that they read

    def __call__(self, run: Run[Pond], rng: Rng) -> Iterator[Move]:
        pond = run.state
        while True:
            attentive = pond.days_played == 0 or rng.random() < self.attends
            for _ in range(_MOST_ACTS_A_DAY if attentive else 0):
                act = _whim(pond, rng) if rng.random() < self.whims else self._plan(pond, rng)
                if act is None:
                    break
                yield act
            yield ["day"]

    def _plan(self, pond: Pond, rng: Rng) -> Move | None:
        ideas = next(filter(None, self._ideas(pond, rng)), None)
        if ideas is None:
            return None
        if rng.random() < self.finds_best:
            best = max(worth for worth, _ in ideas)
            ideas = [idea for idea in ideas if idea[0] == best]
        return rng.choice(ideas)[1]

    def _ideas(self, pond: Pond, rng: Rng) -> Iterator[Ideas]:
        """Most urgent first."""
        goals, alive = pond.level.goals, pond.headcount()
        unmet = [goal.count for goal in goals if shortfall(pond, goal) and not goal.at_most]
        kinds = _wanted_kinds(pond)
        rng.shuffle(kinds)
        missing = [kind for kind in kinds if not alive[kind]] if _can_sow(pond) else []
        for kind in missing:
            yield sowings(pond, kind)
        for kind in missing if {"kinds", *KINDS} & set(unmet) or not any(alive) else ():
            yield preparations(pond, kind)
        for name in unmet:
            if name in TERRAINS:
                yield landscaping(pond, TERRAINS.index(name))
        if self.days_ahead and kinds:
            yield shelters(pond, self.days_ahead)
        can_spare = pond.free_spores or pond.points == pond.laws["max_points"]
        for kind in sorted(kinds, key=alive.__getitem__) if unmet and can_spare else ():
            yield sowings(pond, kind)


CARELESS = Keeper(attends=0.3, whims=0.5, finds_best=0, days_ahead=0)
CASUAL = Keeper(attends=0.7, whims=0.1, finds_best=0.6, days_ahead=3)
EXPERT = Keeper(attends=1, whims=0, finds_best=1, days_ahead=5)


def _wanted_kinds(pond: Pond) -> list[int]:
    names = [goal.count for goal in pond.level.goals if not goal.at_most] or ["life"]
    wants_any = any(name not in KINDS + TERRAINS for name in names)
    return [kind for kind, name in enumerate(KINDS) if wants_any or name in names]


def _can_sow(pond: Pond) -> bool:
    """Not while a spore is about to hatch, which may be of the very kind."""
    waiting = any(remnant and remnant.form == "spore" for remnant in pond.remnants)
    return "spore" in pond.level.tools and not waiting


def _whim(pond: Pond, rng: Rng) -> Move | None:
    tool = rng.choice(pond.level.tools) if pond.level.tools else ""
    places = choices(pond, tool) if tool else []
    return as_move(tool, rng.choice(places)) if places else None
