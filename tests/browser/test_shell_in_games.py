"""What keeps a player's place, in Chromium, in every built-in game.

Each game's `tests/games/GAME/shell_steps.py` has the steps. All routes start at the title:
`LEVEL` begins a level, `RETURN` comes back to it, and `ANOTHER` makes a move in the daily or in
practice. `SHARE`, and `WIN_DAILY` if there is a daily, are routes as in `tests/tour.py`.
In the level, `MOVES` are two moves, and `DISCARD` asks to give it up.
"""

import json
from importlib import import_module

import pytest

from minicade.export.site import export_site
from minicade.studio.built_in import built_in_games
from tests.browser.paused import HERE, Paused
from tests.browser.serving import serving
from tests.browser.test_shell import CONTROLLED, DOUBLE_TAP, SMALL_STORAGE
from tests.docs.pages import ROOT, read
from tests.tour import Stop

STEPS = {game: import_module(f"tests.games.{game}.shell_steps") for game in built_in_games()}
ADDRESS = "https://game.test/"
FOLLOW_LINK = "code => { location.hash = 'play=' + code }"
REJECTING_SHEET = "navigator.share = async () => { throw new DOMException('', 'NotAllowedError') }"
DEVICE = {
    "viewport": {"width": 320, "height": 568},
    "reduced_motion": "reduce",
    "timezone_id": "UTC",
    "geolocation": HERE,
    "permissions": ["geolocation"],
}
every_game = pytest.mark.parametrize("game", STEPS)


@pytest.fixture
def start(play, exported, game):
    """Playwright itself answers for the address, which gives the page HTTPS, and for map tiles."""

    def opened(beside=None, **options):
        player = Paused(play(None, beside=beside, **DEVICE, **options))
        player.page.route("**/*", lambda route: route.fulfill(status=204))
        player.page.route(ADDRESS, lambda route: route.fulfill(path=exported(game)))
        return (player if beside else player.stop_clock()).open(ADDRESS)

    return opened


def friends_code(game):
    return read(ROOT / "tests/released" / game / "fixtures/share-code.txt").strip()


def changes(player, step):
    """Take a step, and give the buttons of the screen that it leads to."""
    before = player.keys()
    return player.take(step).until(lambda: player.keys() != before and player.keys())


def at_title(player):
    return player.has("settings") and not player.has("back")


def to_title(player):
    while not at_title(player):
        changes(player, next(filter(player.has, ("confirm", "close", "back"))))
    return player


def log_of(player, game):
    record = player.saved(game, "run.log.0")
    return record["value"] if record else []


def move(player, game, number):
    """Make one of the game's `MOVES`, and give all that have been made."""
    before = log_of(player, game)
    player.take(STEPS[game].MOVES[number]).until(lambda: log_of(player, game) != before)
    return log_of(player, game)


def mid_level(player, game):
    player.take(*STEPS[game].LEVEL).until(lambda: player.saved(game, "run.state"))
    return move(player, game, 0)


@every_game
def test_a_link_and_another_game_leave_a_level_as_it_was(start, game):
    player, steps = start(), STEPS[game]
    made, slot = mid_level(player, game), player.run(game)["slot"]
    shown = changes(player, lambda page: page.evaluate(FOLLOW_LINK, friends_code(game) + "。"))
    assert "ok" not in shown and not at_title(player)
    to_title(player.reload()).take("received").spot("received-0")
    to_title(player).take(*steps.ANOTHER)
    player.until(lambda: player.run(game)["slot"] != slot and player.run(game)["moves"])
    to_title(player).take(*steps.RETURN).until(lambda: player.run(game)["slot"] == slot)
    player.take(*steps.DISCARD, "cancel").until(lambda: not player.has("cancel"))
    assert log_of(player, game)[: len(made)] == made
    assert not player.run(game)["ended"]


@every_game
def test_a_stale_tab_says_so_and_takes_up_the_newer_game(start, game):
    first = start()
    older = mid_level(first, game)
    second = start(beside=first)
    newer = move(second, game, 1)
    assert len(newer) > len(older) and newer[: len(older)] == older
    first.says("another tab")
    second.page.close()
    first.take("continue-here").spot("back")
    to_title(first)
    assert log_of(first, game)[: len(newer)] == newer


