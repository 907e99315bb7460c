"""The shipped WebAssembly build against CPython."""

import json
from datetime import UTC, datetime

from minicade.core.share import encode_share
from minicade.export.bundler import bundle
from minicade.export.wasm import run_on_wasm
from minicade.games.pipes.game import GAME
from minicade.games.pipes.tools.game_tools import TOOLS
from minicade.games.pipes.tools.levels import daily
from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver
from minicade.studio.registry import load_game
from tests.driving import tap
from tests.games.pipes.boards import connect_pipes, drawn
from tests.games.pipes.playing import clear, opened

DAY = 86_400_000


def test_the_device_makes_the_same_dailies():
    player, expected = Driver(GAME, TOOLS.build_content(ContentRequest())), []
    for _ in range(6):
        player.now += 91 * DAY
        level = daily(datetime.fromtimestamp(player.now / 1000, UTC).date().isoformat())
        del level["date"]
        expected.append(level | {"mode": "normal"})
        for key in ("daily", "play", "back", "back"):
            player.tap(key)
    steps = run_on_wasm(bundle(load_game("pipes")), player.actions)
    records = [json.loads(step)["writes"].get("run.level") for step in steps]
    assert [json.loads(text.split(":", 3)[3])["value"] for text in records if text] == expected


def test_a_code_cut_to_any_length_is_called_damaged():
    player = Driver(GAME, TOOLS.build_content(ContentRequest()))
    code = encode_share("pipes", drawn("╶│╴"))
    for cut in range(1, 5):
        player.send({"type": "open", "code": code[:-cut]})
        player.tap("ok")
    steps = run_on_wasm(bundle(load_game("pipes")), player.actions)
    assert ["This code is damaged" in step for step in steps] == [False] + [True, False] * 4


def test_the_device_finds_the_same_loss_and_draws_the_same_share_picture():
    player = opened(level="10")
    tap(player, *[key for key in connect_pipes(player) if key != "cell-11"]).wait(30_000)
    clear(tap(player, "back", "back", "levels", "level-13"))
    player.tap("share")
    steps = "".join(run_on_wasm(bundle(load_game("pipes")), player.actions))
    assert "Row 2, column 5 was out of line" in steps and "in 4 turns: can you?" in steps
