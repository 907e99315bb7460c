"""The connected parts of a sheet, and which of them are only specks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce

import numpy as np
from scipy import ndimage

from minicade.art.geometry import Labels, Mask, Rect
from minicade.art.sheets.raster import label, select, shrink, tally

_SPECK_SIDE = 0.035  # of a sprite's side
_LARGEST_SPECK = 40  # pixels


@dataclass(frozen=True)
class Part:
    label: int
    rect: Rect
    area: int


@dataclass(frozen=True)
class Group:
    """Parts that belong to one sprite."""

    parts: tuple[Part, ...]

    @cached_property
    def rect(self) -> Rect:
        return reduce(Rect.union, (part.rect for part in self.parts))

    @cached_property
    def area(self) -> int:
        return sum(part.area for part in self.parts)


def merged(groups: Iterable[Group]) -> Group:
    return Group(tuple(part for group in groups for part in group.parts))


def typical(values: Sequence[float], weights: Sequence[float], share: float = 0.5) -> float:
    """The value below which `share` of the weight lies."""
    order = np.argsort(values, kind="stable")
    totals = np.cumsum(np.asarray(weights)[order])
    return float(values[order[np.searchsorted(totals, share * totals[-1])]])


def box_of(rows: slice, columns: slice) -> Rect:
    return Rect.from_edges(columns.start, rows.start, columns.stop, rows.stop)


def find_parts(body: Mask) -> tuple[Labels, list[Part]]:
    """Every part's label, and the parts that are more than specks."""
    labels, count = label(body)
    if not count:
        return labels, []
    area = tally(labels, count, body)
    thick = tally(labels, count, shrink(body))
    side = typical(np.sqrt(area).tolist(), (thick if thick.any() else area).tolist())
    speck_area = min((_SPECK_SIDE * side) ** 2, _LARGEST_SPECK)
    # A cluster of specks or a stray hairline may be larger, but has next to no thickness.
    is_hairline = (thick < 0.08 * area) & (area < 0.01 * side**2)
    kept = np.flatnonzero((area > speck_area) & ~is_hairline)
    renumbered = np.zeros(count + 1, np.int32)
    renumbered[kept] = np.arange(1, len(kept) + 1)
    renumbered[renumbered == 0] = np.r_[0, len(kept) + 1 : count + 1]
    labels = renumbered[labels]
    boxes = ndimage.find_objects(labels, len(kept)) if len(kept) else []
    return labels, [
        Part(number, box_of(*box), int(area[old]))
        for number, (old, box) in enumerate(zip(kept, boxes), 1)
    ]


def pixels_of(labels: Labels, parts: Iterable[Part]) -> Mask:
    chosen = np.zeros(labels.max() + 1, bool)
    chosen[[part.label for part in parts]] = True
    return select(labels, chosen)
