"""Sheets drawn from known rectangles, and the ways that generators damage them."""

import io
import random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

COLOURS = [(40, 90, 200), (235, 170, 40), (130, 70, 190), (30, 150, 160), (150, 100, 60)]
INK = (35, 30, 45)
RED, GREEN, MAGENTA, WHITE = (250, 8, 8), (10, 235, 20), (255, 0, 255), (255, 255, 255)

# Each icon is a few boxes and discs in a unit square.
ICON_PARTS = [
    [("box", x, y, x + 0.42, y + 0.42) for x in (0, 0.58) for y in (0, 0.58)],
    [("box", 0.1, 0, 0.4, 1), ("box", 0.6, 0, 0.9, 1)],
    [("box", 0, y, 1, y + 0.22) for y in (0, 0.39, 0.78)],
    [("disc", 0.15, 0, 0.85, 0.7), ("box", 0.33, 0.76, 0.67, 0.86), ("box", 0.4, 0.91, 0.6, 1)],
    [("disc", 0.36, 0, 0.64, 0.28), ("box", 0.38, 0.38, 0.62, 1)],
    [("disc", 0, 0, 1, 1)],
    [("disc", x, 0.37, x + 0.26, 0.63) for x in (0, 0.37, 0.74)],
]


def blob(pen, box, index):
    colour = COLOURS[index % len(COLOURS)]
    width = round((box[2] - box[0]) / 25)
    if index % 2:
        pen.ellipse(box, colour, INK if index % 3 else None, width)
    else:
        pen.rounded_rectangle(box, 3 * width, colour, INK if index % 3 else None, width)


def white_icon(pen, box, index):
    left, top, right, bottom = box
    for shape, *corners in ICON_PARTS[index % len(ICON_PARTS)]:
        xs = [left + share * (right - left) for share in corners[::2]]
        ys = [top + share * (bottom - top) for share in corners[1::2]]
        (pen.ellipse if shape == "disc" else pen.rectangle)((xs[0], ys[0], xs[1], ys[1]), WHITE)


