import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from minicade.art.sheets.defects import find_defects, inspect_image
from minicade.art.sheets.sheet import Sheet
from tests.art.sheets import drawn
from tests.art.sheets.drawn import GREEN, WHITE, draw_sheet, on_checkerboard, on_colour

SHEET, RECTS = draw_sheet()


def defects_of(image, grid=None, size=None):
    return find_defects(Sheet(image, grid), size)


def outlined(colour, width):
    image = Image.new("RGBA", (120, 120))
    ImageDraw.Draw(image).ellipse((10, 10, 110, 110), (200, 190, 170), colour, width)
    return image


@pytest.mark.parametrize(
    ("image", "kind", "amount"),
    [
        (on_checkerboard(SHEET), "checkerboard", {"square": 12, "dark": "#cccccc"}),
        (on_checkerboard(SHEET, 20, (246, 254), noise=1), "checkerboard", {"square": 20}),
        (on_colour(SHEET, (20, 200, 30)), "opaque-background", {"colour": "#14c81e"}),
        (on_colour(SHEET, WHITE), "opaque-background", {"colour": "#ffffff"}),
        (drawn.with_glow(SHEET), "halo", {}),
        (drawn.with_glow(SHEET, 10, 0.3, WHITE), "halo", {}),
        (drawn.badly_keyed(SHEET, GREEN), "halo", {}),
        (drawn.badly_keyed(SHEET, WHITE), "halo", {}),
        (drawn.with_baked_glow(SHEET), "halo", {}),
        (drawn.with_specks(SHEET), "speckle", {}),
        (drawn.with_patches(SHEET, RECTS), "uneven-alpha", {"least": 140}),
        (drawn.with_patches(SHEET, RECTS, 50), "uneven-alpha", {"least": 50}),
    ],
)
def test_each_damage_is_named_and_nothing_else(image, kind, amount):
    (defect,) = defects_of(image)
    assert defect.kind == kind
    assert amount.items() <= defect.amount.items()
    assert defect.to_json("zh")["advice"] != defect.to_json("en")["advice"]


def test_a_defect_says_where_it_is():
    (defect,) = defects_of(drawn.with_patches(SHEET, RECTS[4:5]))
    x, y, w, h = RECTS[4]
    assert defect.sprites == (4,)
    assert defect.where[:2] == (x + w // 3, y + h // 3)
    assert defect.amount["pixels"] == defect.where.w * defect.where.h


def test_size_and_drift_are_defects_only_against_what_was_asked_for():
    sheet, _ = draw_sheet(drift=0.18)
    assert defects_of(sheet) == []
    size, drift = defects_of(sheet, (3, 3), (512, 512))
    assert (size.kind, size.amount["real"]) == ("size-mismatch", [420, 420])
    assert drift.kind == "off-grid"
    assert 15 <= drift.amount["offset"] <= 26


@pytest.mark.parametrize(
    ("image", "grid"),
    [
        (SHEET, (3, 3)),
        (SHEET.resize((700, 700), Image.Resampling.LANCZOS), (3, 3)),
        (SHEET.filter(ImageFilter.GaussianBlur(0.7)), (3, 3)),
        (draw_sheet(paint=drawn.white_icon)[0], (3, 3)),
        (outlined(WHITE, 6), None),
        (outlined((10, 70, 10), 1), None),
        (outlined((220, 20, 20), 3), None),
        (Image.new("RGBA", (64, 64), "teal"), None),
        (Image.new("RGBA", (64, 64)), None),
        (Image.fromarray(np.random.default_rng(1).integers(0, 256, (64, 64, 3), np.uint8)), None),
    ],
)
def test_clean_art_has_no_defects(image, grid):
    assert defects_of(image.convert("RGBA"), grid, image.size) == []


@pytest.mark.parametrize(
    ("scale", "ground"), [(1, None), (2, None), (3.5, GREEN), (8, "JPEG"), (16.5, "JPEG")]
)
def test_pixel_art_is_noticed_at_any_scale_and_is_no_defect(tmp_path, scale, ground):
    art = drawn.pixel_sprite().crop((-2, -2, 18, 18))
    art = art.resize((round(20 * scale),) * 2, Image.Resampling.NEAREST)
    if ground:
        art = drawn.as_jpeg(on_colour(art, WHITE)) if ground == "JPEG" else on_colour(art, ground)
    art.save(tmp_path / "art.png")
    found = inspect_image(tmp_path / "art.png").to_json()
    assert found["pixel_art"]["scale"] == pytest.approx(scale, rel=0.05)
    assert 'filter = "nearest"' in found["pixel_art"]["advice"]
    assert ground or found["defects"] == []


@pytest.mark.parametrize(
    "image", [SHEET, on_checkerboard(SHEET), drawn.jump_sheet(), outlined(WHITE, 6)]
)
def test_other_art_is_not_taken_for_pixel_art(image):
    assert Sheet(image).pixel_art is None
