"""A picture and everything that can be measured on it, each worked out when first asked for."""

from functools import cached_property

import numpy as np
from PIL import Image

from minicade.art.geometry import Grid, Labels, Mask, Pixels, Rect
from minicade.art.sheets.background import (
    CLEAR,
    Background,
    FullBleed,
    Key,
    Transparent,
    key_hue,
    measure_background,
)
from minicade.art.sheets.checkerboard import Checkerboard
from minicade.art.sheets.foreground import Foreground, separate
from minicade.art.sheets.fringe import Fringe, find_fringe, remove_fringe
from minicade.art.sheets.layout import Found, Layout, even_layout, find_layout
from minicade.art.sheets.matting import erase, hardened
from minicade.art.sheets.options import ALL_STEPS, Cleaning, Holes, Step
from minicade.art.sheets.patches import find_see_through, without_patch
from minicade.art.sheets.pixel_art import PixelArt, find_pixel_art
from minicade.art.sheets.raster import Planes, grow
from minicade.art.sheets.specks import Specks, find_specks
from minicade.art.sheets.spill import despill


class Sheet:
    """`image` is RGBA and is never changed. `grid` is a hint."""

    def __init__(self, image: Image.Image, grid: Grid | None = None) -> None:
        self.image = image
        self.grid = grid
        self.planes: Planes = np.stack([np.asarray(image.getchannel(name)) for name in "RGB"])
        self.alpha: Pixels = np.asarray(image.getchannel("A"))
        self._foregrounds: dict[Holes, Foreground] = {}
        self._cleaned: dict[tuple[frozenset[Step], Holes], Image.Image] = {}

    @cached_property
    def background(self) -> Background:
        return measure_background(self.planes, self.alpha)

    def foreground(self, holes: Holes = "auto") -> Foreground:
        if holes not in self._foregrounds:
            self._foregrounds[holes] = separate(self.planes, self.alpha, self.background, holes)
        return self._foregrounds[holes]

    @cached_property
    def layout(self) -> Layout:
        if isinstance(self.background, FullBleed):
            return even_layout(self.image.size, self.grid or (1, 1))
        return find_layout(self.foreground().body, self.grid)

    @property
    def sprites(self) -> list[Found]:
        return self.layout.sprites

    @cached_property
    def specks(self) -> Specks:
        foreground = self.foreground()
        seen = ~foreground.background & ~foreground.glow
        return find_specks(self.planes, self.alpha, seen, self.layout)

    @cached_property
    def fringe(self) -> Fringe | None:
        if not isinstance(self.background, Transparent):
            return None
        return find_fringe(np.asarray(self.image), (self.layout.owners > 0) & ~self.specks.mask)

    @cached_property
    def see_through(self) -> Mask:
        return find_see_through(self.alpha, self.layout, self.foreground().glow)

    @cached_property
    def pixel_art(self) -> PixelArt | None:
        return find_pixel_art(
            self.image, [one.rect for one in self.sprites], self.layout.owners > 0
        )

    def cleaned(self, steps: frozenset[Step] = ALL_STEPS, holes: Holes = "auto") -> Image.Image:
        """A cleaned copy of the whole sheet."""
        if (steps, holes) not in self._cleaned:
            self._cleaned[steps, holes] = Image.fromarray(self._clean(steps, holes))
        return self._cleaned[steps, holes]

    def _clean(self, steps: frozenset[Step], holes: Holes) -> Pixels:
        if self.pixel_art and self.pixel_art.is_exact:
            steps -= {"fringe", "glow"}
        pixels = np.array(self.image)
        foreground = self.foreground(holes)
        is_painted = isinstance(self.background, Key | Checkerboard)
        gone = np.zeros(self.alpha.shape, bool)
        if "alpha" in steps:
            pixels[self.see_through, 3] = 255
        if "background" in steps and is_painted:
            gone |= foreground.background
        if "glow" in steps:
            gone |= foreground.glow
        erase(pixels, gone, 2 if "fringe" in steps else 0)
        if "specks" in steps:
            pixels[self.specks.mask] = 0
            pixels[~grow(pixels[..., 3] >= CLEAR)] = 0
        if "fringe" in steps and self.fringe:
            remove_fringe(pixels, self.fringe.key)
        key = self.background
        if steps >= {"fringe", "background"} and isinstance(key, Key) and key.is_vivid:
            despill(pixels, key_hue(key.colour))
        pixels[pixels[..., 3] == 0] = 0
        return pixels

    @cached_property
    def _territories(self) -> Labels:
        """Each sprite's pixels, and the soft edge just outside them."""
        owners = self.layout.owners
        return np.where(owners > 0, owners, grow(owners, 2))

    def cut(self, rect: Rect, cleaning: Cleaning) -> Image.Image:
        """One rectangle, cleaned. Dropping specks also drops what neighbours poke into it."""
        whole = self.cleaned(cleaning.steps, cleaning.holes) if cleaning.steps else self.image
        piece = whole.crop(rect.edges)
        if "specks" in cleaning.steps:
            owners = self._territories[rect.window]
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
