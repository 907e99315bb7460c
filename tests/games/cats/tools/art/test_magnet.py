import numpy as np
import pytest
from PIL import Image, ImageDraw

from minicade.games.cats.tools.art.magnet import magnet, magnet_face, write_magnets
from minicade.support.problems import InputError

DULL_RED = (190, 80, 80)


def icon(background=(0, 0, 0, 0), size=(300, 200), box=(10, 20, 129, 79)):
    image = Image.new("RGBA", size, background)
    ImageDraw.Draw(image).ellipse(box, DULL_RED)
    return image


def red_box(image):
    pixels = np.asarray(image).astype(int)
    return Image.fromarray(pixels[..., 0] - pixels[..., 1] > 60).getbbox()


def test_a_magnet_is_a_saturated_icon_on_a_white_plate_with_outline_and_shadow():
    made = magnet(icon())
    assert (made.mode, made.size, made.getpixel((2, 2))[3]) == ("RGBA", (128, 128), 0)
    assert [made.getpixel((x, 62)) for x in (5, 6)] == [(217, 217, 217, 255), (255,) * 4]
    assert 10 < made.getpixel((64, 122))[3] < 80
    red, green, _, _ = made.getpixel((64, 62))
    assert red - green > DULL_RED[0] - DULL_RED[1] + 10


@pytest.mark.parametrize("background", [(0, 0, 0, 0), "white", "#f4f1ea"])
def test_the_margin_goes_and_the_subject_is_centred_in_proportion(background):
    made = magnet(icon(background))
    assert red_box(made) == (16, 38, 112, 86)
    assert made.getpixel((20, 41)) == (255,) * 4


def test_a_speck_does_not_move_the_subject_but_a_real_part_does():
    speckled = icon()
    speckled.paste(DULL_RED, (290, 190, 292, 192))
    assert magnet(speckled) == magnet(icon())
    speckled.paste(DULL_RED, (280, 180, 292, 192))
    assert magnet(speckled) != magnet(icon())


def test_a_photo_gets_round_corners():
    made = magnet(Image.new("RGB", (50, 50), DULL_RED))
    assert red_box(made) == (16, 14, 112, 110)
    assert made.getpixel((16, 14)) == (255,) * 4


def test_a_folder_keeps_its_names_and_skips_other_files(tmp_path):
    icon("white").convert("RGB").save(tmp_path / "蛋挞.JPG", "JPEG")
    (tmp_path / "tram.v2.svg").write_text('<svg viewBox="0 0 9 9"><circle r="5"/></svg>')
    (tmp_path / "notes.txt").write_text("to do")
    (tmp_path / "._tram.png").write_text("a Mac's leavings")
    written = write_magnets([tmp_path], tmp_path / "out")
    assert [path.name for path in written] == ["tram.v2.png", "蛋挞.png"]
    assert sorted((tmp_path / "out").iterdir()) == written


@pytest.mark.parametrize(
    ("icons", "output", "cause"),
    [
        (["a.png"], "a.png", "source file"),
        (["a.png"], ".", "source file"),
        (["a.png"], "out.jpg", "is a PNG"),
        (["a.png", "b.png"], "out.png", "2 icons"),
        (["a.png", "a.webp"], "out", "both become a.png"),
        (["a.png", "blank.png"], "out", "blank.png: error: this icon is blank"),
        (["a.png", "gone.png"], "out", "no such file"),
        (["empty"], "out", "has no SVG"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, icons, output, cause):
    for name in ("a.png", "b.png", "a.webp"):
        icon().save(tmp_path / name)
    Image.new("RGBA", (8, 8)).save(tmp_path / "blank.png")
    (tmp_path / "empty").mkdir()
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    with pytest.raises(InputError, match=cause):
        write_magnets([tmp_path / name for name in icons], tmp_path / output)
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.*")} == before


def test_a_magnets_face_keeps_the_whole_icon_and_other_pictures_are_left_alone():
    face = magnet_face(magnet(icon()))
    left, _, right, _ = red_box(face)
    assert (face.size, right - left) == ((100, 100), 96)
    bare = icon(size=(128, 128))
    assert magnet_face(bare) is bare