@every_game
def test_the_browsers_back_closes_a_dialog_and_then_goes_one_screen_back(start, game):
    player = start()
    title = player.keys()
    menu = changes(player, STEPS[game].ANOTHER[0])
    player.take(*STEPS[game].ANOTHER[1:]).until(lambda: log_of(player, game))
    playing = player.keys()
    changes(player, "settings")
    screens = [changes(player, lambda page: page.go_back()) for _ in range(3)]
    assert screens == [playing, menu, title]


@every_game
def test_true_notices_stay_until_they_are_read(start, game, tmp_path):
    player = start(script=SMALL_STORAGE)
    made = mid_level(player, game)
    player.page.goto("about:blank")
    player.open(f"{ADDRESS}#play={friends_code(game)[:-9]}").take(60_000).says("damaged")
    to_title(player.take("ok"))

    records = {"aside.large": "x" * 30_000}
    save = {"format": "minicade-save", "version": 1, "game": game, "records": records}
    (tmp_path / "save.json").write_text(json.dumps(save))
    with player.page.expect_file_chooser() as chooser:
        player.take("settings", "import")
    chooser.value.set_files(tmp_path / "save.json")
    player.take("confirm").says("The save was not imported")
    assert "The save was not imported" in player.take(60_000).words()
    assert log_of(player, game)[: len(made)] == made


@every_game
def test_a_double_tap_is_one_action_and_a_rejected_share_offers_its_link(start, game):
    player = start(script=REJECTING_SHEET)
    for key in (STEPS[game].ANOTHER[0], "settings"):
        before = player.keys()
        once = changes(player, key)
        assert changes(player, "close" if "close" in once else "back") == before
        spot = player.spot(key)
        assert changes(player, lambda page, spot=spot: page.evaluate(DOUBLE_TAP, spot)) == once
        assert changes(player, "close" if "close" in once else "back") == before

    _, steps = Stop(game, "", STEPS[game].SHARE).arrive()
    link = player.take(*steps).page.locator(".veil input[name=link]")
    player.until(link.count)
    assert link.input_value().startswith(f"{ADDRESS}#play=")


@pytest.mark.parametrize("game", [game for game in STEPS if STEPS[game].WIN_DAILY])
def test_a_daily_that_is_won_after_midnight_counts_for_the_day_on_which_it_began(start, game):
    driver, steps = Stop(game, "", STEPS[game].WIN_DAILY).arrive()
    assert driver.app.run.outcome == "won"
    player = start()
    player.page.clock.set_system_time("2027-01-15T23:58:00Z")
    while not log_of(player, game):
        player.take(steps.pop(0))
    player.page.clock.set_system_time("2027-01-16T00:00:01Z")
    (done,) = [node for node in driver.reachable() if "Enter" in node.props.get("keys", ())]
    player.take(*steps, done.props["key"]).says("2027-01-16")
    assert "of 3 stars" in player.node("day-2027-01-15").text_content()
    assert not player.node("day-2027-01-16").count()
    player.says("Streak: 1")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return export_site(list(STEPS), tmp_path_factory.mktemp("site")).path


def test_offline_each_game_follows_the_arcades_settings_and_leads_back_to_it(play, site):
    with serving(site) as address:
        player = play(None, **DEVICE)
        player.page.goto(address)
        player.page.get_by_role("button", name="中文").tap()
        player.page.get_by_role("button", name="声音开").tap()
        player.page.wait_for_function(CONTROLLED)
    for game in STEPS:
        player.open(address + game).tap("settings")
        with player.page.expect_download() as download:
            player.page.get_by_role("button", name="导出存档").tap()
        record = json.loads(read(download.value.path()))["records"]["settings"]
        assert json.loads(record.split(":", 3)[3]) == {"language": "zh", "muted": True}, game
        player.tap("close")
        player.tap("arcade")
        player.page.wait_for_url(address)


@every_game
def test_a_failed_first_load_offers_retry(play, site, game):
    with serving(site) as address:
        player = play(None, service_workers="block", **DEVICE)
        player.page.route("**/assets/*", lambda route: route.abort())
        player.page.goto(f"{address}{game}/")
        retry = player.page.get_by_role("button", name="Retry")
        retry.wait_for()
        player.page.unroute("**/assets/*")
        player.errors = [error for error in player.errors if "ERR_FAILED" not in error]
        retry.tap()
        player.node("settings").wait_for()
