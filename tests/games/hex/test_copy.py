"""Hex Trails is an ordinary game: it works from any folder, under any id."""

import shutil

from minicade.export.conformance import check_game
from minicade.export.html import export_html
from minicade.games.hex.tools.levels import GAME_FOLDER
from minicade.studio.playtest.session import playtest


def test_a_copy_checks_playtests_and_exports(tmp_path):
    copy = shutil.copytree(GAME_FOLDER, tmp_path / "comb", ignore=shutil.ignore_patterns("__pyc*"))
    game = copy / "game.py"
    game.write_text(game.read_text("utf-8").replace('id = "hex"', 'id = "comb"'), "utf-8")
    result = check_game(copy)
    assert result.ok, [problem.describe() for problem in result.problems]
    assert len(playtest(copy, runs=1).levels) == 60
    assert "comb" in export_html(copy, tmp_path / "comb.html").path.read_text("utf-8")
