from minicade.studio.pipes.levels import daily

from tests.released.promises import StoredGame
from tests.released.stored import FOLDER, assert_keeps, read


class TestStored(StoredGame):
    game = "pipes"
    shown = ("best.", "mode", "skin", "draft")


def test_a_date_gives_the_same_level():
    assert_keeps(daily("2027-01-15"), read(FOLDER / "pipes/fixtures/daily.json"))
