import io

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from benchmarks.hex_detours import survey
from minicade.core.share import encode_share
from minicade.games.hex.rules.layout import read_layout
from minicade.games.hex.rules.packing import pack
from minicade.games.hex.rules.position import Position, slide
from minicade.games.hex.tools.levels import built_in_levels
from tests.games.hex.boards import level
from tests.games.hex.tools.sheets import SWATCHES, ragged_tile_sheet

LEVELS = built_in_levels()
# Without animations, a tap need not wait for its tile to come to rest.
STILL = {"reduced_motion": "reduce"}


def link(path, payload):
    return f"{path.as_uri()}#play={encode_share('hex', payload)}"


def tap_tiles(player, tiles):
    for tile in tiles:
        player.tap(f"tile-{tile}")


def test_win_at_par_then_run_out_of_moves_and_undo(play, exported):
    player = play(exported("hex"))
    player.tap("play")
    tap_tiles(player, LEVELS[0].solution)
    player.says("Perfect!")
    player.tap("next")
    player.says("Level 2")
    start = Position(LEVELS[1].layout, None)
    blocked = next(tile for tile in start.remaining() if slide(start, tile).blocker)
    tap_tiles(player, [blocked] * (LEVELS[1].par + 5))
    player.says("Out of moves")
    player.says("Undo 5")
    player.tap("take-back")
    player.says("Moves left: 5")
    player.tap("undo")
    player.reload().says("Moves left: 6")
    player.page.go_back()
    player.says("3 of 180 stars")
    assert all(url.startswith(("file:", "data:", "blob:")) for url in player.requests)


def test_a_touch_in_a_tiles_corner_moves_that_tile(play, exported):
    # Three neighbours that point away from the corner which they share.
    trio = {"board": pack(read_layout(level([(0, 0, 5), (1, -1, 1), (1, 0, 3)])))}
    player = play(link(exported("hex"), trio | {"solution": [0, 1, 2]}), **STILL)
    box = player.node("tile-0").bounding_box()
    player.page.touchscreen.tap(box["x"] + 0.93 * box["width"], box["y"] + 0.52 * box["height"])
    player.says("Moves left: 7")
    assert player.keys("tile-") == ["tile-1", "tile-2"]


def marked_tile(player):
    """The tile under the hint's ring."""
    ring = player.page.locator('.mirror [data-key^="hint-"]')
    return int(ring.get_attribute("data-key").removeprefix("hint-"))


def test_hints_lead_to_a_win_after_a_wrong_move(play, exported):
    ring = LEVELS[15]
    wrong = next(d for d in survey(ring) if d.part_way and d.verdict == "solved")
    player = play(link(exported("hex"), ring.packed()), **STILL)
    tap_tiles(player, wrong.taps)
    player.tap("hint")
    player.tap("confirm")
    while player.keys("tile-"):
        tile = marked_tile(player)
        player.tap(f"tile-{tile}")
        expect(player.node(f"hint-{tile}")).to_have_count(0)
        if player.keys("tile-"):
            player.tap("hint")
    player.says("A hint caps the stars at two.")


def test_build_share_and_play_a_level(play, exported):
    author = play(exported("hex"), desktop=True, **STILL)
    author.tap("editor")
    # A new tile points the way the last one did, and each further tap turns it.
    for cell, taps in (("0,1", 1), ("0,-1", 3), ("2,-1", 3)):
        for _ in range(taps):
            author.tap(f"cell-{cell}")
    author.says("Par 4")
    author.tap("share")
    address = author.page.locator("input[name=link]").input_value()
    friend = play(address, locale="zh-CN", **STILL)
    friend.says("最少 4 步")
    tap_tiles(friend, [0, 2, 1, 0])
    friend.says("完美！")


def test_an_invalid_level_or_code_gets_a_plain_message(play, exported):
    player = play(link(exported("hex"), {"board": "ooo/o_o/ooo:000", "solution": [0]}))
    player.says("This level is not valid: the board has a hole at (0, 0)")
    player.tap("ok")
    player.tap("settings")
    player.tap("code")
    player.page.locator("form input").fill(encode_share("hex", LEVELS[0].packed())[:-3])
    player.page.keyboard.press("Enter")
    player.says("This code is damaged")


def test_a_ragged_checkerboard_sheet_shows_clean_opaque_tiles(play, exported, tmp_path):
    ragged_tile_sheet().save(tmp_path / "tiles.png")
    fifth = LEVELS[4]
    player = play(link(exported("hex", tmp_path), fifth.packed()), **STILL)
    player.says("Moves left")
    player.page.wait_for_timeout(300)
    screen = np.asarray(Image.open(io.BytesIO(player.page.screenshot())).convert("RGB"), int)
    # Round the rim, clear of the arrow and of the mark on the right.
    angles = np.radians(np.arange(25, 336, 5))
    for index, tile in enumerate(fifth.layout.tiles):
        box = player.node(f"tile-{index}").bounding_box()
        reach = 0.44 * box["height"]
        xs = box["x"] + box["width"] / 2 + reach * np.cos(angles)
        ys = box["y"] + box["height"] / 2 + reach * np.sin(angles)
        assert np.abs(screen[ys.astype(int), xs.astype(int)] - SWATCHES[tile.color]).max() <= 2
