"""A sheet as a generator might give it: twelve icons on white, the first of them a ring."""

from PIL import Image, ImageColor, ImageDraw

from minicade.art.images import png_bytes

CELL = 120
HOLE = (60, 60)


def colour_of(icon):
    return ImageColor.getrgb(f"hsl({icon * 30}, 80%, 45%)")


def sheet_png():
    sheet = Image.new("RGB", (4 * CELL, 3 * CELL), "white")
    draw = ImageDraw.Draw(sheet)
    for icon in range(12):
        centre = (icon % 4 * CELL + 60, icon // 4 * CELL + 60)
        draw.regular_polygon((centre, 44), 3 + icon % 4 if icon else 8, icon * 23, colour_of(icon))
    draw.circle(HOLE, 16, "white")
    return png_bytes(sheet)
