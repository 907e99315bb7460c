"""The commands that serve any game, on City Cats."""

import json

from minicade.core.save_file import export_replay
from minicade.core.share import decode_share
from minicade.studio.solve.general import wins
from tests.cli.test_users_files import assert_keeps_a_users_file
from tests.games.cats.plans import RULES
from tests.tour import built_in


def test_solve_answers_with_moves_that_win(cli, tmp_path):
    level, file = built_in("cats").levels["beijing-2"], tmp_path / "level.json"
    file.write_text(json.dumps(level))
    answer = cli("solve", "cats", file, "--json").json
    assert wins(RULES, level, answer["moves"]) and answer["positions"] < 2000
    assert cli("solve", "cats", file, "--save").code == 1
    assert json.loads(file.read_text()) == level


def test_replay_finds_the_game_by_itself(cli, tmp_path):
    pieces = [{"elementId": "a", "x": 2 * n, "y": 0, "layer": 0} for n in range(3)]
    level = {"tile": {"width": 1, "height": 1}, "pieces": pieces}
    moves = [["pick", 0], ["undo"], ["pick", 0], ["pick", 1], ["pick", 2]]
    (tmp_path / "r.json").write_text(export_replay("cats", level, moves))
    assert cli("replay", tmp_path / "r.json").out == "cats: won after 5 moves\n"


def test_a_users_picture_is_kept_beside_a_new_cat(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert_keeps_a_users_file(cli, "cat_beijing.png", ("art", "cat", "beijing"))


def test_the_first_share_format_keeps_opening():
    assert decode_share("cats", "AeawynxbImJlaWppbmciLHsiYSI6MX1d") == ["beijing", {"a": 1}]
