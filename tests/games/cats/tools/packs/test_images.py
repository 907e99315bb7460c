"""A pack's pictures, and icons that look alike."""

import io
from functools import cache

import pytest
from PIL import Image, ImageDraw, ImageOps

from minicade.art.images import png_bytes
from minicade.art.svg import read_svg
from minicade.games.cats.tools.model import BUILT_IN_CONTENT
from minicade.games.cats.tools.packs import check, read_world
from minicade.games.cats.tools.packs.lookalikes import find_lookalikes
from tests.games.cats.tools.packs.samples import LISBON, changed, line_of, said, write

FIRST = "images/elements/lisbon/lisbon_01.png"
CAT, THUMB = "images/cats/cat_lisbon.png", "images/cats/cat_lisbon_thumb.png"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1H8L4 8"/></svg>'


@cache
def icons():
    files = sorted((BUILT_IN_CONTENT / "images/elements/tokyo").glob("*.svg"))
    return [read_svg(file, 128, 128) for file in files[:12]]


def on_backing(icon, colour="white"):
    plate = Image.new("RGBA", (128, 128))
    ImageDraw.Draw(plate).rounded_rectangle((3, 3, 124, 124), 22, colour, outline="#ddd")
    plate.alpha_composite(icon.resize((80, 80)), (24, 24))
    return plate


def recoloured(icon):
    red, green, blue, alpha = icon.split()
    return Image.merge("RGBA", (blue, red, green, alpha))


def specked(icon):
    icon = icon.copy()
    ImageDraw.Draw(icon).ellipse((60, 60, 70, 70), "black")
    return icon


def shape(sides, colour):
    icon = Image.new("RGBA", (128, 128))
    ImageDraw.Draw(icon).regular_polygon((64, 64, 60), sides, fill=colour)
    return icon


def jpeg():
    buffer = io.BytesIO()
    icons()[0].convert("RGB").save(buffer, "JPEG")
    return buffer.getvalue()


@cache
def art():
    files = {FIRST.replace("01", f"{n:02}"): icon for n, icon in enumerate(icons(), start=1)}
    files |= {CAT: icons()[0].resize((256, 256)), THUMB: icons()[0]}
    return {name: png_bytes(image) for name, image in files.items()}


def problems_with(folder, files, pack=LISBON):
    return check([write(folder, pack, art() | files)]).problems


def test_the_built_in_cities_pass_without_a_warning():
    report = check()
    assert report.problems == []
    assert len(report.cities) == 6
    assert read_world()[1] == []


@pytest.mark.parametrize(
    ("file", "content", "words"),
    [
        (FIRST, lambda: None, "does not exist"),
        (FIRST, lambda: png_bytes(icons()[0].resize((64, 128))), "is 64×128; it must be 128×128"),
        (FIRST, lambda: png_bytes(icons()[0].convert("RGB").convert("RGBA")), "no transparent"),
        (FIRST, lambda: png_bytes(Image.new("RGBA", (128, 128))), "is blank"),
        (FIRST, jpeg, "not a PNG"),
        (FIRST, lambda: art()[FIRST][:300], "truncated"),
        (CAT, lambda: None, "does not exist"),
        (CAT, lambda: art()[THUMB], "must be 256×256"),
        (THUMB, lambda: None, "thumbnail"),
        (THUMB, lambda: art()[CAT], "must be 128×128"),
    ],
)
def test_a_bad_picture_is_one_error_where_it_is_named(tmp_path, file, content, words):
    ((_, line, text),) = said(problems_with(tmp_path, {file: content()}))
    assert (line, words in text) == (line_of("lisbon_01" if file == FIRST else CAT), True)
    assert check([tmp_path], skip_images=True).problems == []


def test_svg_any_letter_case_and_backslashes(tmp_path):
    pack = changed(
        *(CAT, "cats/cat_lisbon.svg", "lisbon_01.png", "lisbon_01.svg"),
        *("elements/lisbon/lisbon_02.png", "Images\\\\Elements\\\\lisbon\\\\LISBON_02.PNG"),
        *("elements/lisbon/lisbon_03", "/images/elements/lisbon/lisbon_03"),
    )
    files = {THUMB: None, "images/cats/cat_lisbon.svg": SVG, FIRST.replace("png", "SVG"): SVG}
    assert problems_with(tmp_path, files, pack) == []
    assert all(element.image.is_file() for element in read_world(tmp_path)[0].cities[0].elements)


def test_a_broken_svg(tmp_path):
    problems = problems_with(tmp_path, {"cat_lisbon.svg": SVG[:-9]}, changed(CAT, "cat_lisbon.svg"))
    assert "not valid XML" in said(problems)[0][2]


def test_a_cat_block_stands_in_for_the_cat_s_picture(tmp_path):
    pack = changed("cover:", "cat: { pattern: 'cow' }, cover:")
    assert problems_with(tmp_path, {CAT: None, THUMB: None}, pack) == []
    assert read_world(tmp_path)[1] == []


def test_an_odd_file_name_and_a_copied_icon_warn(tmp_path):
    pack = changed("elements/lisbon/lisbon_03.png", "tart.png")
    problems = problems_with(tmp_path, {"tart.png": art()[FIRST]}, pack)
    assert [(problem.line, problem.severity) for problem in problems] == [(8, "warning")] * 2
    assert "should be named lisbon_03.png" in problems[0].message.en
    assert "lisbon_01 and lisbon_03 look too alike" in problems[1].message.en


@pytest.mark.parametrize(
    "frame", [Image.Image.copy, on_backing, lambda icon: on_backing(icon, "#ffe9b0")]
)
def test_copies_are_found_and_different_icons_are_not(frame):
    changes = (
        recoloured,
        specked,
        ImageOps.mirror,
        lambda icon: icon.rotate(3, Image.Resampling.BICUBIC, translate=(3, 2)),
        lambda icon: ImageOps.expand(icon, 10).resize((128, 128)),
    )
    copies = [change(icon) for change, icon in zip(changes, icons())]
    found = find_lookalikes([frame(icon) for icon in icons() + copies])
    assert [pair[:2] for pair in found] == [(n, 12 + n) for n in range(len(changes))]


def test_plain_shapes():
    red, olive = "#c83c3c", "#6e7828"
    assert find_lookalikes([shape(sides, red) for sides in (3, 4, 5, 60)]) == []
    assert find_lookalikes([shape(60, red), specked(shape(60, red))]) == [(0, 1, "full")]
    assert find_lookalikes([shape(5, red), shape(5, olive)]) == [(0, 1, "red-green")]
    assert find_lookalikes([shape(5, "yellow"), shape(5, "navy")]) == [(0, 1, "outline")]
