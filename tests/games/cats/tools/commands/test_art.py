import json
import shutil

import pytest
from PIL import Image

from minicade.games.cats.tools.art.cat import ACCESSORIES, EXPRESSIONS, PATTERNS
from minicade.games.cats.tools.model import BUILT_IN_CONTENT

BEIJING_ICONS = BUILT_IN_CONTENT / "images/elements/beijing"


def commonest_colour(path):
    with Image.open(path) as image:
        return max(count for count in image.getcolors(65536) if count[1][3])[1][:3]


def test_a_new_city_gets_a_cat_from_options(cli, tmp_path):
    files = cli("art", "cat", "lisbon", "--base-color", "#123456", "-o", tmp_path, "--json").json
    cat, thumb = tmp_path / "cat_lisbon.png", tmp_path / "cat_lisbon_thumb.png"
    assert files == {"files": [str(cat), str(thumb)]}
    assert commonest_colour(cat) == commonest_colour(thumb) == (0x12, 0x34, 0x56)


def test_options_override_the_packs_cat(cli):
    prompt = cli("art", "prompt", "beijing", "--expression", "tongue").out
    for words in ("#ffa53d", "#d9691c tabby", "tiger hat", "tongue", "white background", "No text"):
        assert words in prompt


def test_a_sheet_prompt_lists_the_elements_in_order(cli):
    sheet = cli("art", "prompt", "tokyo", "--sheet", "--lang", "zh", "--json").json
    assert sheet["grid"] == "4x4"
    assert sheet["names"] == [f"tokyo_{number:02}" for number in range(1, 14)]
    assert "第 1 行：寿司、招财猫、富士山、樱花。" in sheet["prompt"]
    assert "第 4 行：东京塔。" in sheet["prompt"]


def test_made_cats_and_magnets_pass_the_check(cli, tmp_path):
    pack = (BUILT_IN_CONTENT / "cities/beijing.js").read_text("utf-8")
    for number in range(1, 16):
        pack = pack.replace(f"beijing_{number:02}.svg", f"beijing_{number:02}.png")
    path, images = tmp_path / "cities/beijing.js", tmp_path / "images"
    path.parent.mkdir()
    path.write_text(pack, "utf-8")
    shutil.copytree(BUILT_IN_CONTENT / "images/silhouettes", images / "silhouettes")
    assert cli("art", "cat", "beijing", "--content", tmp_path, "-o", images / "cats").code == 0
    assert cli("art", "magnet", BEIJING_ICONS, "-o", images / "elements/beijing").code == 0
    (tmp_path / "continents").mkdir()
    asia = {"id": "asia", "name": "亚洲", "nameEn": "Asia", "bgColor": "#FF6B6B"}
    asia["cities"] = asia["unlockOrder"] = ["beijing"]
    (tmp_path / "continents/asia.json").write_text(json.dumps(asia))
    assert cli("cats", "check", tmp_path, "--json").json["problems"] == []
    assert all(file.stat().st_size < 20_000 for file in images.glob("elements/*/*"))


def test_one_magnet_may_be_named(cli, tmp_path):
    path = tmp_path / "haws.png"
    done = cli("art", "magnet", BEIJING_ICONS / "beijing_01.svg", "-o", path)
    assert done.out == f"Wrote {path}\n"
    assert commonest_colour(path) == (255, 255, 255)


def test_sounds_are_written(cli, tmp_path):
    assert cli("art", "sounds", "-o", tmp_path).code == 0
    assert len(list(tmp_path.glob("*.mp3"))) == 8


def test_help_lists_every_choice(cli):
    text = cli("art", "cat", "--help").out
    assert all(name in text for name in [*ACCESSORIES, *EXPRESSIONS, *PATTERNS])


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        (["cat", "a/b"], 1, "not a city's id"),
        (["cat", "oslo", "--pattern", "dots", "--lang", "zh"], 1, "请从这些里面选"),
        (["prompt", "oslo", "--sheet"], 1, "no city oslo"),
        (["prompt", "--sheet"], 2, "need a city"),
    ],
)
def test_bad_input_is_explained(cli, tmp_path, monkeypatch, arguments, code, cause):
    monkeypatch.chdir(tmp_path)
    done = cli("art", *arguments)
    assert (done.code, done.out, list(tmp_path.iterdir())) == (code, "", [])
    assert cause in done.err
