"""Make candidates in rounds, each aimed at the part of the curve that is still open.

A round's attempts follow from the seed and the earlier rounds alone, so the workers do not matter.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from minicade.core.rng import Rng
from minicade.studio.game_reference import GameReference
from minicade.studio.generate.candidates import RETEST_RUNS, Attempt, Retest, make_candidate, retest
from minicade.studio.generate.pool import Member, Pool
from minicade.studio.sweep import Runner

_CLOSE = 3  # points from its target, at which a place needs no better level
_EASING = 0.3  # points more for each round that has passed
_MOST_ROUNDS = 12
_PATIENCE = 2  # rounds in a row that gain little
_LITTLE = 0.05  # of the misfit
_LEAST_ATTEMPTS = 8
_EMPTY_PLACE = 100**2
_MODELS = 12  # the candidates nearest to a target, whose sizes or levels the next ones start from


@dataclass(frozen=True)
class Rounds:
    game: GameReference
    seed: str
    sizes: Sequence[int]
    can_alter: bool
    budget: int
    runner: Runner

    def fill(self, pool: Pool, targets: Sequence[float]) -> list[Member]:
        """A level for each target, or for as many as there were levels for."""
        picked: list[Member] = []
        misfit, stale = float(_EMPTY_PLACE * len(targets)), 0
        for number in range(_MOST_ROUNDS):
            wanted = [
                target
                for member, target in zip(picked, targets)
                if abs(member.candidate.difficulty - target) > _CLOSE + _EASING * number
                or pool.length_misfit(member, target) > 2 * _CLOSE + number
            ] + list(targets[len(picked) :])
            if not wanted or stale == _PATIENCE:
                break
            self._round(pool, wanted, number)
            picked, before = self._pick(pool, targets), misfit
            misfit = sum(member.misfit(target) for member, target in zip(picked, targets))
            misfit += _EMPTY_PLACE * (len(targets) - len(picked))
            stale = stale + 1 if misfit > before * (1 - _LITTLE) else 0
        return picked

    def _pick(self, pool: Pool, targets: Sequence[float]) -> list[Member]:
        """The best of many few-run figures flatters, so each level that is picked gets more."""
        while True:
            picked = pool.pick(targets)
            new = [member for member in picked if not member.is_confirmed]
            if not new:
                return picked
            orders = [Retest(self.game, member.candidate, is_final=False) for member in new]
            for found, member in zip(self.runner.map(retest, orders), new):
                old, runs = member.candidate, member.candidate.runs + RETEST_RUNS
                mean = (old.difficulty * old.runs + found.difficulty * RETEST_RUNS) / runs
                member.candidate = replace(old, difficulty=mean, runs=runs)
                member.is_confirmed = True

    def _round(self, pool: Pool, wanted: list[float], number: int) -> None:
        rng = Rng.seeded("round", self.seed, number)
        count = max(_LEAST_ATTEMPTS * (1 if number else 2), 3 * len(wanted))
        starts = [self._start(pool, wanted[n % len(wanted)], n / count, rng) for n in range(count)]
        aims = tuple(sorted({round(target) for target in wanted}))
        attempts = [
            Attempt(
                self.game,
                f"{self.seed} {number} {n}",
                size,
                parent and parent.candidate.level,
                self.budget,
                aims,
            )
            for n, (size, parent) in enumerate(starts)
        ]
        for outcome, (size, parent) in zip(self.runner.map(make_candidate, attempts), starts):
            pool.add(outcome, size, parent)

    def _start(
        self, pool: Pool, target: float, share: float, rng: Rng
    ) -> tuple[int, Member | None]:
        """A size to propose, and the level to alter if that is the better bet.

        The first round tries every size in turn; `share` says how far through it this attempt is.
        """
        if not pool.members:
            return self.sizes[int(share * len(self.sizes))], None
        model = rng.choice(pool.nearest(target, _MODELS))
        if self.can_alter and rng.below(2):
            return model.size, model
        place = self.sizes.index(model.size) + rng.between(-1, 1)
        return self.sizes[min(max(place, 0), len(self.sizes) - 1)], None
