import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from minicade.art.geometry import Rect
from minicade.art.sheets.options import Cleaning
from minicade.art.sheets.sheet import Sheet
from tests.art.sheets import drawn
from tests.art.sheets.drawn import GREEN, INK, RED, WHITE, draw_sheet, on_checkerboard, on_colour

SHEET, RECTS = draw_sheet()
CLEAR = (0, 0, 0, 0)
BLUE = (40, 90, 200)


def share_changed(cleaned, truth):
    """Pixels that look different on black or on white, as a share of the sprites' own."""
    changed = False
    for ground in ("black", "white"):
        under = Image.new("RGBA", truth.size, ground)
        seen, meant = (
            np.asarray(Image.alpha_composite(under, one), int) for one in (cleaned, truth)
        )
        changed = changed | (np.abs(seen - meant).max(axis=2) > 48)
    return changed.sum() / np.count_nonzero(np.asarray(truth)[..., 3])


def canvas():
    image = Image.new("RGBA", (240, 240))
    return image, ImageDraw.Draw(image)


def cleaned(image, **choices):
    return Sheet(image).cut(Rect(0, 0, *image.size), Cleaning(**choices))


@pytest.mark.parametrize(
    ("image", "most"),
    [
        (on_colour(SHEET, RED, noise=2), 0.003),
        (on_colour(SHEET, GREEN, slope=60), 0.005),
        (on_colour(SHEET, WHITE), 0.003),
        (on_checkerboard(SHEET, 10.5, noise=1), 0.003),
        (on_colour(drawn.with_glow(SHEET, 7, 0.4, (0, 0, 0)), WHITE), 0.005),
        (drawn.with_glow(SHEET), 0.01),
        (drawn.with_baked_glow(SHEET), 0.01),
        (drawn.with_specks(SHEET), 0),
        (drawn.with_patches(SHEET, RECTS), 0),
    ],
)
def test_cleaning_gives_back_the_sheet_as_it_was_drawn(image, most):
    assert share_changed(image, SHEET) > most
    assert share_changed(cleaned(image), SHEET) <= most


def test_clean_art_is_left_exactly_as_it_is():
    assert cleaned(SHEET).tobytes() == SHEET.tobytes()


def test_a_fringe_left_by_an_earlier_cut_out_goes():
    icons, _ = draw_sheet(paint=drawn.white_icon)
    pixels = np.asarray(cleaned(drawn.badly_keyed(icons, GREEN)), int)
    visible = pixels[pixels[..., 3] > 32]
    assert (visible[:, 1] - visible[:, 0]).max() <= 24


@pytest.mark.parametrize("paint", [(215, 30, 35), (180, 10, 10), (250, 70, 60)])
def test_a_key_goes_from_holes_but_like_colours_stay(paint):
    image, pen = canvas()
    pen.rectangle((30, 30, 200, 200), BLUE)
    pen.ellipse((50, 50, 100, 100), CLEAR)
    pen.rectangle((120, 50, 122, 100), CLEAR)
    pen.ellipse((50, 130, 100, 180), paint)
    pen.rectangle((170, 120, 220, 170), paint)
    assert share_changed(cleaned(on_colour(image, RED, noise=1)), image) < 0.001


def test_a_checkerboard_goes_from_holes_but_white_and_grey_paint_stay():
    image, pen = canvas()
    pen.rectangle((30, 30, 210, 210), BLUE)
    pen.ellipse((50, 50, 110, 110), CLEAR)
    pen.ellipse((130, 50, 190, 110), WHITE)
    pen.ellipse((50, 130, 110, 190), (204, 204, 204))
    assert share_changed(cleaned(on_checkerboard(image)), image) == 0


def test_textured_grey_is_not_taken_for_glow_on_a_checkerboard():
    image, pen = canvas()
    for x in range(40, 200, 4):
        pen.rectangle((x, 40, x + 3, 200), (150, 140, 120) if x % 8 else (135, 125, 105))
    assert share_changed(cleaned(drawn.as_jpeg(on_checkerboard(image), 92)), image) < 0.02


