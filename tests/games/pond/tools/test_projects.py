import json

import pytest

from minicade.games.pond.tools.levels import read_levels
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
