import shutil
from pathlib import Path

import minicade.games.orient
from minicade.export.conformance import check_game
from minicade.export.html import export_html
from minicade.studio.playtest.session import playtest


def test_wechat_is_refused_with_the_reason(cli, tmp_path):
    finished = cli("export", "wechat", "orient", "-o", tmp_path / "out")
    assert finished.code == 1 and "no continuous precise location" in finished.err
    assert not (tmp_path / "out").exists()


def test_a_copy_under_another_id_checks_playtests_and_exports(tmp_path):
    ignore = shutil.ignore_patterns("__pycache__")
    copy = shutil.copytree(
        Path(minicade.games.orient.__file__).parent, tmp_path / "trail", ignore=ignore
    )
    game = copy / "game.py"
    game.write_text(game.read_text("utf-8").replace('id = "orient"', 'id = "trail"'), "utf-8")
    checked = check_game(copy)
    assert checked.ok, [problem.describe("en") for problem in checked.problems]
    assert len(playtest(copy, runs=1).levels) == 4
    assert export_html(copy, tmp_path / "trail.html").warnings == []
