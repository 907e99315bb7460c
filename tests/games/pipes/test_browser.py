"""Pipe Rotate by real taps. Most tests move the page's clock, so that none races the water."""

import json

import pytest
from playwright.sync_api import expect

from minicade.core.share import encode_share
from tests.browser.player import Player
from tests.browser.test_host import MANUAL_FRAMES, STALE_PIXELS
from tests.games.pipes.boards import drawn

LEVEL_1 = (2, 3, 3, 3, 7, 11)


@pytest.fixture
def start(play, exported):
    def open_game(*keys, address=None, content=None, **options):
        player = play(address or exported("pipes", content), **options)
        player.page.clock.install(time=0)
        player.page.clock.pause_at(3600)
        tap(player, *keys)
        return player

    return open_game


def tap(player, *keys):
    """Touch the screen over each node. A number is a cell."""
    for key in keys:
        node = player.node(f"cell-{key}" if isinstance(key, int) else key)
        box = node.bounding_box()
        player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def wait(player, ms):
    player.page.clock.fast_forward(ms)


def think(player):
    """Let sliced work finish."""
    player.page.clock.run_for(100)


def state(player):
    return player.run("pipes")["state"]


def test_clear_a_level_at_two_frame_rates(start):
    endings = []
    for frames in (1, 8):
        player = start("classic", "level-1", *LEVEL_1)
        for _ in range(frames):
            wait(player, 10_000 // frames)
        player.says("CLEAR!")
        player.says("+483")
        endings.append(state(player))
        wait(player, 1600)
        player.says("The Snake")
    assert endings[0] == endings[1]


def test_a_wet_pipe_does_not_turn_and_the_water_hits_a_dead_end(start):
    player = start("classic", "level-1")
    wait(player, 4200)
    player.says("Dead end ahead!")
    tap(player, 1)
    player.says("Wet pipes are locked")
    assert sum(state(player)["turns"]) == 0
    wait(player, 900)
    player.says("DEAD END")
    assert player.keys("re") == ["restart-run", "retry"]
    tap(player, "retry")
    player.says("GET READY")


def test_slow_water_runs_out_of_time_unless_it_is_hurried(start, tmp_path):
    (tmp_path / "slow.json").write_text(json.dumps(drawn("╶│─╴", timing={"fill": 9000})))
    (tmp_path / "skins").mkdir()
    (tmp_path / "skins" / "lava.json").write_text('{"name": "<b>Lava", "effect": "steam"}')
    player = start(content=tmp_path)
    player.says("Skin: <b>Lava")
    tap(player, "levels", "level-1", 1)
    wait(player, 48_000)
    player.says("TIME'S UP")
    tap(player, "retry", 1)
    box = player.node("hurry").bounding_box()
    player.page.mouse.move(box["x"] + 50, box["y"] + 20)
    player.page.mouse.down()
    wait(player, 18_000)
    player.says("CLEAR!")


def test_a_hidden_tab_pauses_the_game(start):
    player = start("classic", "level-1")
    wait(player, 3500)
    player.set_hidden(True)
    wait(player, 600_000)
    player.set_hidden(False)
    player.says("Paused")
    wait(player, 600_000)
    tap(player, "continue", 2)
    assert (state(player)["phase"], state(player)["clock"]) == ("flowing", 500)


def test_build_a_level_share_it_and_play_it_from_its_link(start):
    maker = start("editor", 1, 2, 3, 9, 14, 19, "tool-elbow", 4)
    think(maker)
    maker.says("Fewest turns: 5")
    tap(maker, "share")
    friend = start(address=maker.page.locator("input[name=link]").input_value())
    friend.says("5×5 · fewest turns 5")
    tap(friend, "play", 1, 2, 3, 4, 4)
    wait(friend, 30_000)
    wait(friend, 900)
    friend.says("CLEAR!")


def test_a_bad_code_gets_a_plain_message(play, exported):
    player = play(exported("pipes"))
    good = encode_share("pipes", drawn("╶│╴"))
    for code, message in [
        (good[:20] + good[21:], "This code is damaged"),
        (good * 400, "too long to be a level"),
        (encode_share("pipes", drawn("╶││││││╴")), "over the limit of 7×7"),
        (encode_share("pipes", drawn("╶┐╴")), "no turns lead the water from S to every E"),
    ]:
        player.page.evaluate("code => { location.hash = 'play=' + code }", code)
        player.says(message)
        player.tap("ok")
        player.says("Classic run")


def test_the_keyboard_plays_in_real_time_and_python_sleeps_between_cells(play, exported):
    player = play(exported("pipes"), desktop=True)
    for key in ("relaxed", "classic", "level-1"):
        player.tap(key)
    player.node("cell-1").focus()
    right, down = "ArrowRight", "ArrowDown"
    for key in [right, " ", right, " ", " ", " ", down, " ", down, " ", "s"]:
        player.page.keyboard.press(key)
    player.page.keyboard.down("h")
    steps = player.page.evaluate("minicade.steps()")
    expect(player.page.locator(".mirror")).to_contain_text("The Snake")
    assert player.page.evaluate("minicade.steps()") - steps < 20
    assert [url for url in player.requests if url.startswith("http")] == []


def test_the_browsers_back_and_a_second_tab_lose_nothing(play, exported):
    first = play(exported("pipes"))
    for key in ("relaxed", "classic", "level-1", "cell-2"):
        first.tap(key)
    second = Player(first.page.context.new_page()).open(first.page.url)
    second.tap("cell-3")
    second.says("2 / 6")
    first.page.bring_to_front()
    first.set_hidden(False)
    first.page.get_by_role("button", name="Continue here").tap()
    first.says("2 / 6")
    first.page.go_back()
    first.says("Best run")
    first.page.go_back()
    first.says("Continue")
    first.tap("play")
    first.says("2 / 6")


def test_the_export_is_at_most_600_kb(exported):
    assert exported("pipes").stat().st_size <= 600_000


def test_painting_only_what_changed_gives_the_same_picture(play, exported):
    page = play(exported("pipes"), script=MANUAL_FRAMES).page
    for key in ("classic", "level-1", "cell-2", "cell-3", "cell-7", "settings", "close"):
        page.locator(f'.mirror button:enabled[data-key="{key}"]').dispatch_event("click")
        assert page.evaluate(STALE_PIXELS) < 20, key
