"""Which groups of parts lie near which, and joining them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.cluster.hierarchy import DisjointSet
from scipy.spatial import KDTree

from minicade.art.geometry import Rect
from minicade.art.sheets.parts import Group, merged

_NEIGHBOURS = 12


class Link(NamedTuple):
    gap: float
    first: int
    second: int


def joined(groups: Sequence[Group], sets: "DisjointSet[int]") -> list[Group]:
    """One group for each set of indexes, in the order of their first members."""
    members = sorted(sorted(indexes) for indexes in sets.subsets())
    return [merged(groups[index] for index in indexes) for indexes in members]


def join(groups: Sequence[Group], belong: Callable[[Rect, Rect], bool]) -> list[Group]:
    """Join neighbours, nearest first, while their rectangles so far belong together."""
    sets = DisjointSet(range(len(groups)))
    rects = [group.rect for group in groups]
    for link in links(groups):
        first, second = sets[link.first], sets[link.second]
        if first != second and belong(rects[first], rects[second]):
            sets.merge(first, second)
            rects[sets[first]] = rects[first].union(rects[second])
    return joined(groups, sets)


def links(groups: Sequence[Group]) -> list[Link]:
    """Each group's gaps to its neighbours, smallest first."""
    rects = [group.rect for group in groups]
    pairs = {(min(i, j), max(i, j)) for i, row in enumerate(_near(groups, groups)) for j in row}
    # A large group's centre may be far from what lies at its rim.
    largest = sorted(range(len(rects)), key=lambda index: -rects[index].length)[:2]
    pairs |= {(min(i, j), max(i, j)) for i in largest for j in range(len(rects))}
    return sorted(Link(rects[i].gap(rects[j]), i, j) for i, j in pairs if i != j)


def nearest_groups(groups: Sequence[Group], others: Sequence[Group]) -> list[int]:
    """For each of the others, the index of the nearest group."""
    return [
        min(near, key=lambda index: groups[index].rect.gap(other.rect))
        for other, near in zip(others, _near(groups, others))
    ]


def _near(groups: Sequence[Group], others: Sequence[Group]) -> list[list[int]]:
    """For each of the others, the groups whose centres are nearest, in order."""
    if not others:
        return []
    centres, asked = (np.array([one.rect.centre for one in side]) for side in (groups, others))
    count = min(_NEIGHBOURS, len(groups))
    near: list[list[int]] = np.reshape(KDTree(centres).query(asked, count)[1], (-1, count)).tolist()
    return near
