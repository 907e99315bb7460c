import numpy as np
import pytest
from lxml import html
from PIL import Image, ImageDraw, ImageFilter

from minicade.art.manifest.starter import starter_manifest
from minicade.art.manifest.writing import write_art
from minicade.art.sheets.comparison import REMOVED, compare
from minicade.art.sheets.defects import find_defects
from minicade.art.sheets.options import Cleaning
from minicade.art.sheets.sheet import Sheet
from minicade.art.sheets.slicing import slice_sheet
from minicade.support.problems import InputError
from tests.art.sheets import drawn
from tests.art.sheets.drawn import GREEN, INK, RED, WHITE, on_colour

BLUE, CLEAR = (40, 90, 200), (0, 0, 0, 0)


def discs(*patches):
    """An outlined disc for each patch, which is a colour for its middle or None."""
    image = Image.new("RGBA", (140 * len(patches), 140))
    pen = ImageDraw.Draw(image)
    for index, patch in enumerate(patches):
        x = 140 * index
        pen.ellipse((x + 25, 25, x + 115, 115), BLUE, INK, 4)
        if patch:
            pen.ellipse((x + 55, 55, x + 85, 85), patch)
    return image


@pytest.fixture
def cut(tmp_path):
    def slice_image(image, **options):
        image.save(tmp_path / "sheet.png")
        return slice_sheet(tmp_path / "sheet.png", **options)

    return slice_image


def alpha_at(sliced, x, y):
    (sprite,) = (one for one in sliced.sprites if one.rect.x <= x < one.rect.right)
    return sliced.picture(sprite).getpixel((x - sprite.rect.x, y - sprite.rect.y))[3]


@pytest.mark.parametrize(
    ("patch", "key", "alpha", "flag"),
    [
        (WHITE, WHITE, 255, "--clear-at"),
        ((250, 18, 16), RED, 255, "--clear-at"),
        (CLEAR, RED, 0, "--keep-at"),
    ],
)
def test_a_warning_gives_the_place_and_the_option_that_settles_it(cut, patch, key, alpha, flag):
    image = on_colour(discs(None, patch), key)
    sliced = cut(image)
    (doubt,) = sliced.doubts["sheet-02"]
    (warning,) = sliced.warnings
    assert (doubt.where, alpha_at(sliced, 210, 70)) == ((195, 55, 31, 31), alpha)
    assert "{} {},{}".format(flag, *doubt.point) in warning.describe("zh")
    assert sliced.to_json()["warnings"][0]["point"] == list(doubt.point)
    for setting, settled in (("clear_at", 0), ("keep_at", 255)):
        corrected = cut(image, **{setting: [doubt.point]})
        assert (alpha_at(corrected, 210, 70), corrected.warnings) == (settled, [])


def test_dull_key_that_an_earlier_cut_out_left_in_a_hole_gets_a_warning(cut):
    image = drawn.badly_keyed(discs((205, 35, 30)).resize((139, 139), Image.Resampling.BOX), RED)
    (doubt,) = cut(image).doubts["sheet-01"]
    corrected = cut(image, clear_at=[doubt.point])
    assert (alpha_at(cut(image), 70, 70), alpha_at(corrected, 70, 70)) == (255, 0)
    assert corrected.warnings == []


def test_a_mesh_that_the_key_shows_through_gets_a_warning(cut):
    pixels = np.array(discs(None))
    pixels[10:30, 40:100] = (90, 90, 90, 0)
    pixels[10:30, 40:100, 3] = np.random.default_rng(0).integers(85, 135, (20, 60))
    image = on_colour(Image.fromarray(pixels), RED)
    (doubt,) = cut(image).doubts["sheet-01"]
    assert (doubt.kind, alpha_at(cut(image), *doubt.point)) == ("kept-tint", 255)
    for setting, settled in (("clear_at", 0), ("keep_at", 255)):
        corrected = cut(image, **{setting: [doubt.point]})
        assert (alpha_at(corrected, *doubt.point), corrected.warnings) == (settled, [])


