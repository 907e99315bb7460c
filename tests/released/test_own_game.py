"""The game that the first release's `minicade new` wrote keeps working."""

import runpy
import shutil

import pytest

from minicade.export.conformance import check_game
from minicade.export.html import export_html
from minicade.export.wechat import export_wechat
from minicade.studio.playtest.session import playtest
from tests.released.stored import FOLDER, open_game, read, value_of


@pytest.fixture
def game(tmp_path):
    return shutil.copytree(FOLDER / "fixtures/my-game", tmp_path / "my-game")


def test_it_passes_its_check(game):
    result = check_game(game)
    assert result.ok, [problem.describe("en") for problem in result.problems]


def test_its_own_test_of_the_levels_passes(game):
    runpy.run_path(str(game / "test_game.py"))["test_every_level_can_be_won"]()


def test_it_is_playtested(game):
    assert playtest(game, runs=2).levels


def test_it_exports(game, tmp_path):
    page = export_html(game, tmp_path / "game.html")
    assert page.path.stat().st_size > 100_000
    project = export_wechat(game, tmp_path / "wechat")
    assert (project.path / "game.js").is_file()


def test_its_saved_game_goes_on(game):
    records = read(FOLDER / "fixtures/my-game-save.json")
    assert open_game(game, records).app.run.log == value_of(records["run.log.0"])["value"]
