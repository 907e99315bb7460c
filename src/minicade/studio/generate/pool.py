"""The candidates so far, and the choice among them that best follows the curve."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment

from minicade.studio.generate.candidates import Candidate, Outcome
from minicade.studio.generate.curve import TOLERANCE

_LENGTH_WEIGHT = 8  # points, between the shortest level and the longest


@dataclass(frozen=True)
class Member:
    candidate: Candidate
    size: int
    family: int  # a proposal and its alterations look alike, so a campaign takes one at most

    def misfit(self, target: Any) -> Any:
        """Squared points off a target, or an array of them. An unproved par counts against it."""
        doubt = (not self.candidate.shortest) + (not self.candidate.measured)
        return (self.candidate.difficulty - target) ** 2 + doubt * TOLERANCE**2


class Pool:
    def __init__(self, taken: Iterable[str]) -> None:
        """`taken` holds the marks of the levels that the game already has."""
        self.members: list[Member] = []
        self.dropped: Counter[str] = Counter()
        self._marks = set(taken)

    def add(self, outcome: Outcome, size: int, parent: Member | None) -> None:
        self.dropped += outcome.dropped
        if (candidate := outcome.candidate) is None:
            return
        if self._marks.intersection(candidate.marks):
            self.dropped["repeated"] += 1
            return
        self._marks.update(candidate.marks)
        self.members.append(Member(candidate, size, parent.family if parent else len(self.members)))

    def pick(self, targets: Sequence[float]) -> list[Member]:
        """One for each target, with the least misfit in all. If too few, for the first targets."""
        families: dict[int, list[Member]] = {}
        for member in self.members:
            families.setdefault(member.family, []).append(member)
        if not families or not targets:
            return []
        groups, wanted = list(families.values()), np.array(targets[: len(families)])
        pars = sorted(len(member.candidate.solution) for member in self.members)

        def cost(member: Member, target: Any) -> Any:
            """Among levels that fit alike, the longer ones go to the harder places."""
            length = bisect_left(pars, len(member.candidate.solution)) / len(pars)
            return member.misfit(target) + (_LENGTH_WEIGHT * (length - target / 100)) ** 2

        costs = [np.min([cost(member, wanted) for member in group], axis=0) for group in groups]
        _, chosen = linear_sum_assignment(np.array(costs).T)
        return [
            min(groups[group], key=lambda member: cost(member, target))
            for group, target in zip(chosen, targets)
        ]

    def nearest(self, target: float, count: int) -> list[Member]:
        return sorted(self.members, key=lambda m: abs(m.candidate.difficulty - target))[:count]
