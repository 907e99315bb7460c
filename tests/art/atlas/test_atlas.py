import io
import itertools
import json
import plistlib

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from scipy import ndimage

from minicade.art.atlas.formats import atlas_files
from minicade.art.atlas.packing import Packing, Picture, pack
from minicade.art.geometry import Rect
from tests.art.atlas.engines import from_cocos, from_pixi, lopsided_pictures

SIZES = st.lists(st.tuples(st.integers(1, 40), st.integers(1, 40)), min_size=1, max_size=14)
PACKINGS = st.builds(
    Packing,
    max_size=st.sampled_from([64, 100, 512]),
    padding=st.integers(0, 3),
    extrude=st.integers(0, 2),
    trim=st.booleans(),
    rotate=st.booleans(),
    power_of_two=st.booleans(),
)


@given(SIZES, PACKINGS)
def test_every_sprite_is_rebuilt_exactly_from_each_format(sizes, packing):
    pictures = lopsided_pictures(sizes)
    files = atlas_files(pack("atlas", pictures, packing))
    expected = {picture.name: picture.image for picture in pictures}
    assert from_pixi(files, "atlas.json") == expected
    assert from_cocos(files) == expected


@given(SIZES, PACKINGS)
def test_sprites_keep_their_padding_and_stay_on_the_page(sizes, packing):
    for page in pack("atlas", lopsided_pictures(sizes), packing):
        assert max(page.size) <= packing.max_size
        assert not packing.power_of_two or all(side.bit_count() == 1 for side in page.size)
        blocks = []
        for frame in page.frames:
            x, y, w, h = frame.rect
            w, h = (h, w) if frame.rotated else (w, h)
            out = packing.extrude
            blocks.append(Rect.from_edges(x - out, y - out, x + w + out, y + h + out))
        assert all(block.overlap(Rect(0, 0, *page.size)) == block.w * block.h for block in blocks)
        for first, second in itertools.combinations(blocks, 2):
            assert not first.overlap(second) and first.gap(second) >= packing.padding


def test_edges_are_extruded():
    (page,) = pack("atlas", lopsided_pictures([(5, 4)]), Packing(extrude=2))
    pixels = np.asarray(Image.open(io.BytesIO(page.data)))
    assert page.frames[0].rect == (2, 2, 5, 4)
    assert (pixels[:2] == pixels[2]).all() and (pixels[:, -2:] == pixels[:, -3:-2]).all()


def test_a_known_sprite_has_the_numbers_that_each_engine_expects():
    image = Image.new("RGBA", (20, 30))
    image.paste("red", (2, 3, 7, 13))
    files = atlas_files(pack("a", [Picture("s", image, (0.25, 1))], Packing(rotate=True)))
    assert json.loads(files["a.json"])["frames"]["s"] == {
        "frame": {"x": 1, "y": 1, "w": 5, "h": 10},
        "rotated": True,
        "trimmed": True,
        "spriteSourceSize": {"x": 2, "y": 3, "w": 5, "h": 10},
        "sourceSize": {"w": 20, "h": 30},
        "anchor": {"x": 0.25, "y": 1},
    }
    cocos = plistlib.loads(files["a.plist"])["frames"]["s"]
    assert (cocos["spriteOffset"], cocos["anchor"]) == ("{-5.5,7}", "{0.25,0}")
    assert (cocos["textureRect"], cocos["textureRotated"]) == ("{{1,1},{5,10}}", True)


def test_an_empty_sprite_keeps_its_size():
    empty = Image.new("RGBA", (7, 9))
    assert from_cocos(atlas_files(pack("a", [Picture("s", empty)], Packing()))) == {"s": empty}


@given(PACKINGS)
def test_hidden_colour_is_replaced_by_the_colour_of_the_edge(packing):
    gold = (230, 180, 40)
    image = Image.new("RGBA", (30, 30), (255, 0, 255, 0))
    ImageDraw.Draw(image).ellipse((4, 4, 25, 25), None, gold, 5)
    (page,) = pack("a", [Picture("ring", image)], packing)
    pixels = np.asarray(Image.open(io.BytesIO(page.data)))
    assert {tuple(colour) for colour in pixels[..., :3].reshape(-1, 3)} <= {gold, (0, 0, 0)}
    assert (pixels[ndimage.maximum_filter(pixels[..., 3], 5) > 0][:, :3] == gold).all()


def test_an_animations_frames_share_a_page():
    pictures = [Picture(str(index), Image.new("RGBA", (28, 28), "red")) for index in range(6)]
    pages = pack("a", pictures, Packing(max_size=64), together=[("3", "4", "5")])
    assert [[frame.name for frame in page.frames] for page in pages] == [[*"012"], [*"345"]]
