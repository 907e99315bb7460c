import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.test_host import MANUAL_FRAMES, STALE_PIXELS
from tests.games.cats.plans import losing_picks, winning_picks

# The example of a pack that a designer types first, with no art.
LISBON = """module.exports = {
  id: 'lisbon', name: '里斯本', nameEn: '</script><b>Lisbon', continent: 'europe',
  cover: { catImage: 'images/cats/cat_lisbon.png', bgColor: '#F2B134' },
  culture: { tagline: '坐电车找猫猫', funFact: '里斯本建在七座山丘上' },
  elements: [%s],
  levels: [%s],
}"""
EUROPE = """module.exports = { id: 'europe', name: '欧洲', nameEn: 'Europe', bgColor: '#6B9BFF',
  cities: ['lisbon'], unlockOrder: ['lisbon'] }"""
ELEMENTS = {
    "food": ["蛋挞", "沙丁鱼", "樱桃酒"],
    "landmark": ["贝伦塔", "大桥", "城堡"],
    "culture": ["法朵", "花砖"],
    "item": ["电车", "帆船"],
    "nature": ["蓝花楹", "海浪"],
}


def write_lisbon(folder):
    named = [(name, category) for category, names in ELEMENTS.items() for name in names]
    elements = [
        f"{{ id: 'lisbon_{n:02}', name: '{name}', category: '{category}',"
        f" image: 'elements/lisbon/lisbon_{n:02}.png' }}"
        for n, (name, category) in enumerate(named, 1)
    ]
    levels = [
        f"{{ id: {n}, elementCount: {min(5 + n, 10)}, piecesPerElement: 3,"
        f" layers: {(n + 3) // 2}, density: '{density}' }}"
        for n, density in enumerate(["low", "low", "medium", "medium", "medium_high", "high"], 1)
    ]
    pack = LISBON % (",\n".join(elements), ",\n".join(levels))
    for name, text in (("cities/lisbon.js", pack), ("continents/europe.js", EUROPE)):
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_text(text, encoding="utf-8")


@pytest.fixture
def table(play, exported):
    player = play(exported("cats"), reduced_motion="reduce")
    for key in ("continent-asia", "city-beijing", "level-1"):
        player.tap(key)
    player.says("18 tiles left")
    return player


def pick(player, tiles):
    for tile in tiles:
        player.tap(f"tile-{tile}")


def test_a_level_is_won_by_taps_across_a_reload(table):
    picks = winning_picks(table.run("cats")["level"])
    pick(table, picks[:8])
    shown = table.page.locator(".mirror").inner_text()
    table.reload().says("tiles left")
    assert table.page.locator(".mirror").inner_text() == shown
    pick(table, picks[8:])
    table.says("Cleared!")
    table.says("3 of 3 stars")
    table.tap("onward")
    table.says("Beijing · Level 2")


def test_each_prop_works(table):
    first = table.run("cats")
    before = table.keys("tile-")
    table.tap(before[-1])
    table.tap("undo")
    assert table.keys("tile-") == before
    table.tap("shuffle")
    assert table.run("cats")["state"]["kinds"] != first["state"]["kinds"]
    table.tap(before[0])
    table.tap("remove")
    table.says("Tray, 0 of 7")
    expect(table.node("remove")).to_be_disabled()
    table.tap(before[0])
    table.says("Tray, 1 of 7")


def test_a_level_is_lost_once_no_prop_is_left(table):
    table.tap(table.keys("tile-")[0])
    table.tap("remove")
    for _ in range(3):
        table.tap(table.keys("tile-")[0])
        table.tap("undo")
    table.tap("shuffle")
    run = table.run("cats")
    pick(table, losing_picks(run["level"], run["state"]))
    table.says("The tray is full")
    table.tap("onward")
    table.says("Undo, 3 left")
    assert table.run("cats")["level"]["seed"] != run["level"]["seed"]


def test_a_stale_tab_takes_up_the_newer_game_and_back_climbs_to_the_title(table, play, exported):
    picks = winning_picks(table.run("cats")["level"])
    second = play(exported("cats"), beside=table)
    pick(second, picks[:4])
    table.page.bring_to_front()
    table.page.get_by_role("button", name="Continue here").tap()
    table.says(second.node("tray").inner_text())
    assert table.saved("cats", "run.log.0")["value"][:4] == [["pick", t] for t in picks[:4]]
    for shown in ("level-1", "city-beijing", "play"):
        table.page.go_back()
        expect(table.node(shown)).to_be_visible()


def test_painting_only_what_changed_gives_the_same_picture(play, exported):
    page = play(exported("cats"), script=MANUAL_FRAMES).page
    for key in ("continent-asia", "city-beijing", "level-1", "tile-", "tile-", "remove", "tile-"):
        page.locator(f'.mirror button:enabled[data-key^="{key}"]').first.dispatch_event("click")
        assert page.evaluate(STALE_PIXELS) < 20, key


def test_a_new_pack_with_no_art_checks_exports_and_plays_offline(cli, play, tmp_path):
    write_lisbon(tmp_path / "content")
    assert cli("cats", "check", tmp_path / "content", "--skip-images").code == 0
    file = tmp_path / "lisbon.html"
    result = cli(
        "export", "html", "cats", "--content", tmp_path / "content", "-o", file, "--jobs", 1
    )
    assert (result.code, "100%" in result.err) == (0, True)
    shutil.rmtree(tmp_path / "content")
    player = play(file, offline=True, reduced_motion="reduce")
    for key in ("continent-europe", "city-lisbon", "level-1"):
        player.tap(key)
    player.says("</script><b>Lisbon · Level 1")
    pick(player, winning_picks(player.run("cats")["level"]))
    player.says("Cleared!")
    assert player.requests == [file.as_uri()]
