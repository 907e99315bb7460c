from itertools import combinations, product

import numpy as np
import pytest

from minicade.art.svg import render_svg
from minicade.games.cats.tools.art.cat import ACCESSORIES, EXPRESSIONS, PATTERNS, CatLook, cat_svg
from minicade.games.cats.tools.art.cat.drawing import cat_pictures
from minicade.support.problems import InputError


def drawn(**block):
    return np.asarray(render_svg(cat_svg(CatLook.from_block(block)), 256, 256)).astype(int)


def share_of(colour, pixels):
    return (pixels == [*colour, 255]).all(axis=-1).mean()


def test_a_cat_comes_with_a_thumbnail_on_transparency():
    cat, thumb = cat_pictures(CatLook.from_block({}))
    assert (cat.size, thumb.size) == ((256, 256), (128, 128))
    assert cat.getpixel((0, 0))[3] == thumb.getpixel((0, 0))[3] == 0


@pytest.mark.parametrize("pattern", PATTERNS)
def test_the_fur_has_the_colours_asked_for(pattern):
    pixels = drawn(baseColor="#00f", patternColor="#00ff00", pattern=pattern)
    assert share_of((0, 0, 255), pixels) > 0.05
    assert (share_of((0, 255, 0), pixels) > 0.01) == (pattern != "solid")


def test_every_pattern_and_expression_looks_different():
    cats = [drawn(pattern=p, expression=e) for p, e in product(PATTERNS, EXPRESSIONS)]
    assert all((one != other).any(axis=-1).sum() > 200 for one, other in combinations(cats, 2))


def test_accessories_fit_the_canvas_and_differ_in_silhouette():
    shapes = [drawn(accessory=name)[..., 3] > 128 for name in ACCESSORIES]
    assert not any(shape[[0, -1]].any() or shape[:, [0, -1]].any() for shape in shapes)
    assert all((one != other).sum() > 200 for one, other in combinations(shapes, 2))


def test_a_black_cat_keeps_a_visible_face():
    eye = drawn(baseColor="black", expression="squint")[130:155, 70:110]
    assert (eye[..., :3].min(axis=-1) > 200).sum() > 100


def test_spelling_is_forgiven():
    block = {"baseColor": " FA0 ", "pattern": "Tabby", "accessory": "Tiger hat", "name": "Mimi"}
    assert CatLook.from_block(block) == CatLook("#ffaa00", "tabby", accessory="tiger_hat")


def test_every_fault_is_reported():
    block = {"baseColor": '"/><g', "patternColor": "rgb(999,0,0)", "pattern": "dots"}
    with pytest.raises(InputError) as error:
        CatLook.from_block(block)
    assert len(error.value.problems) == 3
    assert "solid, tabby, calico, cow, point" in str(error.value)


def test_an_own_accessory_stays_where_it_was_drawn(tmp_path):
    path = tmp_path / "badge.SVG"
    path.write_text(
        '<svg viewBox="0 0 256 256"><style>*{fill:#0f0}</style>'
        '<rect id="head" x="108" y="210" width="40" height="40"/></svg>'
    )
    pixels = drawn(accessory=str(path))
    assert list(pixels[230, 128]) == [0, 255, 0, 255]
    assert (pixels[:200] == drawn()[:200]).all()


def test_an_own_accessory_that_would_hide_the_face_is_worn_as_a_hat(tmp_path):
    path = tmp_path / "hat.svg"
    path.write_text('<svg viewBox="0 0 24 24"><circle cx="12" cy="12" r="11" fill="#0f0"/></svg>')
    pixels = drawn(accessory=str(path))
    assert list(pixels[50, 128]) == [0, 255, 0, 255]
    assert (pixels[110:] == drawn()[110:]).all()


def test_a_missing_accessory_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.svg: error: there is no such file"):
        drawn(accessory=str(tmp_path / "gone.svg"))
