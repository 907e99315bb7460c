import json

import pytest

from minicade.core.replay import replay
from minicade.export.arcade import content_folders
from minicade.games.pipes.rules import PipesRules
from minicade.games.pipes.tools.folder import BUILT_IN
from minicade.studio.registry import load_game
from tests.games.pipes.boards import drawn


@pytest.fixture
def saved(tmp_path):
    def save(level):
        (tmp_path / "level.json").write_text(json.dumps(level))
        return tmp_path / "level.json"

    return save


def test_listed_and_daily_levels_can_be_given_to_solve(cli, saved):
    levels = cli("pipes", "levels", "--json").json
    assert len(levels) == 72
    for level in [levels[0], levels[-1], cli("pipes", "daily", "2027-03-01", "--json").json]:
        assert cli("pipes", "solve", saved(level), "--json").json == {
            "solvable": True,
            "minRotations": level["minRotations"],
            "solution": level["solution"],
        }


def test_no_solution_is_an_answer(cli, saved):
    result = cli("pipes", "solve", saved(drawn("╶┐╴")), "--json")
    assert result.json == {"solvable": False, "minRotations": None, "solution": None}
    assert result.code == 0
    assert cli("pipes", "solve", saved(drawn("╶┐╴")), "--lang", "zh").out == "无解。\n"


def test_readable_output(cli, saved):
    assert "九曲十八弯" in cli("pipes", "levels", "--lang", "zh").out
    assert "(1, 0) (2, 0)" in cli("pipes", "solve", saved(drawn("╶││╴"))).out
    board = cli("pipes", "daily", "2027-03-01").out.splitlines()[:6]
    assert "".join(board).count("S") == 1


def test_bad_input(cli, saved):
    result = cli("pipes", "solve", saved(drawn("╶─────────╴")), "--lang", "zh")
    assert result.code == 1 and "level.json" in result.err and "9×9 的上限" in result.err
    assert cli("pipes", "daily", "2027-02-30").code == 2


def test_check(cli, saved):
    folder = saved(drawn("╶─│╴")).parent
    report = cli("pipes", "check", folder, "--json").json
    assert report == {"ok": True, "problems": [], "levels": 1, "skins": 3}
    assert len(cli("pipes", "levels", "--content", folder, "--json").json) == 1
    saved(drawn("╶─╴"))
    result = cli("pipes", "check", folder, "--json")
    assert (result.code, result.json["ok"]) == (1, False)


def test_seed_1_makes_the_built_in_chapters(cli, tmp_path):
    assert cli("pipes", "generate", "--count", 2, "--jobs", 1, "-o", tmp_path).code == 0
    assert (tmp_path / "02.json").read_bytes() == (BUILT_IN / "levels/14.json").read_bytes()


def test_the_solve_command_of_any_game_gets_moves_that_win(cli):
    answer = cli("solve", "pipes", "--level", "12", "--json").json
    level = cli("pipes", "levels", "--json").json[11]
    assert replay(PipesRules(), level, answer["moves"]).phase == "cleared"
    assert answer["positions"] < 2000


def test_a_folder_of_skins_is_known_as_this_games(tmp_path):
    (tmp_path / "Skins").mkdir()
    (tmp_path / "Skins/lava.json").write_text("{}")
    assert list(content_folders([load_game("pipes")], tmp_path)) == ["pipes"]
