"""Subjects with a known alpha. Each is drawn 100 units wide, and may use the key's colour."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

INK, SKIN, CREAM, CLEAR = (40, 28, 24), (245, 200, 155), (253, 234, 205), (0, 0, 0, 0)
PAINTS = [(50, 100, 190), (225, 175, 45), (125, 75, 175), (35, 140, 150), (140, 95, 55)]
_OVERSAMPLING = 3


class Drawing:
    def __init__(self, side, key, rng):
        self.image = Image.new("RGBA", (side, side))
        self.key, self.rng, self.unit = np.array(key), rng, side / 100
        self.paints = [PAINTS[index] for index in rng.permutation(len(PAINTS))]

    def mask(self, shape, points, soft=0, **options):
        large = Image.new("L", [_OVERSAMPLING * side for side in self.image.size])
        scale = _OVERSAMPLING * self.unit
        options = {name: round(value * scale) for name, value in options.items()}
        getattr(ImageDraw.Draw(large), shape)([n * scale for n in points], fill=255, **options)
        return large.reduce(_OVERSAMPLING).filter(ImageFilter.GaussianBlur(soft * self.unit))

    def fill(self, mask, colour, inside=False):
        """`colour` is one colour or a picture. `inside` paints only on what is already drawn."""
        colours = np.broadcast_to(np.clip(colour, 0, 255), (*self.image.size, 3))
        layer = Image.fromarray(colours.astype(np.uint8))
        layer.putalpha(mask)
        before = self.image.getchannel("A")
        self.image.alpha_composite(layer)
        if inside:
            self.image.putalpha(before)

    def shape(self, shape, points, colour, soft=0, inside=False, **options):
        self.fill(self.mask(shape, points, soft, **options), colour, inside)

    def inked(self, shape, box, colour):
        self.shape(shape, np.add(box, (-1.2, -1.2, 1.2, 1.2)), INK)
        self.shape(shape, box, colour)

    def cut(self, shape, points):
        left = 1 - np.asarray(self.mask(shape, points)) / 255
        alpha = np.asarray(self.image.getchannel("A")) * left
        self.image.putalpha(Image.fromarray(np.rint(alpha).astype(np.uint8)))

    def near_key(self, distance):
        """A colour this far from the key, towards mid grey."""
        way = np.where(self.key > 128, -1, 1) * self.rng.uniform(0.4, 1, 3)
        return self.key + way * distance / np.abs(way).max()


def badge(d):
    d.inked("ellipse", (22, 22, 78, 78), d.paints[0])
    d.inked("rectangle", (40, 38, 60, 62), d.paints[1])


def shaded_ball(d):
    rows, columns = np.indices(d.image.size) / d.unit
    light = 1.35 - np.hypot(rows - 40, columns - 42) / 55
    d.shape("ellipse", (22, 22, 78, 78), light[..., None] * d.paints[0])


def ring(d):
    d.inked("ellipse", (20, 20, 80, 80), d.paints[0])
    d.shape("ellipse", (32.8, 32.8, 67.2, 67.2), INK)
    d.cut("ellipse", (34, 34, 66, 66))


def fence(d):
    for x in range(22, 80, 11):
        d.shape("rectangle", (x, 24, x + 3, 76), d.paints[0])
    for y in (30, 48, 66):
        d.shape("rectangle", (18, y, 84, y + 3), d.paints[1])


def figure(d):
    """Sleeves with no outline, in a duller shade of the key, and a gap under each arm."""
    dull = d.near_key(d.rng.uniform(60, 110))
    for side in (-1, 1):
        arm = (50 + 9 * side, 38, 50 + 27 * side, 50, 50 + 9 * side, 64)
        d.shape("line", arm, dull, width=d.rng.uniform(4, 7))
        d.shape("rectangle", (47 + 5 * side, 66, 53 + 5 * side, 84), d.paints[0])
    d.inked("rectangle", (40, 35, 60, 67), dull)
    d.inked("ellipse", (42, 17, 58, 33), SKIN)


def building(d, grain=0):
    """A ground tile whose far edges are soft."""
    soft = d.rng.uniform(0.6, 1.6)
    ground = np.array([(135, 130, 120), (120, 140, 80), (190, 165, 115)][d.rng.integers(3)])
    texture = np.kron(d.rng.normal(0, grain, d.image.size), np.ones((2, 2)))
    ground = ground + texture[: d.image.height, : d.image.width, None]
    d.shape("polygon", (17, 60, 50, 41, 83, 60, 50, 76), ground, soft)
    d.shape("polygon", (14, 60, 50, 79, 86, 60, 86, 64, 50, 83, 14, 64), (80, 62, 50))
    d.shape("polygon", (14, 60, 86, 60, 50, 79), ground)
    d.inked("rectangle", (39, 30, 61, 62), d.paints[0])


def rough_ground(d):
    building(d, grain=7)


def face(d):
    """Soft lips and cheeks in nearly the key's colour."""
    d.inked("ellipse", (20, 18, 80, 82), d.paints[0])
    d.inked("ellipse", (26, 32, 74, 78), SKIN)
    for x in (39, 57):
        d.shape("ellipse", (x, 44, x + 5, 51), INK)
    for box in ((43, 65, 57, 73), (30, 54, 40, 62), (60, 54, 70, 62)):
        d.shape("ellipse", box, d.near_key(d.rng.uniform(0, 12)), d.rng.uniform(0.7, 1.4))


