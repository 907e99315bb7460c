from minicade.studio.pond.runs import run_pond

from tests.released.promises import StoredGame
from tests.released.stored import FOLDER, assert_keeps, read


class TestStored(StoredGame):
    game = "pond"
    shown = ("won.", "species")


def test_a_seed_gives_the_same_pond():
    assert_keeps(run_pond(7, 12), read(FOLDER / "pond/fixtures/run.json"))
