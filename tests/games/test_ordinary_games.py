"""A built-in game is an ordinary game, which happens to lie in the package."""

import re
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter

import grimp
import pytest

from minicade.export.conformance import check_game
from minicade.export.html import export_html
from minicade.studio.built_in import FOLDER, built_in_games
from minicade.studio.playtest.session import playtest
from tests.docs.pages import ROOT, name_of, read
from tests.starter import edit

UNBUILT = shutil.ignore_patterns("__pycache__")
SHARED = ("tests/**/*.py", "host/*.mjs", "host/*.json", "*.toml", "*.py", "Makefile", "scripts/*")
# Design tokens have a field named hex.
MAY_NAME_A_GAME = ("tests/art/tokens/",)


@pytest.mark.parametrize("game", built_in_games())
def test_a_copy_under_another_id_checks_playtests_and_exports(game, tmp_path):
    copy = shutil.copytree(FOLDER / game, tmp_path / f"our-{game}", ignore=UNBUILT)
    edit(copy / "game.py", f'id = "{game}"', 'id = "ours"')
    checked = check_game(copy)
    assert [problem.describe() for problem in checked.problems] == []
    assert {"texts", "portability", "rules", "screens", "webassembly"} <= set(checked.passed)
    assert playtest(copy, runs=1).levels
    assert export_html(copy, tmp_path / "ours.html").warnings == []


def test_deleting_a_games_folder_removes_it(tmp_path):
    gone, *_, kept = built_in_games()
    package = shutil.copytree(FOLDER.parent, tmp_path / "minicade", ignore=UNBUILT)
    shutil.rmtree(package / "games" / gone)

    def run(*arguments):
        command = [sys.executable, "-m", "minicade", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    listed = run("--help").stdout.split("Commands:")[1].split()
    assert kept in listed and gone not in listed
    assert "no such game" in run("check", gone, "--lang", "en").stderr


@pytest.mark.parametrize("game", built_in_games())
def test_no_other_test_or_build_file_needs_a_game(game):
    naming = re.compile(rf"""games[./]{game}\b|["']{game}["']""")
    files = {name_of(file): file for pattern in SHARED for file in ROOT.glob(pattern)}
    allowed = (f"tests/games/{game}/", f"tests/released/{game}/", *MAY_NAME_A_GAME)
    found = [name for name, file in files.items() if naming.search(read(file))]
    assert [name for name in found if not name.startswith(allowed)] == []
    assert found, "its own tests name it"


def test_no_module_imports_itself_in_a_circle_even_for_types():
    graph = grimp.build_graph("minicade", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(graph.modules)
