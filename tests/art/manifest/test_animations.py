import json
import plistlib

import numpy as np
import pytest
from PIL import Image, ImageDraw

from minicade.art.manifest.build import build_art
from minicade.art.manifest.starter import starter_manifest
from minicade.art.manifest.verify import verify_art
from minicade.art.manifest.writing import write_art
from minicade.art.sheets.slicing import slice_sheet
from minicade.support.problems import InputError
from tests.art.atlas.engines import from_cocos, from_pixi
from tests.art.sheets.drawn import GREEN, RISES, jump_sheet, on_colour


def feet_and_left(pictures):
    """Each picture's lowest row, and where the legs begin on it."""
    solid = [np.asarray(picture)[..., 3] > 127 for picture in pictures]
    feet = [int(np.flatnonzero(mask.any(axis=1))[-1]) for mask in solid]
    return feet, [int(mask[row].argmax()) for mask, row in zip(solid, feet)]


def frames_of(tmp_path, image, grid, **options):
    image.save(tmp_path / "jump.png")
    sliced = slice_sheet(tmp_path / "jump.png", grid, frames=True, **options)
    return sliced, [sliced.picture(one) for one in sliced.sprites]


@pytest.fixture
def manifest(tmp_path):
    sliced, _ = frames_of(tmp_path, jump_sheet(), (1, 4))
    path = tmp_path / "art.toml"
    path.write_text(starter_manifest(sliced, path, fps=8))
    return path


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize("grid", [(1, 4), None])
@pytest.mark.parametrize("image", [jump_sheet(), on_colour(jump_sheet(), GREEN)])
def test_a_jump_still_jumps(tmp_path, image, grid):
    _, frames = frames_of(tmp_path, image, grid)
    feet, left = feet_and_left(frames)
    assert {frame.size for frame in frames} == {(64, 96)}
    assert [feet[0] - row for row in feet] == RISES
    assert len(set(left)) == 1


def test_feet_line_up_on_a_sheet_that_drifts(tmp_path):
    _, frames = frames_of(tmp_path, jump_sheet(drift=5), (1, 4), align="feet")
    feet, left = feet_and_left(frames)
    assert len({frame.size for frame in frames}) == len(set(feet)) == 1
    assert max(left) - min(left) <= 1


def test_centres_line_up_in_the_middle_of_the_frame(tmp_path):
    _, frames = frames_of(tmp_path, jump_sheet(drift=5), (1, 4), align="centre")
    for frame in frames:
        centre = np.mean(np.nonzero(np.asarray(frame)[..., 3]), axis=1)[::-1] + 0.5
        assert np.abs(centre - np.divide(frames[0].size, 2)).max() <= 0.5


def test_a_sprite_that_leaves_its_cell_is_whole_and_is_not_in_the_next_frame(tmp_path):
    sheet = jump_sheet()
    ImageDraw.Draw(sheet).rectangle((30, 70, 72, 72), "red")
    _, frames = frames_of(tmp_path, sheet, (1, 4))
    assert {frame.size for frame in frames} == {(73, 96)}
    assert sum(np.count_nonzero(np.asarray(one)[..., 3]) for one in frames) == np.count_nonzero(
        np.asarray(sheet)[..., 3]
    )


def test_rows_that_fill_only_part_of_the_sheet_keep_their_offsets(tmp_path):
    sheet = Image.new("RGBA", (256, 440))
    for row in range(3):
        sheet.paste(jump_sheet(), (0, 96 * row))
    sliced, frames = frames_of(tmp_path, sheet, (3, 4), names=["up", "left", "down"])
    assert frames[:4] == frames[4:8] == frames[8:]
    assert sliced.animations["left"] == ["left-01", "left-02", "left-03", "left-04"]


@pytest.mark.parametrize("kind", ["packed", "original"])
def test_both_formats_carry_the_animation_and_its_offsets(manifest, kind):
    edit(manifest, '"packed"', f'"{kind}"')
    built = build_art(manifest)
    names = ["jump-01", "jump-02", "jump-03", "jump-04"]
    pixi = json.loads(built.files["sprites.json"])
    cocos = plistlib.loads(built.files["sprites.plist"])["animations"]["jump"]
    assert built.warnings == []
    assert pixi["animations"] == {"jump": names}
    assert pixi["meta"]["animations"] == {"jump": {"fps": 8, "loop": True}}
    assert ([one["spriteframe"] for one in cocos["frames"]], cocos["delayPerUnit"]) == (
        names,
        0.125,
    )
    for sprites in (from_pixi(built.files, "sprites.json"), from_cocos(built.files)):
        feet, _ = feet_and_left(sprites[name] for name in names)
        assert [feet[0] - row for row in feet] == RISES


def test_a_new_frame_rate_makes_the_build_stale(manifest, tmp_path):
    write_art(manifest, tmp_path / "built")
    edit(manifest, "fps = 8", "fps = 9")
    assert "stale" in verify_art(manifest)[0].describe()


def test_frames_that_no_page_holds_are_built_with_a_warning(manifest):
    edit(manifest, 'kind = "packed"', "max_size = 48")
    (warning,) = build_art(manifest).warnings
    assert "jump: its frames are on" in warning.describe()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('["jump-01",', '["jump-1",', "jump: there is no sprite “jump-1”"),
        ("fps = 8", "fps = 0", "fps must be a number of frames"),
        ("frame = [0, 0, 64, 96]", "frame = [0, 0, 9, 9]", "jump-01: frame needs a rect"),
    ],
)
def test_a_bad_animation_is_refused_at_its_line(manifest, old, new, message):
    edit(manifest, old, new)
    with pytest.raises(InputError, match=rf"art\.toml:\d+: error: {message}"):
        build_art(manifest)


@pytest.mark.parametrize(("new", "clashes"), [("jump.0", 1), ("jump_0", 0)])
def test_names_that_cocos_would_merge_are_named(manifest, new, clashes):
    edit(manifest, "jump-0", new)
    said = [warning.describe() for warning in build_art(manifest).warnings]
    assert len(said) == clashes
    assert all("jump.01, jump.02, jump.03, jump.04 would all become “jump”" in one for one in said)
