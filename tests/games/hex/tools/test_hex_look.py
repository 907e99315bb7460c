import io
import json
import plistlib
import re

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from minicade.games.hex.game import GAME
from minicade.games.hex.tools.game_tools import TOOLS
from minicade.games.hex.tools.look import build_look
from minicade.studio.content import ContentRequest
from minicade.support.problems import InputError
from tests.games.hex.tools.sheets import SWATCHES, keyed_icon_sheet, ragged_tile_sheet


def pixels(look, name):
    [frame] = [frame for frame in look.page.frames if frame.name == name]
    return np.asarray(Image.open(io.BytesIO(look.page.data)).convert("RGBA").crop(frame.rect.edges))


def test_the_built_in_look():
    look = build_look()
    assert len(look.page.frames) == 4 + 16 and not look.warnings
    assert len([name for name in look.colors if not name.startswith("tile-")]) == 13
    assert look.colors["ground"] == GAME.theme.ground == "#e2ddd2"
    height, width, _ = pixels(look, "tile-blue").shape
    assert width / height == pytest.approx(2 / 3**0.5, abs=0.005)
    for frame in look.page.frames:
        sprite = pixels(look, frame.name)
        is_white = sprite[sprite[..., 3] > 200][:, :3].min() > 240
        assert is_white != frame.name.startswith("tile-")


@pytest.mark.parametrize(("rows", "columns"), [(2, 2), (1, 4), (4, 1)])
def test_a_ragged_sheet_on_a_checkerboard_gives_clean_opaque_tiles(tmp_path, rows, columns):
    ragged_tile_sheet(rows, columns).save(tmp_path / "Tiles.PNG")
    look, built_in = build_look(tmp_path), build_look()
    for name, color in SWATCHES.items():
        tile = pixels(look, f"tile-{name}")
        assert np.array_equal(tile[..., 3], pixels(built_in, f"tile-{name}")[..., 3])
        inside = ndimage.binary_erosion(tile[..., 3] > 0, iterations=3)
        assert inside.mean() > 0.68 and (tile[inside] == (*color, 255)).all()
        assert look.colors[f"tile-{name}"] == "#" + bytes(color).hex()


def test_the_game_and_the_cocos_atlas_use_the_same_rectangles(tmp_path, cli):
    ragged_tile_sheet().save(tmp_path / "tiles.png")
    out = tmp_path / "out"
    assert cli("hex", "atlas", "--content", tmp_path, "-o", out).code == 0
    game = TOOLS.build_content(ContentRequest(tmp_path)).main
    frames = plistlib.loads((out / "hex.plist").read_bytes())["frames"]
    cocos = {
        name.removesuffix(".png"): ["hex.png", list(map(int, re.findall(r"\d+", rect)))]
        for name, frame in frames.items()
        for rect in [frame.get("textureRect") or frame["frame"]]
    }
    assert cocos == game.data["sprites"] and len(cocos) == 20
    assert (out / "hex.png").read_bytes() == game.files["hex.png"]


def test_the_built_in_atlas_ships_small_and_looks_the_same():
    full = build_look().page.data
    shipped = TOOLS.build_content(ContentRequest()).main.files["hex.png"]
    exact, small = (
        np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"), int) for png in (full, shipped)
    )
    error = np.abs(exact - small)
    assert len(shipped) < 0.4 * len(full)
    assert error[exact[..., 3] == 255].max() <= 2 and error[small[..., 3] > 0].max() <= 12


def test_an_icon_sheet_loses_its_key_colour(tmp_path):
    keyed_icon_sheet().save(tmp_path / "icons.png")
    gear = pixels(build_look(tmp_path), "gear")
    assert gear[2, 2, 3] == 0 and tuple(gear[40, 40]) == (255, 255, 255, 255)


def test_a_missing_icon_is_named_with_its_sheet(tmp_path):
    keyed_icon_sheet(missing=[6]).save(tmp_path / "icons.png")
    with pytest.raises(InputError, match=r"icons\.png: error: undo: .*row 2, column 3"):
        build_look(tmp_path)


def test_some_tokens_and_a_manifest_of_some_sprites_go_over_the_built_in(tmp_path):
    (tmp_path / "tokens.json").write_text(json.dumps({"ground": "white", "grund": "#000"}))
    Image.new("RGB", (50, 50), (1, 2, 3)).save(tmp_path / "mine.png")
    (tmp_path / "art.toml").write_text(
        '[[source]]\nid = "a"\nfile = "mine.png"\n'
        '[[sprite]]\nname = "tile-rose"\nsource = "a"\nsample = 0.2\nmask = "hexagon"\n'
    )
    look = build_look(tmp_path)
    changed = dict(look.colors.items() - build_look().colors.items())
    assert changed == {"ground": "#ffffff", "tile-rose": "#010203"}
    assert ["grund" in warning.describe() for warning in look.warnings] == [True]