def swirl(d):
    """No outline, and shading that passes through the key's colour."""
    d.shape("polygon", (36, 60, 64, 60, 50, 86), (135, 75, 35))
    cream = np.array(CREAM if np.abs(d.key - CREAM).max() > 60 else d.paints[0])
    for y, half in ((46, 26), (32, 20), (18, 12)):
        d.shape("ellipse", (50 - half, y, 50 + half, y + 20), cream)
    for y, half in ((50, 17), (35, 11)):
        fold = d.key + (d.key - cream) * 0.4
        d.shape("ellipse", (50 - half, y - 2, 50 + half, y + 3), fold, 1, inside=True)


def sticker(d):
    d.shape("rounded_rectangle", (20, 24, 80, 76), (253, 252, 249), radius=12)
    d.inked("ellipse", (27, 31, 73, 69), d.paints[0])


def plush(d):
    """Soft all the way round."""
    d.shape("ellipse", (22, 30, 78, 80), d.paints[0], 1)
    for x in (30, 58):
        d.shape("ellipse", (x, 14, x + 12, 44), d.paints[0], 1)
        d.shape("ellipse", (x + 4, 48, x + 9, 55), INK)


def ghost(d):
    """White paint inside an outline."""
    d.inked("ellipse", (24, 20, 76, 80), (255, 255, 255))
    for x in (38, 56):
        d.shape("ellipse", (x, 40, x + 6, 50), INK)


def waiter(d):
    """A white shirt, a white cuff and a black tie, with no outlines."""
    d.shape("rectangle", (38, 62, 62, 84), d.paints[1])
    d.shape("rounded_rectangle", (28, 34, 72, 66), d.paints[0], radius=6)
    d.shape("rectangle", (43, 36, 57, 64), (255, 255, 255))
    d.shape("rectangle", (31, 55, 39, 61), (255, 255, 255))
    d.shape("polygon", (50, 41, 53, 54, 50, 59, 47, 54), (0, 0, 0))
    d.shape("ellipse", (39, 16, 61, 39), SKIN)


def daisy(d):
    """Six like white cells between thin lines, which are no lattice."""
    d.shape("rectangle", (48.5, 50, 51.5, 86), d.paints[0])
    for turn in np.arange(6) * np.pi / 3:
        x, y = 50 + 18 * np.cos(turn), 44 + 18 * np.sin(turn)
        d.shape("ellipse", (x - 10, y - 10, x + 10, y + 10), d.paints[0])
        d.shape("ellipse", (x - 8, y - 8, x + 8, y + 8), (255, 255, 255))
    d.shape("ellipse", (37, 31, 63, 57), d.paints[1])


def robot(d):
    """Shaded greys with small grey details and no outline, all of which a shadow could be."""
    rows = np.indices(d.image.size)[0] / d.unit
    grey = d.rng.uniform(110, 150)
    d.shape("rounded_rectangle", (26, 22, 74, 80), (grey + 30 - 0.6 * rows)[..., None], radius=7)
    d.shape("rectangle", (32, 30, 68, 50), d.paints[0])
    for x in range(35, 65, 6):
        d.shape("ellipse", (x, 36, x + d.rng.uniform(2, 5), 42), [d.rng.uniform(110, 185)] * 3)
        d.shape("rectangle", (x, 58, x + 3, 72), [d.rng.uniform(60, 185)] * 3)


SUBJECTS = {
    draw.__name__: draw
    for draw in (
        *(badge, shaded_ball, ring, fence, figure, building),
        *(rough_ground, face, swirl, sticker, plush, ghost, waiter, daisy, robot),
    )
}
