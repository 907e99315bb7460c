import json
import shutil
import subprocess
import sys

import pytest
import typer.main

from minicade.cli.main import application
from minicade.export.new_game import STARTER
from tests.starter import edit

HEAVY = ["numpy", "numba", "scipy", "PIL", "lxml", "matplotlib", "pydantic", "jinja2", "dask"]


def command_paths(command, path=()):
    yield path
    for name, below in getattr(command, "commands", {}).items():
        yield from command_paths(below, (*path, name))


def files(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture
def game(cli, tmp_path):
    assert cli("new", tmp_path / "My Game").code == 0
    return tmp_path / "My Game"


def test_every_command_has_help_with_an_example(cli):
    for path in command_paths(typer.main.get_command(application())):
        assert "Example" in cli(*path, "--help").out, path


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "minicade", "--help"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in log.splitlines()}
    assert "typer" in imported
    assert imported & set(HEAVY) == set()


def test_a_new_game_passes_its_own_tests(game):
    subprocess.run(
        [sys.executable, "-m", "pytest", "-q"], cwd=game, check=True, capture_output=True
    )
    assert 'id = "my_game"' in (game / "game.py").read_text(encoding="utf-8")


def test_new_never_writes_into_a_used_folder(cli, game):
    edit(game / "rules.py", "12", "13")
    before = files(game)
    assert cli("new", game).code == 1
    assert files(game) == before


def test_check_says_when_it_skips_webassembly(cli, game, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    report = cli("check", game, "--json").json
    assert report["ok"] and "webassembly" not in report["passed"]
    assert "skipped" in report["problems"][0]["message"]


def test_an_error_at_import_names_its_file_and_line(cli, game):
    line = edit(game / "rules.py", "MOVE_LIMIT = 12", "MOVE_LIMIT = twelve")
    result = cli("export", "html", game, "-o", game / "out.html")
    assert result.code == 1
    assert f"rules.py:{line}: error: NameError" in result.err


@pytest.mark.parametrize(("target", "name"), [("html", "game.html"), ("site", "site")])
def test_exports_are_reproducible_and_carry_licences(cli, game, tmp_path, target, name):
    sizes = cli("export", target, game, "-o", tmp_path / "a" / name, "--json").json
    again = [sys.executable, "-m", "minicade", "export", target, game, "-o", tmp_path / "b" / name]
    subprocess.run(again, check=True, capture_output=True)
    written = files(tmp_path / "a")
    assert written == files(tmp_path / "b")
    assert sizes["bytes"] == sum(len(d) for p, d in written.items() if not p.name.startswith("."))
    assert any(b"Damien P. George" in data for data in written.values())


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["export", "html", "chess", "-o", "x.html"], "no such game"),
        (["export", "html", STARTER, "-o", "content/level.js"], ".html"),
        (["export", "html", STARTER, "-o", "x.html", "--content", "nowhere"], "no such content"),
        (["play", STARTER, "--level", "atlantis", "--no-browser"], "1, 2, 3"),
        (["play", "chess", "--lang", "zh"], "没有这个游戏"),
    ],
)
def test_bad_input_is_explained(cli, arguments, said):
    result = cli(*arguments)
    assert result.code == 1
    assert said in result.err


def write_replay(path, **changes):
    game = {"game": "starter", "level": {"size": 2, "lit": [0, 3]}}
    log = {"format": "minicade-replay", "version": 1, "moves": [["flip", 0], ["flip", 3]]}
    path.write_text(json.dumps(log | game | changes))
    return path


def test_replay_prints_how_a_game_ended(cli, tmp_path):
    finished = cli("replay", write_replay(tmp_path / "r.json"), "--game", STARTER)
    assert finished.out == "starter: won after 2 moves\n"


def test_a_replay_never_names_code_to_run(cli, tmp_path):
    result = cli("replay", write_replay(tmp_path / "r.json", game=str(STARTER)))
    assert (result.code, "--game" in result.err) == (1, True)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"format": "other"}, "not a replay"),
        ({"version": 2}, "newer"),
        ({"level": []}, "its level"),
        ({"moves": [["flip", 0], 7]}, "move 2"),
    ],
)
def test_a_bad_replay_is_explained(cli, tmp_path, changes, said):
    result = cli("replay", write_replay(tmp_path / "r.json", **changes), "--game", STARTER)
    assert result.code == 1
    assert said in result.err
