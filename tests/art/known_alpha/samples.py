"""Each subject on each background with each defect, and how well cleaning gets it back."""

import zlib
from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageFilter
from scipy import ndimage

from minicade.art.sheets.options import Cleaning
from minicade.art.sheets.sheet import Sheet
from tests.art.known_alpha.subjects import SUBJECTS, Drawing
from tests.art.sheets import drawn

KEYS = {
    "red": (250, 6, 4),
    "green": (0, 255, 0),
    "magenta": (255, 0, 255),
    "brick": (220, 65, 38),
    "peach": (248, 164, 118),
    "cream": (243, 237, 222),
    "grey": (200, 200, 204),
    "white": (255, 255, 255),
    "black": (0, 0, 0),
}
BACKGROUNDS = [*KEYS, "checkerboard", "half-keyed", "transparent"]
DEFECTS = ["none", "noise", "jpeg", "blur", "specks", "glow", "shadow"]


class Sample(NamedTuple):
    subject: str
    background: str
    defect: str
    seed: int = 0


class Score(NamedTuple):
    kept: float  # of the opaque pixels, those that stay at least half opaque
    removed: float  # of the background in the rectangles and over 2 px from the subject
    warned: bool

    @property
    def is_clean(self):
        return self.kept >= 0.99 and self.removed >= 0.98


def all_samples(seed=0):
    samples = [Sample(*names, seed) for names in product(SUBJECTS, BACKGROUNDS, DEFECTS)]
    return [sample for sample in samples if _can_be_seen(sample)]


def _can_be_seen(sample):
    """No eye could find a white border on white, and JPEG has no alpha."""
    if sample.subject == "sticker" and sample.background in ("white", "half-keyed"):
        return False
    return sample.defect != "jpeg" or sample.background not in ("half-keyed", "transparent")


def draw_sample(sample):
    """The damaged picture, and the subject's true alpha."""
    rng = np.random.default_rng(zlib.crc32(repr(tuple(sample)).encode()))
    key = KEYS.get(sample.background, KEYS["brick"])
    drawing = Drawing(int(rng.integers(200, 320)), key, rng)
    SUBJECTS[sample.subject](drawing)
    image = drawing.image
    if sample.defect == "blur":
        image = image.convert("RGBa").filter(ImageFilter.GaussianBlur(0.9)).convert("RGBA")
    truth = np.asarray(image.getchannel("A"))
    if sample.defect == "specks":
        image = drawn.with_specks(image, 60, sample.seed)
    elif sample.defect == "glow":
        colour = [(255, 230, 120), (120, 220, 255)][rng.integers(2)]
        image = drawn.with_glow(image, rng.uniform(4, 9), rng.uniform(0.5, 0.9), colour)
    elif sample.defect == "shadow":
        shadow = Image.new("RGBA", image.size)
        spread = image.getchannel("A").filter(ImageFilter.GaussianBlur(rng.uniform(2.5, 6)))
        depth = rng.uniform(0.15, 0.45)
        shadow.putalpha(ImageChops.offset(spread, 3, 5).point(lambda alpha: alpha * depth))
        image = Image.alpha_composite(shadow, image)
    image = _on_background(image, sample.background, 3 if sample.defect == "noise" else 0.7, rng)
    return drawn.as_jpeg(image, 85) if sample.defect == "jpeg" else image, truth


def _on_background(image, background, noise, rng):
    if background == "transparent":
        return image
    if background in KEYS:
        return drawn.on_colour(image, KEYS[background], noise)
    square = int(rng.integers(8, 20))
    board = np.array(drawn.on_checkerboard(image, square, noise=noise))
    if background == "half-keyed":
        is_light = (np.indices(image.size) // square).sum(axis=0) % 2 == 0
        board[is_light & (np.asarray(image)[..., 3] < 8)] = 0
    return Image.fromarray(board)


def cleaned_alpha(sheet):
    """The sprites' alpha as `slice -o` writes them, back on the sheet, and their rectangles."""
    alpha, boxes = np.zeros(sheet.alpha.shape, np.uint8), np.zeros(sheet.alpha.shape, bool)
    for sprite in sheet.sprites:
        window = sprite.rect.window
        cut = np.asarray(sheet.cut(sprite.rect, Cleaning()))[..., 3]
        alpha[window], boxes[window] = np.maximum(alpha[window], cut), True
    return alpha, boxes


def score(image, truth):
    sheet = Sheet(image)
    alpha, boxes = cleaned_alpha(sheet)
    background = boxes & (ndimage.distance_transform_edt(truth == 0) > 2)
    removed = 1 - (alpha[background] >= 128).sum() / max(background.sum(), 1)
    warned = bool(getattr(sheet, "doubts", ()))
    return Score(float((alpha[truth == 255] >= 128).mean()), float(removed), warned)
