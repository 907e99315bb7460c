from minicade.studio.hex.generator import generate

from tests.released.promises import StoredGame
from tests.released.stored import FOLDER, assert_keeps, read


class TestStored(StoredGame):
    game = "hex"
    shown = ("stars.", "daily.", "draft")


def test_a_seed_gives_the_same_level():
    (level,) = generate(7, 8, "easy", 1)
    assert_keeps(level.to_json(), read(FOLDER / "hex/fixtures/generated.json"))
