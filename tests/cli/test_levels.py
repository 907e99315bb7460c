"""`solve`, `generate`, and `check` on what they write, with a game of the first release."""

import json
import shutil

import pytest

from minicade.studio.content import ContentRequest
from minicade.studio.generate.campaign import generate_campaign
from minicade.studio.registry import build_content, load_game
from tests.puzzles import PROPOSER, RELEASED_GAME, copy_of
from tests.starter import edit

QUICK = ("--curve", "30-70", "--jobs", 1)


def saved(path, level):
    path.write_text(json.dumps(level))
    return path


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.json")}


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    game = copy_of(RELEASED_GAME, tmp_path_factory.mktemp("generated"))
    edit(game / "tools.py", "def build_content(", PROPOSER + "\n\ndef unused(")
    edit(game / "rules.py", "MOVE_LIMIT = 12", "MOVE_LIMIT = 4")
    generate_campaign(game, game / "content/levels", 3, "30-70", daily=1)
    return game


@pytest.fixture
def game(generated, tmp_path):
    return shutil.copytree(generated, tmp_path / "我的 game")


def test_a_released_game_is_solved_unchanged(cli, tmp_path):
    game = copy_of(RELEASED_GAME, tmp_path)
    answer = cli("solve", game, "--level", 3, "--json").json
    assert list(answer) == ["verdict", "moves", "shortest", "positions"]
    assert (answer["verdict"], answer["shortest"]) == ("solvable", True)
    assert sorted(answer["moves"]) == [["flip", 1], ["flip", 3], ["flip", 8]]
    assert "最少 3 步" in cli("solve", game, "--level", 3, "--lang", "zh").out

    edit(game / "rules.py", "MOVE_LIMIT = 12", "MOVE_LIMIT = 2")
    one_light = saved(tmp_path / "one.json", {"size": 4, "lit": [0]})
    proved, cut = (cli("solve", game, one_light, "--budget", n, "--json") for n in (999, 20))
    assert (proved.code, proved.json["verdict"], proved.json["moves"]) == (0, "unsolvable", None)
    assert (cut.json["verdict"], cut.json["shortest"]) == ("unknown", False)
    assert "level 3: it cannot be won" in cli("check", game).err


def test_bad_input_is_named(cli, game, tmp_path):
    bad = saved(tmp_path / "bad.json", {"lit": []})
    assert "bad.json: error: the rules refuse" in cli("solve", game, bad).err
    assert 'no level "9"' in cli("solve", game, "--level", 9).err
    assert [cli("solve", game, *more).code for more in ([], [bad, "--level", 1])] == [2, 2]
    out = ("--count", 3, "-o", tmp_path / "out")
    assert cli("generate", game, *out, "--curve", "10-800").code == 2
    assert "no propose_level" in cli("generate", RELEASED_GAME, *out).err
    line = edit(game / "tools.py", "side = 3", "side = 3 / 0")
    assert f"tools.py:{line}: error: ZeroDivisionError" in cli("generate", game, *out, *QUICK).err


def test_generated_levels_are_proved_and_ship_with_their_daily(cli, game):
    data = build_content(load_game(game), ContentRequest()).main.data
    assert (len(data["levels"]), len(data["daily"])) == (3, 1)
    assert len({json.dumps(entry["level"]) for entry in data["levels"] + data["daily"]}) == 4
    for number, entry in enumerate(data["levels"], 1):
        answer = cli("solve", game, game / f"content/levels/00{number}.json", "--json").json
        assert answer == cli("solve", game, "--level", entry["id"], "--json").json
        assert (answer["moves"], answer["shortest"]) == (entry["solution"], True)
        assert entry["par"] == len(entry["solution"]) > 1


def test_the_same_levels_come_from_two_workers(cli, game, tmp_path):
    options = ("--count", 3, "--daily", 1, "--curve", "30-70", "--jobs", 2)
    assert cli("generate", game, *options, "-o", tmp_path / "again/levels").code == 0
    assert files_in(tmp_path / "again") == files_in(game / "content")


def test_a_larger_count_keeps_the_levels_and_their_order_and_replaces_a_dropped_one(cli, game):
    levels = game / "content/levels"
    (levels / "003.json").rename(levels / "finale.json")
    (levels / "order.toml").write_text('dropped = ["001"]')
    before = files_in(levels)
    made = cli("generate", game, "--count", 4, "-o", levels, *QUICK, "--json").json["levels"]
    assert before.items() < files_in(levels).items()
    assert [level["kept"] for level in made] == [True, True, False, False]
    shipped = build_content(load_game(game), ContentRequest()).levels
    assert list(shipped) == [level["id"] for level in made]


def test_the_part_of_the_curve_that_is_out_of_reach_is_named(cli, game, tmp_path):
    edit(game / "tools.py", "range(1, 5)", "[2]")
    out = ("-o", tmp_path / "out", "--jobs", 1, "--json")
    done = cli("generate", game, "--count", 3, "--curve", "100", *out)
    (gap,) = done.json["unreached"]
    assert (done.code, gap["from"], gap["to"], gap["reason"]) == (0, 1, 3, "too easy")
    assert done.json["dropped"]["repeated"] > 0

    edit(game / "tools.py", "[2]", "[1]")
    done = cli("generate", game, "--count", 5, *out)
    assert (done.code, done.json["unreached"][-1]["reason"]) == (1, "empty")
    assert done.json["dropped"]["trivial"] > 0


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("MOVE_LIMIT = 4", "MOVE_LIMIT = 1", "it cannot be won"),
        ("if not any(state.lit):", "if state.moves_left < MOVE_LIMIT:", "best win takes 1 moves"),
    ],
)
def test_check_names_the_level_that_a_rule_change_broke(cli, game, old, new, said):
    edit(game / "rules.py", old, new)
    done = cli("check", game, "--json")
    found = [each for each in done.json["problems"] if each["file"].endswith("levels/002.json")]
    assert done.code == 1 and "levels" not in done.json["passed"]
    assert found[0]["message"].startswith("level 2 (") and said in found[0]["message"]


def test_a_par_that_is_too_high_fails_check_until_it_is_saved_again(cli, game):
    path = game / "content/levels/001.json"
    right = json.loads(path.read_text())
    edit(game / "rules.py", "MOVE_LIMIT = 4", "MOVE_LIMIT = 6")
    detour = [["flip", 0]] * 2 + right["solution"]
    saved(path, right | {"par": len(detour), "solution": detour})
    assert f"its par is {right['par'] + 2}" in cli("check", game).err
    assert cli("solve", game, path, "--save").code == 0
    assert json.loads(path.read_text())["par"] == right["par"]
    assert "levels" in cli("check", game, "--json").json["passed"]
