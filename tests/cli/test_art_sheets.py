import json
from pathlib import Path

import pytest
from lxml import html
from PIL import Image

from tests.art.sheets.drawn import WHITE, draw_sheet, on_colour

SHEET, RECTS = draw_sheet((2, 2), (200, 200), skip=[2])


@pytest.fixture(autouse=True)
def sheet(tmp_path, monkeypatch):
    """Every test ends by checking that the source is byte for byte what it was."""
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "sheet.png"
    on_colour(SHEET, WHITE).convert("RGB").save(path)
    before = path.read_bytes()
    yield path
    assert path.read_bytes() == before


@pytest.fixture
def built(cli):
    assert cli("art", "slice", "sheet.png", "--manifest", "art.toml").code == 0
    assert cli("art", "build", "art.toml", "-o", "built").code == 0
    return Path("built")


def edit(old, new):
    text = Path("art.toml").read_text()
    assert old in text
    Path("art.toml").write_text(text.replace(old, new, 1))


def test_inspect_lists_each_file(cli):
    SHEET.save("clean.png")
    done = cli("art", "inspect", "sheet.png", "clean.png", "--size", "200x200", "--json")
    assert done.code == 0
    assert [defect["kind"] for defect in done.json[0]["defects"]] == ["opaque-background"]
    assert done.json[1] == {"file": "clean.png", "size": [200, 200], "defects": []}
    assert "不透明的 #ffffff 背景" in cli("art", "inspect", "sheet.png", "--lang", "zh").out


def test_inspect_reports_the_good_files_and_fails_for_the_bad(cli):
    done = cli("art", "inspect", "gone.png", "sheet.png", "--json")
    assert (done.code, len(done.json)) == (1, 1)
    assert "gone.png: error" in done.err


def test_inspect_holds_a_manifests_sources_to_what_was_asked_for(cli, built):
    edit("# requested_size", "requested_size")
    (source,) = cli("art", "inspect", "art.toml", "--json").json
    assert "size-mismatch" in [defect["kind"] for defect in source["defects"]]


@pytest.mark.parametrize(
    "names",
    [["a,b,烤鸭"], ["a， b，烤鸭"], ["a", "b", "烤鸭"], ["a,b,empty,烤鸭", "--grid", "2×2"]],
)
def test_slice_names_the_rectangles(cli, names):
    found = cli("art", "slice", "sheet.png", "--names", *names, "--json").json
    assert found["size"] == [200, 200]
    assert [(one["name"], tuple(one["rect"])) for one in found["sprites"]] == list(
        zip(["a", "b", "烤鸭"], RECTS)
    )


def test_slice_writes_cleaned_square_pictures(cli):
    done = cli("art", "slice", "sheet.png", "--names", "a,b,c", "--square", "-o", "icons")
    assert "Sprites found: 3" in done.out
    assert sorted(file.name for file in Path("icons").iterdir()) == ["a.png", "b.png", "c.png"]
    icon = Image.open("icons/b.png")
    assert icon.width == icon.height
    assert (icon.getpixel((0, 0))[3], icon.getpixel((30, 30))) == (0, (235, 170, 40, 255))


@pytest.mark.parametrize(
    ("options", "code", "message"),
    [
        (["--names", "a,b"], 1, "3 sprites were found, but 2 names"),
        (["--names", "a,b,../c"], 1, "cannot be a file's name"),
        (["--names", "a,b,A"], 1, "given twice"),
        (["--names", "a,b,sheet"], 1, "is a source file"),
        (["--manifest", "sheet.png"], 1, "exists"),
        (["--grid", "0x4"], 2, "not two numbers"),
        (["--grid", "201x1"], 1, "too fine"),
        (["other.png"], 2, "one sheet at a time"),
    ],
)
def test_a_refused_slice_writes_nothing(cli, sheet, options, code, message):
    done = cli("art", "slice", "sheet.png", "-o", ".", *options)
    assert done.code == code
    assert message in done.err
    assert list(sheet.parent.iterdir()) == [sheet]


@pytest.mark.parametrize("command", ["inspect", "slice"])
def test_a_truncated_picture_is_a_clear_error(cli, sheet, command):
    Path("cut.png").write_bytes(sheet.read_bytes()[:400])
    done = cli("art", command, "cut.png")
    assert done.code == 1
    assert done.err.startswith("cut.png: error: the image is truncated")


def test_a_started_manifest_builds_and_verifies(cli, built):
    frames = json.loads((built / "sprites.json").read_text())["frames"]
    assert list(frames) == ["sheet-01", "sheet-02", "sheet-03"]
    edit("[[atlas]]", "# a comment changes nothing\n[[atlas]]")
    assert cli("art", "verify", "art.toml", "--json").json == {"ok": True, "problems": []}
    built.rename("moved")
    assert cli("art", "verify", "art.toml", "-o", "moved").code == 0


