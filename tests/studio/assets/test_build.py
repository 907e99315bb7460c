import io

import numpy as np
import pytest
import soundfile
from PIL import Image

from minicade.studio.content import Content, ContentRequest
from minicade.studio.driver import Driver
from minicade.studio.registry import build_content, load_game
from minicade.support.problems import InputError
from tests.assets_game import RED, RIVER_SECONDS, hum, line_with, write_game

OWN_TOOLS = """
from pathlib import Path
from minicade.studio.content import Content, Package

def build_content(request):
    cat = Path(__file__).parent / "assets" / "cat.png"
    return Content(Package(files={"cat.png": cat.read_bytes()}))
"""


def built(folder, target="web"):
    return build_content(load_game(folder), ContentRequest(target=target))


def refusal(act):
    with pytest.raises(InputError) as raised:
        act()
    (problem,) = raised.value.problems
    return problem.file.name, problem.line, problem.message.en


def test_files_are_converted_for_each_target(tmp_path):
    folder = write_game(tmp_path)
    web, wechat = built(folder).main.files, built(folder, "wechat").main.files
    assert set(web) - set(wechat) == {"assets/cat.svg", "assets/pets/tabby.webp"}
    assert set(wechat) - set(web) == {"assets/cat.png", "assets/pets/tabby.png"}
    assert Image.open(io.BytesIO(wechat["assets/cat.png"])).getpixel((383, 383))[:3] == RED


def test_recorded_music_loops_without_a_gap_once_it_is_an_mp3(tmp_path):
    content = built(write_game(tmp_path))
    assert content.assets["sounds"]["river"]["seconds"] == RIVER_SECONDS
    samples, rate = soundfile.read(io.BytesIO(content.main.files["assets/river.mp3"]))
    start, length = round(0.15 * rate), round(RIVER_SECONDS * rate)
    first, again = samples[start:][:500], samples[start + length :][:500]
    assert np.abs(first).max() > 0.25 and np.abs(first - again).max() < 0.03


def test_drafts_are_not_shipped_and_other_formats_are_warned_of(tmp_path):
    assets = write_game(tmp_path) / "assets"
    (assets / "_drafts").mkdir()
    (assets / "_drafts/old.png").write_text("not a picture")
    (assets / "dance.gif").write_text("GIF89a")
    assert [warning.file.name for warning in built(assets.parent).warnings] == ["dance.gif"]


@pytest.mark.parametrize("name", ["cat.svg", "dots.png", "pop.wav", "river.ogg"])
def test_a_broken_file_is_an_error_if_the_game_names_it_and_else_a_warning(tmp_path, name):
    assets = write_game(tmp_path) / "assets"
    (assets / f"spare-{name}").write_text("<html>")
    assert [warning.file.name for warning in built(assets.parent).warnings] == [f"spare-{name}"]
    (assets / name).write_text("<html>")
    assert refusal(lambda: built(assets.parent))[0] == name


def test_tools_that_read_the_folder_themselves_keep_their_raw_material_there(tmp_path):
    folder = write_game(tmp_path, ("    rules =", '    tools = ".tools"\n    rules ='))
    for name in ("cat.png", "sheet.png"):
        Image.new("RGB", (1, 1)).save(folder / "assets" / name)
    (folder / "tools.py").write_text(OWN_TOOLS)
    files = built(folder).main.files
    assert [name for name in files if "cat." in name or "sheet" in name] == ["cat.png"]
    assert "assets/pop.mp3" in files


def test_two_files_may_share_a_name_only_if_one_is_a_sound(tmp_path):
    folder = write_game(tmp_path)
    hum(folder / "assets/cat.wav", 0.1)
    assert "cat" in built(folder).assets["sounds"]
    Image.new("RGB", (1, 1)).save(folder / "assets/cat.png")
    assert "cat.png is called “cat” too" in refusal(lambda: built(folder))[2]


def test_a_manifest_gives_sprites_and_animations_but_not_its_sheet(tmp_path):
    assets = write_game(tmp_path) / "assets"
    Image.new("RGBA", (8, 4), RED).save(assets / "sheet.png")
    (assets / "art.toml").write_text("""
        format = 1
        atlas = [{name = "main"}]
        source = [{id = "sheet", file = "sheet.png", each = {filter = "nearest"}}]
        sprite = [
            {name = "up", source = "sheet", rect = [0, 0, 4, 4]},
            {name = "down", source = "sheet", rect = [4, 0, 4, 4]},
        ]
        animation = [{name = "hop", frames = ["up", "down"], fps = 5, loop = false}]
    """)
    pictures = built(assets.parent).assets["pictures"]
    files = ["assets/up.png", "assets/down.png"]
    assert pictures["hop"] == {"files": files, "fps": 5, "repeat": False, "filter": "nearest"}
    assert "sheet" not in pictures


def test_a_wrong_note_is_blamed_on_its_line(tmp_path):
    folder = write_game(tmp_path, ("A5 -", "A9 -"))
    file, line, message = refusal(lambda: built(folder))
    assert (file, line) == ("game.py", line_with("A5 -"))
    assert "“stroll”: bar 2: “A9”" in message


@pytest.mark.parametrize(
    ("right", "wrong", "button", "likely"),
    [
        ('image("cat"', 'image("c" + "ot"', "pop", "cat"),
        ('sound("pop"', 'sound("P" + "op"', "pop", "pop"),
        ('music = "river"', 'music = "rivr"', "river", "river"),
    ],
)
def test_the_driver_blames_a_missing_name_on_the_line_that_asked(
    tmp_path, right, wrong, button, likely
):
    game = load_game(write_game(tmp_path, (right, wrong))).game
    file, line, message = refusal(lambda: Driver(game, Content()).tap(button))
    assert (file, line) == ("game.py", line_with(right))
    assert message.endswith(f"did you mean “{likely}”?")


def test_the_driver_hears_each_screens_music(tmp_path):
    driver = Driver(load_game(write_game(tmp_path)).game, Content())
    for button in ("pop", "river", "pop", "quiet"):
        driver.tap(button)
    assert driver.music == ["stroll", "river", None]
