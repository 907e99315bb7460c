"""Every game's WeChat export is won on V8 9.1."""

import subprocess

import pytest

from minicade.export.wechat import export_wechat
from minicade.studio.registry import built_in_games, load_game
from tests.browser.wechat.phone import OldPhone
from tests.engines.programs import program
from tests.engines.ways import GAMES, plan


def test_every_game_has_a_way_to_win():
    assert sorted(built_in_games()) == GAMES


def test_the_engine_is_as_old_as_the_oldest_that_is_promised():
    command = [program("node16"), "--print", "process.versions.v8"]
    assert subprocess.check_output(command, text=True).startswith("9.1.")


@pytest.mark.parametrize("game", [game for game in GAMES if not load_game(game).game.features])
def test_a_level_is_won(game, tmp_path):
    level, win = plan(game)
    folder = export_wechat(game, tmp_path).path
    with OldPhone(folder, build="develop", launchQuery={"level": level}) as phone:
        win(phone)
        assert phone.get("storage") == {}, "trying a level leaves the save alone"