def test_glass_on_a_checkerboard_is_kept_with_a_warning(cut):
    image = drawn.on_checkerboard(discs((120, 220, 255, 110)), 10)
    (doubt,) = cut(image).doubts["sheet-01"]
    assert (doubt.kind, alpha_at(cut(image), 70, 70)) == ("kept-glow", 255)
    assert alpha_at(cut(image, clear_at=[doubt.point]), 70, 70) == 0


def test_a_glow_that_is_kept_by_pointing_is_inside_the_rectangle(cut):
    image = on_colour(drawn.with_glow(discs(None)), RED)
    assert cut(image).sprites[0].rect.x >= 24
    assert alpha_at(cut(image, keep_at=[(21, 70)]), 21, 70) > 0


def test_a_broad_soft_patch_is_kept_until_it_is_called_glow(cut):
    patch = Image.new("RGBA", (240, 240), (255, 220, 90, 0))
    ImageDraw.Draw(patch).ellipse((40, 40, 200, 200), (255, 220, 90))
    patch = patch.filter(ImageFilter.GaussianBlur(8))
    ImageDraw.Draw(patch).rectangle((100, 90, 140, 150), BLUE)
    image = on_colour(patch, GREEN)
    (doubt,) = cut(image).doubts["sheet-01"]
    assert (doubt.kind, alpha_at(cut(image), 70, 120)) == ("kept-glow", 255)
    (sprite,) = cut(image, clear_at=[doubt.point]).sprites
    assert drawn.worst_edge([sprite.rect], [(100, 90, 41, 61)]) <= 1


@pytest.mark.parametrize(
    ("options", "message"),
    [({"clear_at": [(900, 2)]}, "on no sprite"), ({"keep_at": [(26, 26)]}, "nothing can be kept")],
)
def test_a_point_that_changes_nothing_is_reported(cut, options, message):
    (warning,) = cut(on_colour(discs(None), RED), **options).warnings
    assert message in warning.describe()


def test_a_designers_boxes_stand_in_place_of_the_measured_ones(cut):
    sliced = cut(discs(None, None), boxes=[(20, 20, 240, 100)], names=["pair"])
    pixels = np.asarray(sliced.picture(sliced.sprites[0]))
    assert (pixels == np.asarray(discs(None, None))[20:120, 20:260]).all()
    with pytest.raises(InputError, match="outside the 280×140"):
        cut(discs(None, None), boxes=[(200, 0, 100, 100)])


@pytest.mark.parametrize(("lost", "hidden"), [(255, 0), (255, 255), (204, 0)])
def test_a_half_keyed_checkerboard_is_named_and_removed(lost, hidden):
    sheet, rects = drawn.draw_sheet((2, 2), (240, 240))
    pixels = np.array(drawn.on_checkerboard(sheet))
    pixels[(pixels[..., :3] == lost).all(axis=2)] = (hidden, hidden, hidden, 0)
    found = Sheet(Image.fromarray(pixels))
    assert [defect.kind for defect in find_defects(found)] == ["checkerboard"]
    assert drawn.worst_edge([one.rect for one in found.sprites], rects) <= 1


def test_glow_that_went_is_marked_and_paint_is_not():
    sheet = Sheet(on_colour(drawn.with_glow(discs(None)), RED))
    marked = compare(sheet, sheet.sprites[0].rect, Cleaning()).marked
    middle = marked.height // 2
    assert (marked.getpixel((7, middle)), marked.getpixel((middle, middle))) == (
        REMOVED,
        (*BLUE, 255),
    )


def test_the_preview_puts_the_most_doubtful_first(cut, tmp_path):
    image = discs(None, None, WHITE)
    image.paste(drawn.with_glow(discs(None), colour=(255, 160, 0)), (140, 0))
    path = tmp_path / "art.toml"
    path.write_text(starter_manifest(cut(on_colour(image, WHITE)), path))
    built = write_art(path, tmp_path / "built")
    cards = html.fromstring(built.files["preview.html"]).xpath("//article[.//figure]")
    assert [card.findtext("h3").strip() for card in cards] == ["sheet-03", "sheet-02", "sheet-01"]
    assert "clear_at = [[350, 70]]" in cards[0].text_content()
    assert "clear_at = [[350, 70]]" in built.warnings[0].describe()
