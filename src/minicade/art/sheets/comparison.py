"""A sprite before cleaning, with what cleaning removed marked on it."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from minicade.art.geometry import Rect
from minicade.art.sheets.doubts import Doubt
from minicade.art.sheets.options import Cleaning
from minicade.art.sheets.raster import CLEAR, grow, opened, shrink
from minicade.art.sheets.sheet import Sheet

BACKGROUND, REMOVED, DOUBTFUL = (214, 218, 226, 255), (230, 0, 120, 255), (255, 176, 0, 255)

_MARGIN = 0.12  # of the sprite's length, so that what was lost outside its rectangle shows


@dataclass(frozen=True)
class Comparison:
    before: Image.Image
    marked: Image.Image
    removed: float  # what went that was not the plain background, as a share of what stayed
    doubts: list[Doubt]

    @property
    def risk(self) -> tuple[float, float]:
        """Larger for a sprite that is more worth a look."""
        doubtful = sum(doubt.pixels for doubt in self.doubts)
        return doubtful / (self.before.width * self.before.height), self.removed


def compare(sheet: Sheet, rect: Rect, cleaning: Cleaning) -> Comparison:
    sheet = sheet.with_hints(cleaning.hints)
    margin = round(_MARGIN * rect.length)
    width, height = sheet.image.size
    left, top = max(rect.x - margin, 0), max(rect.y - margin, 0)
    box = Rect.from_edges(
        left, top, min(rect.right + margin, width), min(rect.bottom + margin, height)
    )
    at, found = box.window, sheet.foreground
    after = sheet.cut(rect, cleaning).crop(box.moved(-rect.x, -rect.y).edges)
    kept = np.asarray(after)[..., 3] >= 128
    gone = ~kept & (sheet.alpha[at] >= CLEAR)
    neighbours = grow(sheet.layout.owners[at] > 0, 2) & ~grow(kept, 3)
    neighbours[rect.moved(-box.x, -box.y).window] = False
    holes = found.holes[at] & gone
    lost = (gone & ~found.background[at] & ~neighbours & ~grow(kept)) | opened(holes)
    unsure = (found.unsure_patches | found.unsure_glow)[at] & ~neighbours
    stripes = np.indices(kept.shape).sum(axis=0) // max(2, rect.length // 40) % 2 == 0
    marked = np.array(sheet.image.crop(box.edges))
    marked[gone] = BACKGROUND
    marked[lost] = REMOVED
    marked[unsure & (stripes | ~shrink(unsure))] = DOUBTFUL
    removed = float(lost.sum() / max(kept.sum(), 1))
    doubts = sheet.doubts_in(rect, cleaning)
    return Comparison(sheet.image.crop(box.edges), Image.fromarray(marked), removed, doubts)
