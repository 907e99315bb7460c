import json

import pytest

from minicade.studio.content import ContentRequest
from minicade.studio.levels.folder import read_level_folder
from minicade.studio.levels.order import write_order
from minicade.studio.registry import build_content, load_game
from minicade.support.problems import InputError
from tests.puzzles import RELEASED_GAME, copy_of
from tests.starter import edit

LEVEL = {"size": 3, "lit": [1, 3, 4, 5, 7]}
FILE = {"format": "minicade-level", "version": 1, "id": "cross", "level": LEVEL}


def put(path, data, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(data, indent=1, ensure_ascii=False), encoding, newline="\r\n")


@pytest.fixture
def game(tmp_path):
    """With no tools module."""
    folder = copy_of(RELEASED_GAME, tmp_path)
    (folder / "tools.py").unlink()
    edit(folder / "game.py", 'tools = ".tools"', "")
    proved = {"par": 1, "solution": [["flip", 4]], "title": "十字", "difficulty": 3}
    put(folder / "content/levels/2.json", FILE | proved, "gbk")
    put(folder / "content/levels/10.JSON", {"size": 2, "lit": [0]}, "utf-8-sig")
    put(folder / "content/Daily/a.json", FILE | {"id": 7})
    return folder


def content(game, folder=None, extend=False):
    return build_content(load_game(game), ContentRequest(folder, extend=extend))


def ids(built, name="levels"):
    return [entry["id"] for entry in built.main.data[name]]


def test_a_game_with_no_tools_ships_its_level_files(game):
    built = content(game)
    assert built.main.data == {
        "levels": [
            {"id": "cross", "level": LEVEL, "title": "十字", "par": 1, "solution": [["flip", 4]]},
            {"id": "10", "level": {"size": 2, "lit": [0]}},
        ],
        "daily": [{"id": "7", "level": LEVEL}],
    }
    assert (list(built.levels), built.warnings) == (["cross", "10"], [])


@pytest.mark.parametrize("place", ["", "levels", "src/content/levels"])
def test_a_content_folder_replaces_or_extends_the_levels_and_keeps_the_dailies(game, place):
    mine = game.parent / "mine"
    put(mine / place / "x.json", LEVEL)
    put(mine / "package.json", {"name": "mine"})
    built = content(game, mine)
    assert (ids(built), ids(built, "daily"), built.warnings) == (["x"], ["7"], [])
    assert ids(content(game, mine, extend=True)) == ["cross", "10", "x"]


def test_a_folder_with_no_levels_is_refused_and_a_stray_level_is_mentioned(game, tmp_path):
    (tmp_path / "empty").mkdir()
    with pytest.raises(InputError, match="no level files"):
        content(game, tmp_path / "empty")
    put(game / "content/stray.json", LEVEL)
    assert [each.file.name for each in content(game, game / "content").warnings] == ["stray.json"]


def test_the_order_file_reorders_and_drops_and_no_id_changes(game):
    levels = game / "content/levels"
    put(levels / "11.json", LEVEL)
    write_order(levels, ["11", "gone"], ["2.json"])
    built = content(game)
    assert ids(built) == ["11", "10"]
    assert [file.id for file in read_level_folder(levels).dropped] == ["cross"]
    assert ['"gone"' in warning.describe() for warning in built.warnings] == [True]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (FILE | {"version": 2}, "needs a newer Minicade"),
        (FILE | {"format": "minicade-save"}, "not a level"),
        (FILE | {"id": "b", "par": "3"}, r'bad.json:\d\d: error: "par" must be a whole number'),
        (FILE | {"id": "b", "solution": [4]}, "a list of moves"),
        (FILE | {"id": "b", "title": {"en": "One"}}, '"title" must be'),
        (FILE | {"level": None}, '"level" is missing'),
        (FILE, "is also that of 2.json"),
        ({"size": 9}, "bad.json: error: the rules refuse this level: a board is 2 to 5"),
        ([], "bad.json: error: the rules refuse this level: TypeError"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(game, data, said):
    put(game / "content/levels/bad.json", data)
    with pytest.raises(InputError, match=said):
        content(game)


@pytest.mark.parametrize("text", ["version = 2", "oder = []", 'order = "cross"', "order = ["])
def test_a_bad_order_file_is_refused(game, text):
    (game / "content/levels/order.toml").write_text(text)
    with pytest.raises(InputError, match=r"order\.toml"):
        content(game)
