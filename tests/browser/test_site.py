import json
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from minicade.export.site import export_site
from tests.browser.serving import serving
from tests.starter import edit, plain_game

PROBE = Path(__file__).with_name("probe")
NOTE_UPDATES = "navigator.serviceWorker.oncontrollerchange = () => { window.updated = true; }"
CONTROLLED = "navigator.serviceWorker.controller?.state === 'activated'"


def test_the_arcade_installs_and_plays_offline_under_a_sub_path(play, tmp_path):
    plain_game(tmp_path / "lights", "lights")
    export_site([PROBE, tmp_path / "lights"], tmp_path / "www/team/games")
    with serving(tmp_path / "www") as address:
        player = play(f"{address}team/games/lights/")
        player.page.wait_for_function(CONTROLLED)
        session = player.page.context.new_cdp_session(player.page)
        manifest = session.send("Page.getAppManifest")
        assert (manifest["errors"], manifest["parsed"]["scope"]) == ([], f"{address}team/games/")
        app = json.loads(manifest["data"])
        assert (app["display"], app["start_url"]) == ("standalone", "./")
        icons = [Image.open(tmp_path / "www/team/games" / icon["src"]) for icon in app["icons"]]
        assert [icon.size for icon in icons] == [(192, 192), (512, 512)]
    player.page.goto(f"{address}team/games/")
    player.page.get_by_role("button", name="中文").tap()
    player.page.get_by_role("link", name="探针").tap()
    player.ready().tap("load")
    player.says("Heard: more")
    player.open(f"{address}team/games/lights/").says("第 1 关")
    player.tap("settings")
    player.tap("arcade")
    expect(player.page.get_by_role("link")).to_have_count(2)


def test_a_new_version_replaces_the_old_and_saves_are_kept(play, tmp_path):
    game, site = tmp_path / "lights", tmp_path / "www"
    plain_game(game, "lights")
    export_site([game], site)
    with serving(site) as address:
        player = play(address, script=NOTE_UPDATES)
        player.page.wait_for_function(CONTROLLED)
        player.tap("level-2")
        player.tap("light-0")
        for before, after in (("Switch every", "Second:"), ("Second:", "Third:")):
            edit(game / "screens.py", before, after)
            export_site([game], site)
            player.reload().page.wait_for_function("window.updated")
            player.reload().says(f"{after} light off. Moves left: 11")
        assert len(player.page.evaluate("caches.keys()")) == 2
    expect(player.node("light-0")).to_be_visible()
    assert len(list((site / "assets").iterdir())) == 2
