from PIL import Image

from minicade.games.cats.tools.deals import batches
from minicade.games.cats.tools.game_tools import TOOLS
from minicade.games.cats.tools.model import BUILT_IN_CONTENT
from tests.browser.player import PHONE
from tests.browser.wechat.phone import OldPhone, Phone
from tests.games.cats.plans import winning_picks
from tests.games.cats.tools.packs.team_folder import write_team_folder

PROJECT = """format = 1
game = "cats"
id = "port-cats"
title = { en = "Port Cats", zh = "码头猫" }
icon = "icon.png"
"""


def open_first_level(phone):
    """The route through City Cats' menus."""
    phone.tap("continent-asia", "city-qingdao", "level-1")


def win_in_qingdao(phone):
    phone.says("Port Cats")
    open_first_level(phone)
    phone.tap(*[f"tile-{tile}" for tile in winning_picks(phone.run()["level"])])
    phone.until(lambda: (phone.saved("city.qingdao") or {"stars": [0]})["stars"][0] == 3)


def test_a_teams_folder_becomes_a_wechat_package_that_is_won_by_touch(
    cli, browser, tmp_path, monkeypatch
):
    monkeypatch.setattr(batches, "DAILY_DEALS", 32)  # a year of them takes long to bake
    folder = write_team_folder(tmp_path / "team", {"minicade.toml": PROJECT})
    Image.new("RGB", (64, 64), "teal").save(folder / "icon.png")
    assert cli("export", "wechat", folder, "-o", tmp_path / "out", "--jobs", 1).code == 0
    with OldPhone(tmp_path / "out") as phone:
        win_in_qingdao(phone)
    with browser.new_context(**PHONE) as context:
        phone = Phone(context.new_page(), tmp_path / "out")
        win_in_qingdao(phone)
        assert phone.get("errors") == []


def test_city_packs_go_to_city_cats():
    assert TOOLS.owns_content(BUILT_IN_CONTENT)
