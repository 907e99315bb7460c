"""A picture and everything that can be measured on it, each worked out when first asked for."""

from dataclasses import replace
from functools import cached_property

import numpy as np
from PIL import Image

from minicade.art.geometry import Grid, Labels, Mask, Pixels, Rect
from minicade.art.sheets.background import (
    Background,
    FullBleed,
    Key,
    Transparent,
    measure_background,
)
from minicade.art.sheets.checkerboard import Checkerboard
from minicade.art.sheets.contrast import Contrast, measure_contrast
from minicade.art.sheets.doubts import Doubt, find_doubts
from minicade.art.sheets.foreground import Foreground, separate
from minicade.art.sheets.fringe import Fringe, find_fringe, possible_holes, remove_fringe
from minicade.art.sheets.layout import FoundSprite, Layout, even_layout, find_layout
from minicade.art.sheets.matting import hardened
from minicade.art.sheets.options import ALL_STEPS, NO_HINTS, Cleaning, Hints, Step
from minicade.art.sheets.patches import find_see_through, without_patch
from minicade.art.sheets.pinholes import open_pinholes
from minicade.art.sheets.pixel_art import PixelArt, find_pixel_art
from minicade.art.sheets.raster import CLEAR, Planes, clear_pixels, grow, mask_of, reached
from minicade.art.sheets.remains import find_remains
from minicade.art.sheets.specks import Specks, find_specks
from minicade.art.sheets.surround import erase_surround


class Sheet:
    """`image` is RGBA and is never changed. `grid` is a hint."""

    def __init__(
        self, image: Image.Image, grid: Grid | None = None, hints: Hints = NO_HINTS
    ) -> None:
        self.image = image
        self.grid = grid
        self.hints = hints
        self.planes: Planes = np.stack([np.asarray(image.getchannel(name)) for name in "RGB"])
        self.alpha: Pixels = np.asarray(image.getchannel("A"))
        self._variants: dict[Hints, Sheet] = {hints: self}
        self._cleaned: dict[frozenset[Step], Image.Image] = {}

    def with_hints(self, hints: Hints) -> "Sheet":
        """The same picture, measured with other answers to what the pixels leave open."""
        if hints not in self._variants:
            self._variants = {self.hints: self, hints: Sheet(self.image, self.grid, hints)}
        return self._variants[hints]

    @cached_property
    def background(self) -> Background:
        return measure_background(self.planes, self.alpha)

    @cached_property
    def contrast(self) -> Contrast:
        return measure_contrast(self.planes, self.alpha, self.background)

    @cached_property
    def foreground(self) -> Foreground:
        holes, clear_at, keep_at = self.hints
        found = separate(self.contrast, self.planes, self.alpha, self.background, holes)
        return found.corrected(clear_at, keep_at) if clear_at or keep_at else found

    @cached_property
    def doubts(self) -> list[Doubt]:
        found = self.foreground
        points = mask_of(self.hints.clear_at + self.hints.keep_at, self.alpha.shape)
        if self.fringe:
            missed = possible_holes(np.asarray(self.image), self.fringe.key)
            found = replace(found, unsure_patches=missed & ~reached(missed, points))
        remains = np.zeros(self.alpha.shape, bool)
        if isinstance(self.background, Key | Checkerboard):
            remains = find_remains(self.contrast, found, np.asarray(self.cleaned().getchannel("A")))
        return find_doubts(found, remains & ~reached(remains, points))

    def doubts_in(self, rect: Rect, cleaning: Cleaning) -> list[Doubt]:
        """Those in a rectangle that these cleaning steps had to decide."""
        if not cleaning.steps:
            return []
        doubts = self.with_hints(cleaning.hints).doubts
        return [
            one
            for one in doubts
            if one.step in cleaning.steps and rect.holds(Rect(*one.point, 1, 1))
        ]

    @cached_property
    def layout(self) -> Layout:
        if isinstance(self.background, FullBleed):
            return even_layout(self.image.size, self.grid or (1, 1))
        return find_layout(self.foreground.body, self.grid)

    @property
    def sprites(self) -> list[FoundSprite]:
        return self.layout.sprites

    @cached_property
    def specks(self) -> Specks:
        foreground = self.foreground
        seen = ~foreground.background & ~foreground.glow
        return find_specks(self.planes, self.alpha, seen, self.layout)

    @cached_property
    def fringe(self) -> Fringe | None:
        if not isinstance(self.background, Transparent):
            return None
        return find_fringe(np.asarray(self.image), (self.layout.owners > 0) & ~self.specks.mask)

    @cached_property
    def see_through(self) -> Mask:
        return find_see_through(self.alpha, self.layout, self.foreground.glow)

    @cached_property
    def pixel_art(self) -> PixelArt | None:
        return find_pixel_art(
            self.image, [one.rect for one in self.sprites], self.layout.owners > 0
        )

    def cleaned(self, steps: frozenset[Step] = ALL_STEPS) -> Image.Image:
        """A cleaned copy of the whole sheet."""
        if steps not in self._cleaned:
            self._cleaned[steps] = Image.fromarray(self._clean(steps))
        return self._cleaned[steps]

    def _clean(self, steps: frozenset[Step]) -> Pixels:
        if self.pixel_art and self.pixel_art.is_exact:
            steps -= {"fringe", "glow"}
        pixels = np.array(self.image)
        if "alpha" in steps:
            pixels[self.see_through, 3] = 255
        erase_surround(pixels, self.contrast, self.background, self.foreground, steps)
        keep = mask_of(self.hints.keep_at, self.alpha.shape)
        if steps >= {"background", "fringe"} and isinstance(self.background, Key):
            open_pinholes(pixels, self.background, self.foreground.holes, keep)
        if "specks" in steps:
            wanted = reached(self.specks.mask, keep)
            clear_pixels(pixels, self.specks.mask & ~wanted)
            clear_pixels(pixels, ~grow(pixels[..., 3] >= CLEAR))
        if "fringe" in steps and self.fringe:
            remove_fringe(pixels, self.fringe.key)
        clear_pixels(pixels, pixels[..., 3] == 0)
        return pixels

    @cached_property
    def _owners_with_edges(self) -> Labels:
        """Each sprite's pixels, and the soft edge just outside them."""
        owners = self.layout.owners
        return np.where(owners > 0, owners, grow(owners, 2))

    def cut(self, rect: Rect, cleaning: Cleaning) -> Image.Image:
        """One rectangle, cleaned. Dropping specks also drops what neighbours poke into it."""
        if cleaning.steps and cleaning.hints != self.hints:
            return self.with_hints(cleaning.hints).cut(rect, cleaning)
        whole = self.cleaned(cleaning.steps) if cleaning.steps else self.image
        piece = whole.crop(rect.edges)
        if "specks" in cleaning.steps:
            owners = self._owners_with_edges[rect.window]
            present = np.unique(owners[owners > 0]).tolist()
            foreign = [n for n in present if not rect.is_mostly_shared(self.sprites[n - 1].rect)]
            if len(foreign) < len(present):
                corner = (max(-rect.x, 0), max(-rect.y, 0))
                piece.paste(0, corner, Image.fromarray(np.isin(owners, foreign)))
        for x, y in cleaning.clear_at:
            if rect.overlap(Rect(x, y, 1, 1)):
                piece = without_patch(piece, x - rect.x, y - rect.y)
        if cleaning.hard:
            piece = hardened(piece, self.image.crop(rect.edges))
        return piece
