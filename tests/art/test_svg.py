import base64
import io

import pytest
from PIL import Image

from minicade.art.svg import read_svg, render_svg
from minicade.support.problems import InputError

RED = (255, 0, 0, 255)
SQUARE = '<rect width="10" height="10" fill="red"/>'


def svg(body=SQUARE, size='viewBox="0 0 10 10"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'


@pytest.mark.parametrize(
    ("size", "box"),
    [
        ('viewBox="0 0 10 10"', (20, 0, 60, 40)),
        ('viewBox="0 0 10 2.5"', (0, 10, 80, 30)),
        ('width="10" height="5"', (0, 0, 80, 40)),
        ('width="30mm" height="60mm" viewBox="0 0 5 10"', (30, 0, 50, 40)),
        ('width="100%" height="100%" viewBox="0 0 10 10"', (20, 0, 60, 40)),
    ],
)
def test_the_picture_is_fitted_and_centred(size, box):
    image = render_svg(svg(size=size).encode(), 80, 40)
    assert (image.mode, image.size, image.getbbox()) == ("RGBA", (80, 40), box)
    assert image.getpixel((40, 20)) == RED


@pytest.mark.parametrize(
    "data",
    [
        svg().encode("utf-8-sig"),
        svg().encode("utf-16"),
        ('<?xml version="1.0" encoding="GBK"?>\r\n' + svg("<title>猫</title>" + SQUARE)).encode(
            "gbk"
        ),
        svg("<title>café</title>" + SQUARE).encode("latin-1"),
        ('\n<?xml version="1.0"?><!-- a cat -->' + svg()).encode(),
        ('<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">' + svg()).encode(),
        f'<svg viewBox="0 0 10 10">{SQUARE}</svg>'.encode(),
    ],
)
def test_files_as_people_save_them_draw_alike(data):
    assert render_svg(data, 8, 8).getcolors() == [(64, RED)]


def test_an_embedded_picture_is_drawn_and_a_linked_one_refused(tmp_path):
    png = io.BytesIO()
    Image.new("RGBA", (4, 4), RED).save(png, "PNG")
    (tmp_path / "red.png").write_bytes(png.getvalue())
    embedded = "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()

    def linking(link):
        return svg(f'<image width="10" height="10" href="{link}"/>').encode()

    assert render_svg(linking(embedded), 8, 8).getpixel((4, 4)) == RED
    with pytest.raises(InputError, match="links to"):
        render_svg(linking(tmp_path / "red.png"), 8, 8)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not valid XML"),
        (svg()[:-9], "not valid XML"),
        (svg(size='width="0" height="0"'), "not a valid SVG"),
        (svg('<image href="data:image/png;base64,AAAA"/>'), "a picture in the SVG"),
        ("<html/>", "not an SVG"),
        ('<!DOCTYPE svg [<!ENTITY a "b">]>' + svg("&a;"), "entities"),
        (svg("<g>" * 100 + "</g>" * 100), "nested"),
        pytest.param(svg(" " * 5_000_000), "limit of 4 MB", id="large"),
    ],
)
def test_a_bad_picture_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        render_svg(text.encode(), 8, 8)


def test_a_bad_file_is_named_with_its_line(tmp_path):
    path = tmp_path / "hat.svg"
    path.write_text("\n" + svg("\n\n<rect x=1/>"))
    with pytest.raises(InputError, match=r"hat\.svg:4: error: not valid XML"):
        read_svg(path, 8, 8)
