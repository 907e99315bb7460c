import shutil

from minicade.studio.cats.deals import baked_deals, daily_deal, level_deal
from minicade.studio.cats.packs import read_world

from tests.released.promises import StoredGame
from tests.released.stored import FOLDER, assert_keeps, read

FIXTURES = FOLDER / "cats/fixtures"
DEALS = read(FIXTURES / "deals.json")


class TestStored(StoredGame):
    game = "cats"
    shown = ("city.beijing", "daily")


def test_baked_deals_are_used_as_they_are(tmp_path):
    folder = shutil.copytree(FIXTURES / "content", tmp_path / "content")
    world, _ = read_world(folder)
    batches = read(folder / "baked/lisbon.json")["batches"].values()
    deals = baked_deals(world)[0]["lisbon"]
    codes = [code for level in deals.levels for code in level] + deals.daily
    assert codes == [deal[0] for batch in batches for deal in batch["deals"]]
    assert daily_deal(world, "2027-01-15")[0].code == DEALS["daily"]


def test_a_deal_code_gives_the_same_pile():
    deal, _ = level_deal(read_world(FIXTURES / "content")[0], "lisbon", 2, 3)
    assert deal.code == DEALS["level"]["code"]
    assert_keeps(deal.level, DEALS["level"]["level"])
