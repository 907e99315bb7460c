import json

import pytest

from minicade.games.pipes.tools.game_tools import TOOLS, load_library
from minicade.studio.content import ContentRequest
from minicade.support.problems import InputError
from tests.games.pipes.boards import drawn

LEVEL = drawn("╶─│╴")


def write(folder, name, value, encoding="utf-8"):
    path = folder / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(json.dumps(value, ensure_ascii=False, indent=1).encode(encoding))
    return path


def problems_in(folder):
    with pytest.raises(InputError) as raised:
        load_library(folder)
    return [problem.describe() for problem in raised.value.problems]


def test_the_built_in_content():
    content = TOOLS.build_content(ContentRequest())
    skins = content.main.data["skins"]
    assert list(content.levels) == [str(number) for number in range(1, 73)]
    assert [skin["name"]["en"] for skin in skins] == ["Classic", "Industrial", "Crystal"]
    assert (skins[0]["wet"], content.warnings) == ("#14345ad9", [])


def test_a_folder_replaces_the_levels_in_natural_order_and_keeps_the_skins(tmp_path):
    for name in ("Levels/part10.JSON", "Levels/part2.json", "loose.json"):
        write(tmp_path, name, LEVEL)
    (tmp_path / "Levels" / "._part2.json").write_bytes(b"\0\5")
    library = load_library(tmp_path)
    assert [level["name"]["zh"] for level in library.levels] == ["part2", "part10", "loose"]
    assert (library.levels[0]["solution"], len(library.skins)) == ([[2, 0]], 3)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_files_as_people_save_them(tmp_path, encoding):
    write(tmp_path, "a.json", LEVEL | {"name": "小河"}, encoding)
    assert load_library(tmp_path).levels[0]["name"] == {"en": "小河", "zh": "小河"}


def test_a_skin_needs_only_what_it_changes(tmp_path):
    write(tmp_path, "skins/lava.json", {"water": ["#F00", "rgb(255, 128, 0)", "#AA0000ff"]})
    library = load_library(tmp_path)
    (skin,) = library.skins
    assert skin["water"] == ["#ff0000", "#ff8000", "#aa0000"]
    assert (skin["name"]["en"], skin["effect"], len(library.levels)) == ("lava", "bubbles", 72)


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("a.json", drawn("╶┐╴"), "no turns lead the water"),
        ("a.json", drawn("╶─╴"), "starts solved"),
        ("a.json", LEVEL | {"version": 2}, "needs a newer version"),
        ("a.json", LEVEL | {"name": 7}, '"name" must be plain text'),
        ("a.json", [LEVEL], "a level is an object"),
        ("a.json", LEVEL | {"name": "\x1b[32mGreen"}, "plain text"),
        ("skins/a.json", [], "a skin is a JSON object"),
        ("skins/a.json", {"version": 2}, "needs a newer version"),
        ("skins/a.json", {"cell": "rgb(300,0,0)"}, "cell must be a colour"),
        ("skins/a.json", {"cell": "#00000080"}, "cell must be opaque"),
        ("skins/a.json", {"pipe": ["#000", 5]}, "pipe[1] must be a colour"),
        ("skins/a.json", {"water": "#000"}, "list of 3 colours"),
        ("skins/a.json", {"effect": "fire"}, "bubbles, steam or sparkles"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, name, value, cause):
    path = write(tmp_path, name, value)
    (problem,) = problems_in(tmp_path)
    assert str(path) in problem and cause in problem


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("[0, 0, 10]", "[0, 0, 99]", 5),
        ("[0, 0, 10]", "[0, 10]", 5),
        ("[0, 0, 10]", "[1, 0, 10]", 5),
        ("[0, 0, 10]", "[0, 0, 0]", 3),
        ('"start": [0, 0]', '"start": [5, 0]', 7),
        ("[[2, 2]]", "[\n[2, 2],\n[2, 9]]", 10),
        ('"fill": 900', '"fill": 1', 10),
        ('"Brook"', '""', 2),
        ('"chapter": "One"', '"chapter": 1', 11),
    ],
)
def test_a_problem_names_its_line(tmp_path, old, new, line):
    text = """{
      "name": "Brook",
      "grid": [
        [2, 5, 9],
        [0, 0, 10],
        [0, 0, 1]],
      "start": [0, 0],
      "ends": [[2, 2]],
      "timing": {"ready": 9000,
        "fill": 900},
      "chapter": "One"}"""
    (tmp_path / "a.json").write_text(text.replace(old, new))
    assert f"a.json:{line}: error" in problems_in(tmp_path)[0]


def test_a_skins_problem_names_its_line(tmp_path):
    write(tmp_path, "skins/a.json", {"name": "A", "pipe": ["#000", "grey-ish"]})
    assert "a.json:5: error" in problems_in(tmp_path)[0]


def test_every_bad_file_is_reported_at_once(tmp_path):
    for name in ("a.json", "b.json", "skins/c.json"):
        write(tmp_path, name, 5)
    assert len(problems_in(tmp_path)) == 3


def test_an_empty_or_missing_folder(tmp_path):
    assert "no levels or skins" in problems_in(tmp_path)[0]
    assert "no such folder" in problems_in(tmp_path / "gone")[0]


def test_a_level_that_is_too_fast_is_given_timings_that_work(tmp_path):
    level = drawn("╶┌ .│ .╵")
    level["grid"][0][1] = 9
    write(tmp_path, "a.json", level | {"timing": {"ready": 0}, "timings": {}})
    misspelt, too_fast = [warning.describe() for warning in load_library(tmp_path).warnings]
    assert 'did you mean "timing"' in misspelt and "on Easy, Normal, Hard" in too_fast
    advice = json.loads(too_fast[too_fast.index("{") : too_fast.index("}") + 1])
    write(tmp_path, "a.json", level | {"timing": advice})
    assert load_library(tmp_path).warnings == []


def test_whole_numbers_written_with_a_point_give_the_same_level(tmp_path):
    plain = json.dumps(LEVEL | {"version": 1, "timing": {"fill": 900}})
    read = []
    for text in (plain, json.dumps(json.loads(plain, parse_int=float))):
        (tmp_path / "a.json").write_text(text)
        read.append(json.dumps(load_library(tmp_path).levels))
    assert read[0] == read[1]
