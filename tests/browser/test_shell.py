"""What keeps a player's place in a real browser, tried on the starter game."""

import json

import pytest
from playwright.sync_api import expect

from minicade.core.share import encode_share
from minicade.export.new_game import STARTER
from minicade.export.site import export_site
from tests.browser.serving import serving
from tests.starter import PLAIN

CODE = encode_share("starter", {"version": 1, "level": {"size": 2, "lit": [0]}, "solution": None})
CONTROLLED = "navigator.serviceWorker.controller?.state === 'activated'"
# Both taps are sent at once, since a busy machine could not send them quickly one by one.
DOUBLE_TAP = """([x, y]) => {
    for (const type of ['pointerdown', 'pointerup', 'pointerdown', 'pointerup']) {
        const touch = {clientX: x, clientY: y, bubbles: true, pointerType: 'touch'};
        document.elementFromPoint(x, y).dispatchEvent(new PointerEvent(type, touch));
    }
}"""
SMALL_STORAGE = """{
    const set = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, value) {
        if (value.length > 20_000) throw new Error('quota');
        set.call(this, key, value);
    };
}"""


@pytest.fixture
def lights(exported):
    return exported(STARTER)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return export_site([STARTER, PLAIN], tmp_path_factory.mktemp("site")).path


def double_tap(player, key):
    box = player.node(key).bounding_box()
    player.page.evaluate(DOUBLE_TAP, [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])


def test_back_closes_a_form_then_a_dialog_then_each_screen_and_then_leaves(play, lights):
    player = play(None)
    player.page.goto("data:text/html,before")
    player.open(lights)
    for key in ("levels", "level-1", "settings", "code"):
        player.tap(key)
    expect(player.page.get_by_role("dialog")).to_be_visible()
    for shown in ("sound", "light-0", "level-1", "play"):
        player.page.go_back()
        expect(player.page.get_by_role("dialog")).to_have_count(0)
        expect(player.node(shown)).to_be_visible()
    player.page.evaluate("setTimeout(() => history.back(), 50)")
    player.page.wait_for_url("data:text/html,before")


def test_back_works_after_a_reload_and_after_a_link(play, lights):
    player = play(lights)
    player.tap("play")
    player.reload().tap("light-0")
    player.page.evaluate(f"location.hash = '#play={CODE}'")
    player.says("Shared level")
    player.page.go_back()
    player.tap("play")
    player.says("Moves left: 11")


def test_a_double_tap_is_one_action_but_quick_moves_are_two(play, lights):
    player = play(lights)
    double_tap(player, "play")
    assert player.run("starter")["moves"] == 0
    expect(player.page.locator(".tap-cover")).to_have_count(0)
    double_tap(player, "light-0")
    player.says("Moves left: 10")
    player.tap("settings")
    double_tap(player, "code")
    expect(player.page.get_by_role("dialog")).to_have_count(1)


@pytest.mark.parametrize("ending", ["。", ".", "?from=singlemessage", "&utm_source=x"])
def test_a_link_from_a_chat_opens_and_stays_listed(play, lights, ending):
    player = play(f"{lights.as_uri()}#play={CODE}{ending}")
    player.says("Shared level")
    player.tap("back")
    player.reload().tap("received")
    player.tap("received-0")
    assert player.keys("light-") == [f"light-{cell}" for cell in range(4)]


def test_a_stale_tab_says_so_and_takes_up_the_newer_game(play, lights):
    with serving(lights.parent) as address:
        first = play(address + lights.name)
        for key in ("play", "light-0"):
            first.tap(key)
        second = play(address + lights.name, beside=first)
        second.tap("light-1")
        first.says("another tab")
        for key in ("continue-here", "light-2"):
            first.tap(key)
        first.says("Moves left: 9")
        second.reload().says("Moves left: 9")


def test_an_import_that_does_not_fit_says_so_and_changes_nothing(play, lights, tmp_path):
    records = {"stars.2": "1:1:6dd28e9b:3", "aside.large": "x" * 30_000}
    save = {"format": "minicade-save", "version": 1, "game": "starter", "records": records}
    (tmp_path / "save.json").write_text(json.dumps(save))
    player = play(lights, script=SMALL_STORAGE)
    for key in ("play", "light-4", "leave", "settings"):
        player.tap(key)
    with player.page.expect_file_chooser() as chooser:
        player.tap("import")
    chooser.value.set_files(tmp_path / "save.json")
    player.tap("confirm")
    player.says("The save was not imported")
    assert (player.saved("starter", "stars.1"), player.saved("starter", "stars.2")) == (3, None)


def test_the_browser_is_asked_to_keep_the_save_once_there_is_one(play, lights):
    player = play(lights, script="navigator.storage.persist = async () => (window.asked = true)")
    assert not player.page.evaluate("window.asked")
    player.tap("play")
    assert player.page.evaluate("window.asked")


def test_a_site_has_one_set_of_settings_and_a_way_back_on_each_title(play, site):
    with serving(site) as address:
        player = play(address + "starter/")
        for key in ("settings", "language-0", "close", "arcade"):
            player.tap(key)
        player.page.get_by_role("button", name="声音开").tap()
        player.page.get_by_role("link").last.tap()
        player.page.wait_for_url("**/my_game/")
        player.ready().says("第 1 关")
        player.tap("settings")
        expect(player.node("sound")).to_have_attribute("aria-pressed", "false")
        assert player.keys("vibration") and not player.node("music").count()  # it has none
        assert player.saved("my_game", "settings") == {"language": "zh", "muted": True}


def test_a_games_address_opens_offline_without_its_slash(play, site):
    with serving(site) as address:
        player = play(address + "starter/")
        player.page.wait_for_function(CONTROLLED)
    player.open(address + "starter").says("Lights Off")


def test_a_failed_first_load_offers_retry(play, site):
    with serving(site) as address:
        player = play(None, service_workers="block", locale="zh-CN")
        player.page.route("**/assets/*", lambda route: route.abort())
        player.page.goto(address + "starter/")
        expect(player.page.get_by_role("alert")).to_contain_text("请检查网络")
        player.page.unroute("**/assets/*")
        player.errors = [error for error in player.errors if "ERR_FAILED" not in error]
        player.page.get_by_role("button", name="重试").tap()
        player.says("关灯")