def draw_sheet(grid=(3, 3), size=(420, 420), *, paint=blob, fill=0.6, drift=0, skip=(), seed=1):
    """An anti-aliased sheet on transparency, and its sprites' rectangles in reading order."""
    rng = random.Random(seed)
    sheet = Image.new("RGBA", size)
    cell = (size[0] / grid[1], size[1] / grid[0])
    rects = []
    for index in range(grid[0] * grid[1]):
        if index in skip:
            continue
        w, h = (round(side * fill * rng.uniform(0.92, 1)) for side in cell)
        x = round((index % grid[1] + 0.5 + rng.uniform(-drift, drift)) * cell[0] - w / 2)
        y = round((index // grid[1] + 0.5 + rng.uniform(-drift, drift)) * cell[1] - h / 2)
        large = Image.new("RGBA", (3 * w, 3 * h))
        paint(ImageDraw.Draw(large), (0, 0, 3 * w - 1, 3 * h - 1), index)
        sprite = large.resize((w, h), Image.Resampling.BOX)
        sheet.alpha_composite(sprite, (x, y))
        left, top, right, bottom = sprite.getbbox()
        rects.append((x + left, y + top, right - left, bottom - top))
    return sheet, rects


def on_colour(sheet, colour, noise=0, slope=0):
    ground = np.full((sheet.height, sheet.width, 3), colour, float)
    ground -= np.linspace(0, slope, sheet.height)[:, None, None]
    return _over(ground, sheet, noise)


def on_checkerboard(sheet, square=12, tones=(204, 255), noise=0):
    rows, columns = np.indices((sheet.height, sheet.width))
    light = (rows // square + columns // square) % 2 == 0
    return _over(np.where(light, tones[1], tones[0])[..., None] * np.ones(3), sheet, noise)


def _over(ground, sheet, noise):
    pixels = np.asarray(sheet, float)
    cover = pixels[..., 3:] / 255
    mixed = pixels[..., :3] * cover + ground * (1 - cover)
    mixed += np.random.default_rng(2).normal(0, noise, mixed.shape)
    return Image.fromarray(np.rint(mixed.clip(0, 255)).astype(np.uint8)).convert("RGBA")


def with_glow(sheet, radius=6, strength=0.8, colour=(255, 230, 120)):
    spread = sheet.getchannel("A").filter(ImageFilter.MaxFilter(5))
    glow = Image.new("RGBA", sheet.size, colour)
    glow.putalpha(spread.filter(ImageFilter.GaussianBlur(radius)).point(lambda a: a * strength))
    return Image.alpha_composite(glow, sheet)


def with_specks(sheet, count=150, seed=3):
    rng = random.Random(seed)
    pixels = np.array(sheet)
    for _ in range(count):
        x, y, side = rng.randrange(sheet.width), rng.randrange(sheet.height), rng.choice((1, 1, 2))
        if not pixels[max(y - 2, 0) : y + 4, max(x - 2, 0) : x + 4, 3].any():
            pixels[y : y + side, x : x + side] = (245, 245, 245, rng.choice((120, 255)))
    return Image.fromarray(pixels)


def with_patches(sheet, rects, alpha=140):
    pixels = np.array(sheet)
    for x, y, w, h in rects:
        pixels[y + h // 3 : y + 2 * h // 3, x + w // 3 : x + 2 * w // 3, 3] = alpha
    return Image.fromarray(pixels)


def badly_keyed(sheet, colour):
    """Cut out of a key with a hard threshold, so that every edge pixel keeps some of the key."""
    keyed = on_colour(sheet.filter(ImageFilter.BoxBlur(0.5)), colour)
    keyed.putalpha(
        sheet.getchannel("A").filter(ImageFilter.BoxBlur(0.5)).point(lambda a: 255 * (a > 20))
    )
    return keyed


def as_jpeg(sheet, quality=88):
    buffer = io.BytesIO()
    sheet.convert("RGB").save(buffer, "JPEG", quality=quality)
    return Image.open(buffer).convert("RGBA")


def worst_edge(found, rects):
    """The furthest that any edge of a found rectangle is from the true one."""
    assert len(found) == len(rects)
    edges = [[(x, y, x + w, y + h) for x, y, w, h in boxes] for boxes in (found, rects)]
    return np.abs(np.subtract(*edges)).max()


def with_baked_glow(sheet):
    """A glow painted over white, and then cut out hard and raggedly."""
    glowing = with_glow(sheet, 8, 0.9, (255, 210, 40))
    bites = np.random.default_rng(4).integers(25, 70, (sheet.height, sheet.width))
    bites = bites[::3, ::3].repeat(3, 0).repeat(3, 1)[: sheet.height, : sheet.width]
    baked = on_colour(glowing, WHITE)
    baked.putalpha(Image.fromarray(np.asarray(glowing)[..., 3] > bites))
    return baked


RISES = [0, 14, 30, 10]


def jump_sheet(drift=0):
    """Four cells of 64×96. The arm swings, so each frame's own box has another width."""
    sheet = Image.new("RGBA", (256, 96))
    pen = ImageDraw.Draw(sheet)
    for index, (rise, arm) in enumerate(zip(RISES, (-14, 12, 20, -20))):
        x, feet = 64 * index + 32 + drift * (index % 3 - 1), 88 - rise
        pen.rectangle((x - 8, feet - 40, x + 8, feet), COLOURS[0])
        pen.line((x, feet - 30, x + arm, feet - 30), COLOURS[1], 2)
    return sheet


def pixel_sprite(seed=0, side=16):
    """A blob of five colours with a dark outline, one pixel to a dot."""
    rng = np.random.default_rng(seed)
    shape = np.hypot(*np.indices((side, side)) - side / 2 + 0.5) < side * 0.45
    pixels = np.array([(*colour, 255) for colour in COLOURS], np.uint8)[
        rng.integers(0, 5, (side // 2, side // 2)).repeat(2, 0).repeat(2, 1)
    ]
    inner = np.hypot(*np.indices((side, side)) - side / 2 + 0.5) < side * 0.45 - 1.2
    pixels[~inner] = (*INK, 255)
    pixels[~shape] = 0
    return Image.fromarray(pixels)
