"""Fit a grid to where the sprites really are, and sort the parts into its cells."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from minicade.art.geometry import Floats, Grid, Labels
from minicade.art.sheets.grouping import split_by_size
from minicade.art.sheets.neighbours import nearest_groups
from minicade.art.sheets.parts import Group, Part, merged, pixels_of
from minicade.art.sheets.seams import Axis, PartSplitter

_SLACK = 0.45  # of a cell: how far a line may move to find a gap


@dataclass(frozen=True)
class _Lines:
    cuts: list[float]
    pitch: float
    cost: float


def fill_cells(labels: Labels, parts: Sequence[Part], grid: Grid) -> dict[Grid, Group]:
    """The sprite in each cell that has one, by row and column from 1."""
    if not parts:
        return {}
    majors, _ = split_by_size([Group((part,)) for part in parts])
    pixels = pixels_of(labels, merged(majors).parts)
    columns = _fit_lines(pixels.mean(axis=0, dtype=np.float32), grid[1])
    rows = _fit_lines(pixels.mean(axis=1, dtype=np.float32), grid[0])
    splitter = PartSplitter(labels)
    parts = _split_across_lines(splitter, _split_across_lines(splitter, parts, 1, rows), 0, columns)

    def cell_of(group: Group) -> Grid:
        x, y = group.rect.centre
        return bisect(rows.cuts, y) + 1, bisect(columns.cuts, x) + 1

    majors, minors = split_by_size([Group((part,)) for part in parts])
    cells: dict[Grid, list[Group]] = {}
    for major in majors:
        cells.setdefault(cell_of(major), []).append(major)
    mains = {cell: merged(members) for cell, members in cells.items()}
    places = list(mains)
    pitch = min(rows.pitch, columns.pitch)
    for minor, index in zip(minors, nearest_groups(list(mains.values()), minors)):
        own, near = cell_of(minor), places[index]
        gap = mains[near].rect.gap(minor.rect)
        own_gap = mains[own].rect.gap(minor.rect) if own in mains else np.inf
        if gap <= 0.1 * pitch and gap < own_gap / 2:
            cells[near].append(minor)
        elif own not in mains or own_gap <= 3 * minor.rect.length:
            cells.setdefault(own, []).append(minor)
    smallest = 0.015 * np.median([main.area for main in mains.values()])
    sprites = {cell: merged(members) for cell, members in sorted(cells.items())}
    return {cell: sprite for cell, sprite in sprites.items() if sprite.area >= smallest}


def _fit_lines(cover: Floats, count: int) -> _Lines:
    """The cells may share out the whole sheet, or only the stretch that was drawn on."""
    drawn = np.flatnonzero(cover)
    start, end = int(drawn[0]), int(drawn[-1]) + 1
    gap = (cover[start:end] == 0).sum() / max(count - 1, 1)
    spans = ((0, len(cover)), (start - gap / 2, end + gap / 2))
    crossing = cover / cover[drawn].mean()
    return min((_lines_within(crossing, count, *span) for span in spans), key=lambda fit: fit.cost)


def _lines_within(crossing: Floats, count: int, start: float, end: float) -> _Lines:
    pitch = (end - start) / count
    places = np.arange(len(crossing))
    cuts, cost = [], 0.0
    for index in range(1, min(count, len(crossing))):
        moved = np.abs(places - (start + index * pitch)) / pitch
        costs = crossing + 0.5 * moved + 100 * (moved > _SLACK)
        cuts.append(float(costs.argmin()))
        cost += float(costs.min())
    return _Lines(sorted(cuts), pitch, cost)


def _split_across_lines(
    splitter: PartSplitter, parts: Sequence[Part], axis: Axis, lines: _Lines
) -> list[Part]:
    """Cut each part that reaches well into the cells on both sides of a line."""
    pieces = []
    reach = 0.35 * lines.pitch
    for part in parts:
        for cut in lines.cuts:
            start, length = part.rect[axis], part.rect[axis + 2]
            if start < cut - reach and cut + reach < start + length and length > 1.15 * lines.pitch:
                *before, part = splitter.split(part, axis, cut, 0.2 * lines.pitch)
                pieces += before
        pieces.append(part)
    return pieces
