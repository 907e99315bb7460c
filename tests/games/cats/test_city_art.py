"""The built-in cities are finished: drawn, distinct and in both languages."""

from itertools import combinations

import numpy as np
import pytest

from minicade.art.svg import read_svg
from minicade.games.cats.tools.art.cat import CatLook
from minicade.games.cats.tools.art.cat.drawing import cat_pictures
from minicade.games.cats.tools.packs import check, read_world


@pytest.fixture(scope="module")
def cities():
    return read_world()[0].cities


def test_the_check_finds_nothing(cities):
    assert [city.id for city in cities] == [
        "beijing", "tokyo", "bangkok", "seoul", "singapore", "istanbul",
    ]  # fmt: skip
    assert list(check((), False).problems) == []


def test_every_text_has_both_languages(cities):
    for city in cities:
        names = [element.name for element in city.elements]
        for text in [city.name, city.tagline, city.fun_fact, city.cat_name, *names]:
            assert max(text.en) < "\u4e00" <= max(text.zh)


def test_icons_fill_their_box_without_being_cut_off_or_using_text(cities):
    for element in (element for city in cities for element in city.elements):
        solid = np.asarray(read_svg(element.image, 128, 128))[..., 3] > 200
        left, top, right, bottom = _bounds(solid)
        assert min(left, top) > 0 and max(right, bottom) < 127, element.id
        assert max(right - left, bottom - top) > 100, element.id
        assert b"<text" not in element.image.read_bytes()


def test_silhouettes_are_black_and_stand_on_the_bottom_edge(cities):
    for city in cities:
        assert len(city.silhouettes) in (2, 3)
        for path in city.silhouettes:
            pixels = np.asarray(read_svg(path, 64, 64))
            assert not pixels[..., :3].any() and pixels[-1, :, 3].max() == 255, path.name


def test_cats_can_be_told_apart_in_the_album_before_they_are_won(cities):
    thumbs = [cat_pictures(CatLook.from_block(city.cat_look))[1] for city in cities]
    for one, other in combinations([np.asarray(thumb)[..., 3] > 128 for thumb in thumbs], 2):
        assert (one ^ other).sum() / (one | other).sum() > 0.08


def _bounds(solid):
    rows, columns = np.nonzero(solid)
    return columns.min(), rows.min(), columns.max(), rows.max()
