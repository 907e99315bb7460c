import math
import re
from pathlib import Path

import pytest

from minicade.art.manifest import model
from minicade.art.manifest.expected import EXPECTED
from minicade.art.manifest.reading import read_manifest
from minicade.support.problems import InputError

MANIFEST = """format = 1
[[source]]
id = "图"
file = 'art\\sheet.png'
grid = "2X3"
status = "Current"
[[sprite]]
name = "猫"
source = "图"
ratio = "2:√3"
"""


@pytest.fixture
def read(tmp_path):
    def read_text(text, encoding="utf-8"):
        (tmp_path / "art.toml").write_bytes(text.encode(encoding))
        return read_manifest(tmp_path / "art.toml")

    return read_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
def test_a_manifest_reads_as_people_save_and_type_it(read, encoding):
    manifest = read(MANIFEST.replace("\n", "\r\n"), encoding)
    source = manifest.sources["图"]
    assert (source.file, source.grid, source.status) == ("art/sheet.png", (2, 3), "current")
    assert manifest.sprites["猫"].ratio == pytest.approx(2 / math.sqrt(3))


@pytest.mark.parametrize(
    ("more", "line", "message"),
    [
        ("ancor = [0, 0]", 11, "did you mean anchor?"),
        ("rect = [1, 2, 3]", 11, "rect must be [x, y, width, height]"),
        ("rect = [1, 2, 0, 4]", 11, "rect must be"),
        ("sample = 20", 11, "sample must be a share"),
        ("sample = nan", 11, "sample must be a share"),
        ('mask = "star"', 11, 'one of "hexagon"'),
        ('clean = ["soap"]', 11, "clean must be true, false or a list"),
        ("rect = [1, 2, 3, 4]\ncell = [1, 1]", 7, "rect or cell, not both"),
        ('atlas = "ui"', 7, "no atlas “ui”"),
        ("width = ", 11, "not valid TOML"),
        ('[[sprite]]\nname = "b"', 11, "source is missing"),
        ('[[sprite]]\nname = "b"\nsource = "x"', 11, "no source “x”"),
        ('[[sprite]]\nname = "猫"\nsource = "图"', 11, "listed twice"),
        ('[[atlas]]\nname = "../up"', 12, "name must be a name"),
        ('clean = true\n[atlas]\nkind = "original"', 7, "leaves its picture untouched"),
        ('[[source]]\nid = "v"\nfile = "a.svg"', 11, "an SVG needs size"),
        ('[[source]]\nid = "v"\nfile = "a.png"\neach = { width = 0 }', 14, "width must be"),
    ],
)
def test_a_mistake_is_named_with_its_line(read, more, line, message):
    with pytest.raises(InputError) as caught:
        read(f"{MANIFEST}{more}\n")
    (problem,) = caught.value.problems
    assert problem.line == line
    assert message in problem.describe("en")
    assert "错误" in problem.describe("zh")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format = 2\nfuture = true", "upgrade Minicade"),
        ("", "lists no"),
        ("sprite = 5", "sprite must be"),
        ("sprite = [5]", "sprite must be"),
        ("a = " + "[" * 5000, "nested more than"),
    ],
)
def test_other_files_are_refused_plainly(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_every_setting_can_explain_itself():
    tables = (model.Document, model.Atlas, model.Source, model.Sprite, model.AnimationEntry)
    assert EXPECTED.keys() == {key for table in tables for key in table.model_fields}


def test_the_manuals_example_is_a_valid_manifest(read):
    manual = (Path(__file__).parents[3] / "docs/art.md").read_text("utf-8")
    assert read(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]).sprites["gear"].square
