"""Decide which parts make one sprite, from their sizes and the gaps between them."""

import math
from collections.abc import Callable, Sequence
from statistics import median

from scipy.cluster.hierarchy import DisjointSet

from minicade.art.geometry import Rect, Size
from minicade.art.sheets.neighbours import join, joined, links, nearest_groups
from minicade.art.sheets.parts import Group, Part, merged, typical

_CLEAR_JUMP = 1.7  # between the gaps inside sprites and the gaps between them
_SMALLEST_SPRITE = 0.015  # of the typical sprite's area


def group_parts(parts: Sequence[Part], sheet: Size) -> list[Group]:
    """The sprites. Small parts that are near none of them are left out, as specks."""
    if not parts:
        return []
    nested = join([Group((part,)) for part in parts], Rect.is_mostly_shared)
    groups = join(_by_gap_size(nested, sheet), Rect.is_mostly_shared)
    majors, minors = split_by_size(groups)
    spacing = _spacing(majors)
    return _attach_details(join(majors, _fits_one_sprite(majors, spacing)), minors, spacing)


def split_by_size(groups: Sequence[Group]) -> tuple[list[Group], list[Group]]:
    """Those that could be a sprite, and those that are more likely a detail of one."""
    weights = [math.sqrt(group.area) for group in groups]
    floor = 0.1 * typical(weights, [group.area for group in groups])
    weights = [weight if weight >= floor else 0 for weight in weights]
    area = typical([group.area for group in groups], weights, 0.6)
    length = typical([group.rect.length for group in groups], weights, 0.6)
    is_major = [
        g.area >= 0.2 * area or (g.rect.length >= 0.6 * length and g.area >= 0.03 * area)
        for g in groups
    ]
    return (
        [group for group, major in zip(groups, is_major) if major],
        [group for group, major in zip(groups, is_major) if not major],
    )


def _attach_details(sprites: list[Group], minors: Sequence[Group], spacing: float) -> list[Group]:
    """Give each detail to its nearest sprite. A lone one is a small sprite, or a speck."""
    area = median(sprite.area for sprite in sprites)
    members = [[sprite] for sprite in sprites]
    alone: list[Group] = []
    for minor, index in zip(minors, nearest_groups(sprites, minors)):
        main = sprites[index].rect
        reach = min(0.6 * spacing, 0.3 * main.length, 3 * minor.rect.length)
        if minor.area < _SMALLEST_SPRITE * area:
            reach = min(0.2 * main.length, 3 * minor.rect.length)
        (members[index] if main.gap(minor.rect) <= reach else alone).append(minor)
    small = join(alone, lambda a, b: a.gap(b) <= min(0.4 * spacing, max(a.length, b.length) / 2))
    standing = [group for group in small if group.area >= _SMALLEST_SPRITE * area]
    return [merged(own) for own in members] + standing


def _usual_size(groups: Sequence[Group]) -> tuple[float, float]:
    weights = [math.sqrt(group.area) for group in groups]
    width = typical([group.rect.w for group in groups], weights, 0.75)
    return width, typical([group.rect.h for group in groups], weights, 0.75)


def _spacing(groups: Sequence[Group]) -> float:
    """The usual gap to the nearest neighbour that is too far to be the same sprite."""
    width, height = _usual_size(groups)
    gaps: dict[int, float] = {}
    for gap, first, second in links(groups):
        both = groups[first].rect.union(groups[second].rect)
        if both.w > 1.3 * width or both.h > 1.3 * height:
            gaps.setdefault(first, gap)
            gaps.setdefault(second, gap)
    return median(gaps.values()) if gaps else math.inf


def _fits_one_sprite(groups: Sequence[Group], spacing: float) -> Callable[[Rect, Rect], bool]:
    width, height = _usual_size(groups)

    def fits(first: Rect, second: Rect) -> bool:
        both, gap = first.union(second), first.gap(second)
        room = 1.6 if gap < 0.3 * spacing else 1.3
        is_near = gap <= min(0.7 * spacing, 0.35 * max(width, height))
        return is_near and both.w <= room * width and both.h <= room * height

    return fits


def _by_gap_size(groups: list[Group], sheet: Size) -> list[Group]:
    """Where small gaps and wide gaps fall into two clear classes, the wide ones part sprites.

    This finds icons that are all in several equal pieces, which sizes alone cannot.
    """
    majors, minors = split_by_size(groups)
    sets = DisjointSet(range(len(majors)))
    best, widest = majors, math.inf
    for gap, first, second in links(majors):
        if not sets.connected(first, second):
            if gap >= _CLEAR_JUMP * (widest + 1):
                candidate = joined(majors, sets)
                if (len(candidate) >= 4 or gap >= 3 * widest) and _look_like_icons(candidate):
                    best = candidate
            sets.merge(first, second)
            widest = gap
    whole = merged(majors)
    left, top, right, bottom = whole.rect.edges
    margin = min(left, top, sheet[0] - right, sheet[1] - bottom)
    stands_alone = margin >= max(2.5 * widest, 0.12 * whole.rect.length)
    if len(majors) <= 4 and stands_alone and _look_like_icons([whole]):
        best = [whole]
    return best + minors


def _look_like_icons(groups: Sequence[Group]) -> bool:
    """Roughly square, and of one size."""
    lengths = [group.rect.length for group in groups]
    aspects = [group.rect.length / min(group.rect[2:]) for group in groups]
    return median(aspects) <= 1.45 and max(lengths) <= 1.5 * median(lengths)
