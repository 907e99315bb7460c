import shutil

from minicade.export.conformance import check_game
from tests.released.promises import StoredGame
from tests.released.stored import FOLDER


class TestStored(StoredGame):
    game = "orient"
    shown = ("course.", "mode", "map.")


def test_the_manuals_fifth_mode_passes_its_check(tmp_path):
    result = check_game(shutil.copytree(FOLDER / "orient/fixtures/hills", tmp_path / "hills"))
    assert result.ok, [problem.describe("en") for problem in result.problems]
