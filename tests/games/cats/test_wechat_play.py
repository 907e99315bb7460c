import io

import numpy as np
import pytest
from PIL import Image

from minicade.core.share import encode_share
from minicade.games.cats.game import GAME
from minicade.games.cats.screens.look import GOLD
from minicade.studio.driver import Driver
from tests.export.wechat_files import export_with
from tests.games.cats.plans import winning_picks
from tests.games.cats.wechat_cities import SIXTY, many_cities, six_cities


@pytest.fixture(scope="module")
def cats(tmp_path_factory):
    return export_with(six_cities(), tmp_path_factory.mktemp("cats"), "cats").path


def with_beijing_won():
    app = Driver(GAME, six_cities()).app
    app.saves.put("city.beijing", {"stars": [3] * 6, "attempts": [2] * 6})
    return {"minicade:cats:" + name: text for name, text in app.saves.records.items()}


def pick(phone, tiles):
    phone.tap(*[f"tile-{tile}" for tile in tiles])


def colours_in(phone, key):
    left, top, width, height = phone.buttons()[key]
    shot = phone.page.screenshot(clip={"x": left, "y": top, "width": width, "height": height})
    return len(Image.open(io.BytesIO(shot)).getcolors(10_000))


def test_a_level_is_won_by_touch_across_a_restart(launch, cats):
    phone = launch(cats, network="down")
    phone.tap("continent-asia", "city-beijing", "level-1")
    picks = winning_picks(phone.run()["level"])
    pick(phone, picks[:7])
    assert phone.get("sounds") > 0 and phone.calls("loadSubpackage") == []
    again = launch(cats, storage=phone.get("storage"), language="zh_CN", bareInstance=True)
    again.says("北京 · 第 1 关")
    assert again.keys("tile-") == phone.keys("tile-")
    pick(again, picks[7:])
    again.middle("onward")
    assert again.saved("city.beijing")["stars"] == [3, 0, 0, 0, 0, 0]


def test_a_subpackage_city_shows_progress_and_recovers_from_a_failed_load(launch, cats):
    phone = launch(cats, storage=with_beijing_won(), network="slow")
    phone.tap("continent-asia")
    phone.middle("city-tokyo")
    assert phone.calls("preDownloadSubpackage") == [{"name": "sub-asia"}]
    phone.tap("city-tokyo")
    phone.until(lambda: phone.calls("loadSubpackage"))
    phone.until(lambda: 0.3 < filled_share_of_bar(phone) < 0.6)
    phone.set(network="down")
    phone.command("endDownloads")
    phone.middle("retry")
    phone.set(network="up")
    phone.tap("retry", "level-1")
    phone.says("Tokyo · Level 1")
    assert phone.calls("loadSubpackage") == [{"name": "sub-asia"}] * 2
    tile = phone.keys("tile-")[-1]
    phone.until(lambda: colours_in(phone, tile) > 300)
    phone.tap(tile)
    phone.says("Tray, 1 of 7")


def filled_share_of_bar(phone):
    """From the screen's pixels: how much of the 184-wide bar is gold, short of the plane."""
    shot = np.asarray(Image.open(io.BytesIO(phone.page.screenshot())).convert("RGB"))
    return (shot == tuple(bytes.fromhex(GOLD[1:]))).all(axis=2).sum(axis=1).max() / 184


def test_an_older_wechat_loads_ahead_instead_of_predownloading(launch, cats):
    phone = launch(cats, storage=with_beijing_won(), library="3.4.8")
    phone.tap("continent-asia")
    phone.until(lambda: phone.get("loaded"))
    phone.tap("city-tokyo")
    phone.middle("level-1")
    assert phone.calls("loadSubpackage") == [{"name": "sub-asia"}]


def test_a_card_opens_the_last_of_sixty_cities_in_a_continent(launch, tmp_path):
    content = many_cities(SIXTY)
    exported = export_with(content, tmp_path, "cats")
    [home] = [p.name for p in exported.packages if "package asia29" in p.parts]
    code = encode_share("cats", ["asia29", content.packages["asia29"].data["levels"][0][0]])
    phone = launch(tmp_path, launchQuery={"play": code})
    phone.says("48 tiles left")
    assert phone.get("loaded") == [home] != ["sub-asia"]
    phone.tap("back", "continent-asia")
    x, y = phone.middle("city-asia1")
    phone.drag((x, y), (x, y - 100), (x, y - 200))
    phone.until(lambda: phone.middle("city-asia1")[1] <= y - 200)
