import json
import math

import numpy as np
import pytest
from PIL import Image

from minicade.art.geometry import Rect
from minicade.art.manifest.build import build_art
from minicade.support.problems import InputError
from tests.art.atlas.engines import from_pixi
from tests.art.sheets.drawn import (
    COLOURS,
    RED,
    draw_sheet,
    on_checkerboard,
    on_colour,
    pixel_sprite,
    white_icon,
)

SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">
<rect x="2" y="2" width="6" height="6" fill="#f00"/>
<circle cx="15" cy="5" r="3" fill="#00f"/></svg>"""


def manifest(folder, source, *sprites, top="", file="sheet.png"):
    entries = "".join(
        f'[[sprite]]\nname = "s{index}"\nsource = "sheet"\n{sprite}\n'
        for index, sprite in enumerate(sprites)
    )
    path = folder / "art.toml"
    path.write_text(f'{top}\n[[source]]\nid = "sheet"\nfile = "{file}"\n{source}\n{entries}')
    return path


def ragged_swatch(pen, box, index):
    middle, radius = box[2] / 2, box[2] / 2
    spikes = [(step * math.pi / 20, radius * (0.75 + step % 2 / 4)) for step in range(40)]
    points = [(middle + r * math.cos(turn), middle + r * math.sin(turn)) for turn, r in spikes]
    pen.polygon(points, COLOURS[index])


def test_tiles_are_opaque_hexagons_even_from_a_ragged_checkerboard_sheet(tmp_path):
    sheet, _ = draw_sheet((2, 2), (400, 400), paint=ragged_swatch, fill=0.75, drift=0.08)
    on_checkerboard(sheet, noise=1).save(tmp_path / "sheet.png")
    each = 'each = { sample = "20%", mask = "hexagon", ratio = "2:sqrt3", width = 120 }'
    cells = [f"cell = [{row}, {column}]" for row in (1, 2) for column in (1, 2)]
    built = build_art(manifest(tmp_path, f'grid = "2x2"\n{each}', *cells))
    for colour, sprite in zip(COLOURS, built.sprites.values()):
        pixels = np.asarray(sprite.image).astype(int)
        assert sprite.image.size == (120, 104)
        assert np.abs(pixels[..., :3] - colour).max() <= 6
        assert (pixels[2:-2, 40:80, 3] == 255).all()
        assert pixels[0, 0, 3] == pixels[-1, -1, 3] == 0
        assert pixels[..., 3].mean() / 255 == pytest.approx(0.75, abs=0.01)


def test_a_sample_ignores_see_through_patches_and_holes(tmp_path):
    pixels = np.full((50, 50, 4), (10, 120, 200, 150), np.uint8)
    pixels[24:26, 24:26] = 0
    Image.fromarray(pixels).save(tmp_path / "sheet.png")
    image = build_art(manifest(tmp_path, "", "sample = 0.2")).sprites["s0"].image
    assert image.getcolors() == [(2500, (10, 120, 200, 255))]


def test_icons_in_several_parts_come_whole_square_and_white(tmp_path):
    sheet, rects = draw_sheet((4, 4), (512, 512), paint=white_icon, drift=0.08)
    sheet.save(tmp_path / "sheet.png")
    each = "each = { square = true, width = 48, clean = true }"
    cells = [f"cell = [{index // 4 + 1}, {index % 4 + 1}]" for index in range(16)]
    built = build_art(manifest(tmp_path, f"grid = [4, 4]\n{each}", *cells))
    for rect, sprite in zip(rects, built.sprites.values(), strict=True):
        pixels = np.asarray(sprite.image)
        assert sprite.image.size == (48, 48)
        assert sprite.source_rect.overlap(Rect(*rect)) >= 0.97 * rect[2] * rect[3]
        assert pixels[pixels[..., 3] > 30, :3].min() >= 245


def test_a_sprite_overrides_its_sources_defaults(tmp_path):
    Image.new("RGB", (40, 20), "teal").save(tmp_path / "sheet.png")
    built = build_art(manifest(tmp_path, "each = { width = 10 }", "", "width = 20\nratio = '1:2'"))
    assert [sprite.image.size for sprite in built.sprites.values()] == [(10, 5), (20, 40)]


def test_a_source_may_be_an_svg(tmp_path):
    (tmp_path / "a.svg").write_text(SVG)
    source = "size = [200, 100]\ngrid = [1, 2]"
    built = build_art(manifest(tmp_path, source, "cell = [1, 1]", "cell = [1, 2]", file="a.svg"))
    assert built.sprites["s0"].source_rect == (20, 20, 60, 60)
    assert built.sprites["s1"].image.getpixel((30, 30)) == (0, 0, 255, 255)


def test_tokens_are_built_alongside_and_nothing_is_written(tmp_path):
    Image.new("RGB", (8, 8)).save(tmp_path / "sheet.png")
    (tmp_path / "colours.json").write_text('{"panel": "#FFF"}')
    path = manifest(tmp_path, "", "", top='tokens = "colours.json"')
    before = set(tmp_path.iterdir())
    built = build_art(path)
    assert built.colours == {"panel": "#ffffff"}
    assert {"swatches.png", "sprites.png", "sprites.json", "sprites.plist"} <= built.files.keys()
    assert set(tmp_path.iterdir()) == before
    assert build_art(path).files == built.files


def test_cleaning_happens_only_where_it_is_asked_for(tmp_path):
    sheet, rects = draw_sheet()
    on_colour(sheet, RED).save(tmp_path / "sheet.png")
    rect = f"rect = {list(rects[1])}"
    raw, clean = build_art(manifest(tmp_path, "", rect, f"{rect}\nclean = true")).sprites.values()
    assert raw.image.getpixel((0, 0)) == (*RED, 255)
    assert clean.image.getpixel((0, 0))[3] == 0


@pytest.mark.parametrize("file", ["sheet.png", "sheet.jpg", "sheet.webp"])
def test_an_original_atlas_is_the_sources_own_bytes(tmp_path, file):
    Image.new("RGB", (40, 20), "teal").save(tmp_path / file)
    top = '[atlas]\nname = "ui"\nkind = "original"'
    built = build_art(manifest(tmp_path, "", "rect = [4, 2, 10, 8]", top=top, file=file))
    atlas = json.loads(built.files["ui.json"])
    assert built.files[atlas["meta"]["image"]] == (tmp_path / file).read_bytes()
    assert atlas["frames"]["s0"]["frame"] == {"x": 4, "y": 2, "w": 10, "h": 8}


@pytest.mark.parametrize(
    ("top", "sprite", "message"),
    [
        ("", "rect = [400, 0, 30, 30]", "outside the 420×420"),
        ("", "rect = [-1, 0, 30, 30]", "outside the 420×420"),
        ("", "cell = [3, 3]", "no sprite in row 3, column 3"),
        ("", "rect = [0, 0, 9, 9]\nsample = 0.5", "fully transparent"),
        ("", "width = 8000\nratio = 0.1", "over 8000 px"),
        ("[atlas]\nmax_size = 32", "cell = [1, 1]", "raise the atlas's max_size"),
    ],
)
def test_a_sprite_that_cannot_be_built_is_named(tmp_path, top, sprite, message):
    draw_sheet(skip=[8])[0].save(tmp_path / "sheet.png")
    with pytest.raises(InputError, match=rf"art\.toml:\d+: error: s0: .*{message}"):
        build_art(manifest(tmp_path, "grid = [3, 3]", sprite, top=top))


def test_a_changed_or_retired_source_builds_with_warnings(tmp_path):
    Image.new("RGB", (8, 8)).save(tmp_path / "sheet.png")
    source = f'sha256 = "{"0" * 64}"\nsize = [9, 9]\nstatus = "retired"\nreason = "too dark"'
    changed, retired, resized = build_art(manifest(tmp_path, source, "")).warnings
    assert "has changed" in changed.describe()
    assert "retired (too dark), but is still used by s0" in retired.describe()
    assert "8×8" in resized.describe()


@pytest.mark.parametrize("ground", [None, RED, (255, 255, 255)])
def test_nearest_turns_each_pixel_into_an_exact_block(tmp_path, ground):
    art = pixel_sprite().crop((-2, -2, 18, 18))
    (on_colour(art, ground) if ground else art).save(tmp_path / "sheet.png")
    built = build_art(manifest(tmp_path, "", 'width = 80\nfilter = "nearest"\nclean = true'))
    blocks = np.asarray(art).repeat(4, 0).repeat(4, 1)
    assert from_pixi(built.files, "sprites.json")["s0"].tobytes() == blocks.tobytes()
    assert json.loads(built.files["sprites.json"])["frames"]["s0"]["filter"] == "nearest"


def test_an_original_atlas_warns_of_the_hidden_colour_that_it_must_keep(tmp_path):
    image = Image.new("RGBA", (20, 20), (255, 0, 255, 0))
    image.paste("gold", (5, 5, 15, 15))
    image.save(tmp_path / "sheet.png")
    assert build_art(manifest(tmp_path, "", "")).warnings == []
    (warning,) = build_art(manifest(tmp_path, "", "", top='[atlas]\nkind = "original"')).warnings
    assert "colour is hidden" in warning.describe()