def repaint_source():
    SHEET.save("other.png")
    edit('"sheet.png"', '"other.png"')


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (repaint_source, "other.png has changed"),
        (lambda: edit('"sheet.png"', '"gone.png"'), "no such file"),
        (lambda: edit("[0.5, 0.5]", "[0.5, 1]"), "the build is stale"),
        (lambda: Path("built/sprites.json").write_text("{}"), "sprites.json: error: this built"),
        (lambda: Path("built/sprites.png").unlink(), "sprites.png: error: this built"),
        (lambda: edit('"current"', '"retired"'), "is retired, but is still used by sheet-01"),
        (lambda: edit('"current"', '"rejected"'), "is rejected"),
        (lambda: Path("art.toml.lock").write_text('{"format": 2}'), "newer Minicade"),
    ],
)
def test_verify_fails(cli, built, change, message):
    change()
    done = cli("art", "verify", "art.toml")
    assert done.code == 1
    assert message in done.err


def test_a_retired_source_that_nothing_uses_may_be_gone(cli, built):
    edit("[[sprite]]", '[[source]]\nid = "old"\nfile = "old.png"\nstatus = "retired"\n[[sprite]]')
    assert cli("art", "verify", "art.toml").code == 0


def test_a_build_never_overwrites_its_source(cli, built):
    edit('name = "sprites"', 'name = "sheet"')
    assert "is a source file" in cli("art", "build", "art.toml", "-o", ".").err
    assert not Path("sheet.json").exists()
    edit('"packed"', '"original"')
    edit("clean = true", "clean = false")
    assert cli("art", "build", "art.toml", "-o", ".").code == 0
    assert json.loads(Path("sheet.json").read_text())["meta"]["image"] == "sheet.png"


def test_a_rebuild_removes_only_its_own_leftovers(cli, built):
    (built / "notes.txt").write_text("mine")
    (built / "sprites.plist").write_text("edited")
    edit('name = "sprites"', 'name = "ui"')
    cli("art", "build", "art.toml", "-o", built)
    kept = {file.name for file in built.iterdir() if file.stem != "ui"}
    assert kept == {"notes.txt", "preview.html", "sprites.plist"}


def test_the_preview_shows_origin_and_defects_and_keeps_text_as_text(cli, built):
    edit('prompt = ""', 'prompt = "<script>{{ 1 + 1 }}</script>"')
    cli("art", "build", "art.toml", "-o", built, "--lang", "zh")
    page = html.fromstring((built / "preview.html").read_text("utf-8"))
    assert not page.xpath("//script")
    assert "<script>{{ 1 + 1 }}</script>" in page.text_content()
    assert len(page.find_class("light")) == len(page.find_class("dark")) == 3
    card = page.xpath("//article")[0].text_content()
    assert "不透明背景" in card and str(list(RECTS[0])) in card


def test_tokens_writes_the_strip_and_warns(cli):
    Path("tokens.json").write_text('{"panel": "#fff", "text": "#bbb"}')
    done = cli("art", "tokens", "tokens.json", "-o", ".", "--json")
    assert done.code == 0
    assert done.json["tokens"][1] == {"name": "text", "color": "#bbbbbb", "rect": [32, 0, 32, 32]}
    assert "text on panel has a contrast of 1.91:1" in done.err
    assert Image.open("swatches.png").size == (64, 32)
    Path("tokens.json").rename("swatches.json")
    assert "is a source file" in cli("art", "tokens", "swatches.json", "-o", ".").err


def test_the_wrong_number_of_names_suggests_the_grid_that_fits(cli):
    done = cli("art", "slice", "sheet.png", "--names", "a,b,c,d")
    assert done.code == 1
    assert "3 sprites were found, but 4 names" in done.err
    assert "--grid 2x2" in done.err


@pytest.mark.parametrize("option", [["--frames"], ["--align", "Center"], ["--align", "feet"]])
def test_frames_are_of_one_size_and_start_an_animation(cli, option):
    outputs = ["-o", "out", "--manifest", "art.toml", "--fps", "6"]
    assert cli("art", "slice", "sheet.png", "--names", "run", *option, *outputs).code == 0
    assert len({Image.open(f"out/run-0{number}.png").size for number in (1, 2, 3)}) == 1
    assert cli("art", "build", "art.toml", "-o", "built").code == 0
    atlas = json.loads(Path("built/sprites.json").read_text())
    assert atlas["meta"]["animations"]["run"]["fps"] == 6
