import json
import os
import sys

import pytest

from minicade.games.pond.rules import PondRules
from minicade.games.pond.tools.levels import read_levels
from minicade.studio.solve.general import wins
from minicade.support.problems import InputError

LEVEL = {"version": 1, "seed": 1, "days": 2, "goals": [{"count": "life", "atLeast": 1}]}


def test_check_sees_what_an_extending_project_ships_and_what_it_passes_over(cli, tmp_path):
    (tmp_path / "minicade.toml").write_text('game = "pond"\nextend = true\n')
    (tmp_path / "mine.json").write_text(json.dumps(LEVEL))
    (tmp_path / "notes.json").write_text('{"todo": []}')
    checked = cli("pond", "check", tmp_path, "--json")
    assert checked.json["levels"] == [entry.id for entry in read_levels()] + ["mine"]
    assert "notes.json" in checked.err and "passed over" in checked.err


def test_an_id_outranks_the_files_name_and_may_not_be_taken(tmp_path):
    (tmp_path / "01-a.json").write_text(json.dumps(LEVEL | {"id": "Lake"}))
    assert [entry.id for entry in read_levels(tmp_path)] == ["lake"]
    for bad, words in (("lake", "is taken"), ("", "id must be"), (7, "id must be")):
        (tmp_path / "02-b.json").write_text(json.dumps(LEVEL | {"id": bad}))
        with pytest.raises(InputError, match=words):
            read_levels(tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="other disks rewrite such names")
def test_a_level_with_comments_and_a_name_in_gbk_is_played_and_exported(cli, tmp_path):
    content = tmp_path / os.fsdecode("我的".encode("gbk"))
    content.mkdir()
    file = content / os.fsdecode("青岛.json".encode("gbk"))
    file.write_text("// mine\n" + json.dumps(LEVEL)[:-1] + ",}")
    assert "青岛" in cli("playtest", "pond", "--content", content, "--runs", 1, "--jobs", 1).out
    assert cli("export", "site", "pond", "--content", content, "-o", tmp_path / "site").code == 0


def test_the_general_solve_command_answers_with_moves_that_win(cli):
    level = next(entry.data for entry in read_levels() if entry.id == "mud-paradox")
    answer = cli("solve", "pond", "--level", "mud-paradox", "--json").json
    assert wins(PondRules(), level, answer["moves"]) and answer["positions"] < 2000