def test_white_inside_an_outline_stays_though_the_outline_has_a_break():
    image, pen = canvas()
    pen.ellipse((30, 30, 210, 210), WHITE, INK, 8)
    pen.rectangle((119, 28, 121, 40), WHITE)
    result = cleaned(on_colour(image, WHITE))
    assert (result.getpixel((120, 120)), result.getpixel((5, 5))) == ((*WHITE, 255), CLEAR)


@pytest.mark.parametrize(("holes", "alpha"), [("auto", 0), ("keep", 255), ("clear", 0)])
def test_an_outlined_hole_on_white_goes(holes, alpha):
    image, pen = canvas()
    pen.ellipse((30, 30, 210, 210), BLUE, INK, 6)
    pen.ellipse((65, 65, 175, 175), CLEAR, INK, 6)
    assert cleaned(on_colour(image, WHITE), holes=holes).getpixel((120, 120))[3] == alpha


def test_white_eyes_stay_on_white_unless_pointed_out():
    image, pen = canvas()
    pen.ellipse((30, 30, 210, 210), BLUE, INK, 6)
    for x in (60, 130):
        pen.ellipse((x, 80, x + 50, 130), WHITE, INK, 5)
    on_white = on_colour(image, WHITE)
    assert share_changed(cleaned(on_white), image) == 0
    winking = cleaned(on_white, clear_at=((85, 105),))
    assert [winking.getpixel((x, 105))[3] for x in (85, 155)] == [0, 255]


def test_smoke_is_neither_dropped_as_glow_nor_made_solid():
    image, pen = canvas()
    pen.ellipse((70, 70, 170, 170), (90, 90, 90, 150))
    smoke = image.filter(ImageFilter.GaussianBlur(14))
    assert share_changed(cleaned(smoke), smoke) == 0


def test_a_flame_keeps_its_rim_of_another_colour():
    distance = np.hypot(*np.indices((240, 240)) - 120) / 80
    heat = (1 - distance).clip(0, 1)
    flame = np.dstack([np.full_like(heat, 255), 255 * heat, 160 * heat**2, 900 * heat])
    flame = Image.fromarray(flame.clip(0, 255).astype(np.uint8))
    kept = np.asarray(cleaned(on_colour(flame, (0, 0, 255), noise=1)))[..., 3]
    assert (kept[distance < 0.7] >= 128).all()


@pytest.mark.parametrize(("windows", "is_open"), [(5, True), (0, False)])
def test_holes_too_small_to_show_the_key_are_opened_only_in_openwork(windows, is_open):
    image, pen = canvas()
    pen.rectangle((30, 30, 210, 210), (70, 70, 66))
    for x in range(5):
        pen.rectangle((50 + 30 * x, 150, 51 + 30 * x, 151), CLEAR)
    for x in range(windows):
        pen.rectangle((45 + 32 * x, 50, 65 + 32 * x, 100), CLEAR)
    on_red = on_colour(image, RED).filter(ImageFilter.GaussianBlur(1))
    red, green, _, alpha = cleaned(on_red).getpixel((50, 150))
    assert (alpha < 200, red - green < 16) == (is_open, is_open)
    assert cleaned(on_red, keep_at=((50, 150),)).getpixel((50, 150)) == on_red.getpixel((50, 150))


def test_only_the_steps_asked_for_are_taken():
    image = drawn.with_specks(drawn.with_glow(SHEET))
    glow_kept = cleaned(image, steps=frozenset({"specks"}))
    x, y, _, h = RECTS[0]
    assert glow_kept.getpixel((x - 4, y + h // 2)) == image.getpixel((x - 4, y + h // 2))
    assert glow_kept.tobytes() != image.tobytes()


def test_a_cut_leaves_out_a_neighbour_that_pokes_into_its_rectangle():
    image, pen = canvas()
    pen.polygon([(10, 10), (140, 10), (10, 140)], "red")
    pen.polygon([(230, 90), (230, 230), (90, 230), (110, 110)], "blue")
    sheet = Sheet(image)
    piece = np.asarray(sheet.cut(sheet.sprites[0].rect, Cleaning()))
    assert piece[..., 0].any()
    assert not piece[..., 2].any()
