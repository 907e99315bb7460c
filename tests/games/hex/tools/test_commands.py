import json

import pytest

from minicade.games.hex.tools.files import read_levels
from minicade.games.hex.tools.folder import load_levels
from minicade.games.hex.tools.levels import built_in_levels
from minicade.studio.levels.order import Order
from minicade.support.problems import InputError
from tests.games.hex.boards import RING, clears, level

HEAD_ON = level([(0, 2, 0), (0, -2, 3)])


@pytest.fixture
def save(tmp_path):
    def write(data, name="level.json", encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(data, indent=1), encoding=encoding, newline="\r\n")
        return path

    return write


def test_levels_prints_the_documented_fields_and_solve_reads_them(cli, save):
    levels = cli("hex", "levels", "--json").json
    assert len(levels) == 60 and all(clears(one, one["solution"]) for one in levels)
    assert set(levels[-1]["tiles"][0]) == {"q", "r", "dir", "color"}
    assert cli("hex", "solve", save(levels[-1]), "--json").json["par"] == levels[-1]["par"]
    assert cli("hex", "solve", save(levels), "--level", 2).out.startswith("Par 4.")
    assert "choose one with --level" in cli("hex", "solve", save(levels)).err
    assert "最少步数" in cli("hex", "levels", "--daily", "--lang", "zh").out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_solve_reads_files_as_people_save_them(cli, save, encoding):
    answer = cli("hex", "solve", save(RING, encoding=encoding), "--json").json
    assert (answer["solvable"], answer["par"]) == (True, 4) and clears(RING, answer["solution"])


def test_no_win_is_an_answer_and_no_verdict_is_a_failure(cli, save):
    lost = cli("hex", "solve", save(HEAD_ON), "--json")
    assert (lost.code, lost.json["solvable"], lost.json["par"]) == (0, False, None)
    short = cli("hex", "solve", save(built_in_levels()[-1].to_json()), "--budget", 1, "--json")
    assert (short.code, short.json["solvable"]) == (1, None)


def test_an_invalid_level_is_refused_by_file_place_and_cause(cli, save):
    path = save(level([(0, 0, 0), (1, 0, 9)]))
    refused = cli("hex", "solve", path)
    assert refused.code == 1
    line = path.read_text().splitlines().index('   "dir": 9,') + 1
    assert (
        refused.err
        == f"{path}:{line}: error: tiles[1].dir must be a whole number from 0 to 5, not 9\n"
    )
    assert "应为 0 到 5 的整数" in cli("hex", "solve", path, "--lang", "zh").err


def test_generated_files_are_content_in_natural_order(cli, tmp_path):
    for name, size in (("10.json", 6), ("9.JSON", 5)):
        made = cli("hex", "generate", "--size", size, "--json", "-o", tmp_path / "levels" / name)
        assert clears(made.json[0], made.json[0]["solution"])
    listed = cli("hex", "levels", "--content", tmp_path, "--json")
    assert [len(one["tiles"]) for one in listed.json] == [5, 6] and not listed.err


def test_content_reports_every_bad_level_at_once(cli, save, tmp_path):
    save([RING, HEAD_ON, level([(0, 2, 0)], {(0, 0): "wall"})], "hex/a.json")
    save({"version": 2, "levels": []}, "hex/b.json")
    refused = cli("hex", "levels", "--content", tmp_path)
    assert refused.code == 1
    for part in ("level 2: no order of taps", "level 3: the tile at (0, 2)", "newer version"):
        assert part in refused.err


def test_each_fault_names_its_own_line(tmp_path):
    doomed = level([(1, 0, 1), (0, 2, 0)], {(0, 0): "wall"})
    stacked = level([(0, 0, 0), (0, 0, 1)])
    lines = ['{"levels": [', json.dumps(RING) + ",", json.dumps(HEAD_ON) + ","]
    for data in (doomed, stacked):
        first, second = map(json.dumps, data["tiles"])
        lines += [f'{{"cells": {json.dumps(data["cells"])},', f'"tiles": [{first},', second + "]},"]
    (tmp_path / "a.json").write_text("\n".join([*lines, "]}"]))
    with pytest.raises(InputError) as caught:
        load_levels(tmp_path)
    assert [problem.line for problem in caught.value.problems] == [3, 6, 9]


def test_levels_lists_what_an_extending_project_ships(cli, save, tmp_path):
    (tmp_path / "minicade.toml").write_text('game = "hex"\nextend = true')
    assert len(cli("hex", "levels", "--content", tmp_path, "--json").json) == 60
    save(RING)
    listed = cli("hex", "levels", "--content", tmp_path, "--json").json
    assert len(listed) == 61 and listed[-1]["tiles"] == RING["tiles"]


def test_a_wrong_par_is_corrected_with_a_warning(cli, save, tmp_path):
    save(RING | {"par": 9})
    listed = cli("hex", "levels", "--content", tmp_path, "--json")
    assert listed.json[0]["par"] == 4 and '"par" is 9, but 4 is used' in listed.err


def test_a_folder_with_nothing_for_the_game_is_refused(cli, tmp_path):
    assert "nothing here is for Hex Trails" in cli("hex", "levels", "--content", tmp_path).err
    assert "no such folder" in cli("hex", "levels", "--content", tmp_path / "none").err


def test_past_the_budget_the_authors_solution_stands_in(save, tmp_path):
    hard = built_in_levels()[-1].to_json()
    [kept], found = read_levels([save(hard)], Order(tmp_path), budget=1)
    [warning] = found.warnings
    assert not kept.proved and "author's best" in warning.describe()
    with pytest.raises(InputError, match='add a "solution"'):
        read_levels([save(hard | {"solution": [0]})], Order(tmp_path), budget=1)


def test_generate_keeps_a_users_file_beside_its_output(cli, save):
    path = save("mine")
    made = cli("hex", "generate", "--size", 4, "--difficulty", "easy", "-o", path, "--jobs", 1)
    assert "kept as" in made.err and path.with_suffix(".json.bak").read_text() == '"mine"'


def test_the_general_solve_command_uses_the_exact_solver(cli, save):
    data = built_in_levels()[19].to_json()
    answer = cli("solve", "hex", save(data), "--json").json
    assert clears(data, [tile for _, tile in answer["moves"]]) and answer["positions"] < 2000
