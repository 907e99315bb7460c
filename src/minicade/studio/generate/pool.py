"""The candidates so far, and the choice among them that best follows the curve."""

from bisect import insort
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment

from minicade.studio.generate.candidates import Candidate, Outcome
from minicade.studio.generate.curve import TOLERANCE

# Players who seldom lose cannot tell a short level from a long one, but people can. These are the
# points that the longest level costs in the easiest place, and the shortest in the hardest.
_TOO_LONG, _TOO_SHORT = 20, 8
_EASY_TO_HARD = (8, 80)  # the difficulties that those two places have
_RISKY = 5  # points off a target, past which the final measurement may well miss the curve


@dataclass
class Member:
    candidate: Candidate
    size: int
    family: int  # a proposal and its alterations look alike, so a campaign takes one at most
    is_confirmed: bool = False  # by more runs, after it was first picked

    def misfit(self, target: Any) -> Any:
        """Squared points off a target, or an array of them. An unproved par counts against it."""
        doubt = 0 if self.candidate.shortest else (2 * TOLERANCE) ** 2
        off = abs(self.candidate.difficulty - target)
        return off**2 + (4 * np.maximum(0, off - _RISKY)) ** 2 + doubt


class Pool:
    def __init__(self, taken: Iterable[str]) -> None:
        """`taken` holds the marks of the levels that the game already has."""
        self.members: list[Member] = []
        self.dropped: Counter[str] = Counter()
        self._marks = set(taken)
        self._pars: list[int] = []  # sorted

    def add(self, outcome: Outcome, size: int, parent: Member | None) -> None:
        self.dropped += outcome.dropped
        if (candidate := outcome.candidate) is None:
            return
        if self._marks.intersection(candidate.marks):
            self.dropped["repeated"] += 1
            return
        insort(self._pars, len(candidate.solution))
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
        costs = [
            np.min([self._cost(member, wanted) for member in group], axis=0) for group in groups
        ]
        _, chosen = linear_sum_assignment(np.array(costs).T)
        return [
            min(groups[group], key=lambda member: self._cost(member, target))
            for group, target in zip(chosen, targets)
        ]

    def nearest(self, target: float, count: int) -> list[Member]:
        return sorted(self.members, key=lambda member: self._cost(member, target))[:count]

    def length_misfit(self, member: Member, target: Any) -> Any:
        """Points for a level that is long for an easy place, or short for a hard one."""
        shortest, long = self._pars[0], self._pars[len(self._pars) * 9 // 10]
        length = (len(member.candidate.solution) - shortest) / max(1, long - shortest)
        hardness = np.interp(target, _EASY_TO_HARD, (0, 1))
        excess = min(length, 1) - hardness
        return np.where(excess > 0, _TOO_LONG * (1 - hardness), -_TOO_SHORT) * excess

    def _cost(self, member: Member, target: Any) -> Any:
        return member.misfit(target) + self.length_misfit(member, target) ** 2
