"""Key screens look as they did. Pictures are compared small, so that system fonts do not count."""

import importlib
import io
import os
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from minicade.export.archives import build_archives
from minicade.export.new_game import STARTER
from minicade.export.page import Launch, game_page
from minicade.studio.built_in import built_in_games
from minicade.studio.registry import load_game
from tests.tour import built_in

TESTS = Path(__file__).parents[1]
SHRINK = 6
MOST_CHANGED = 0.01
STOPPED_CLOCK = "performance.now = () => 0"
SIDEWAYS = {"width": 844, "height": 390}


def changed_share(picture, expected):
    difference = np.abs(np.asarray(picture, int) - np.asarray(expected.convert("RGB"), int))
    return (difference.max(axis=2) > 48).mean()


def assert_looks_like(player, file, tmp_path):
    """It waits for the screen to settle, however slow the machine is."""
    retake = bool(os.environ.get("MINICADE_RETAKE"))
    for _ in range(15):
        player.page.wait_for_timeout(1500 if retake else 200)
        picture = Image.open(io.BytesIO(player.page.screenshot())).convert("RGB").reduce(SHRINK)
        if retake:
            file.parent.mkdir(exist_ok=True)
            picture.save(file, optimize=True)
        if changed_share(picture, Image.open(file)) <= MOST_CHANGED:
            return
    picture.save(tmp_path / file.name)
    pytest.fail(f"{tmp_path / file.name} differs from {file}; MINICADE_RETAKE=1 accepts it")


def opened(play, address, script=None):
    player = play(None, reduced_motion="reduce", offline=True, timezone_id="UTC")
    player.page.clock.set_fixed_time("2027-01-15T12:00:00Z")
    if script:
        player.page.add_init_script(script)
    return player.open(address)


@pytest.mark.parametrize("game", built_in_games())
def test_a_games_title_and_first_level(play, tmp_path, game):
    source, folder = load_game(game), TESTS / "games" / game / "screenshots"
    archives = build_archives(source, built_in(game))
    level = importlib.import_module(f"tests.games.{game}.way_to_win").LEVEL
    for name, launch in (("title", Launch()), ("level", Launch(level=level))):
        page = tmp_path / f"{name}.html"
        page.write_text(game_page(source.game, archives, launch), "utf-8")
        player = opened(play, page, STOPPED_CLOCK)
        assert_looks_like(player, folder / f"{name}.png", tmp_path)


def test_the_kits_screens(play, exported, tmp_path):
    player, folder = opened(play, exported(STARTER)), TESTS / "kit" / "screenshots"
    routes = {
        "result": ["play", "light-4"],
        "map": ["leave"],
        "daily": ["back", "daily"],
        "editor": ["back", "editor"],
        "settings": ["settings"],
    }
    for name, keys in routes.items():
        for key in keys:
            player.tap(key)
        assert_looks_like(player, folder / f"{name}.png", tmp_path)
    player.page.set_viewport_size(SIDEWAYS)
    for key in ("close", "back", "play"):
        player.tap(key)
    assert_looks_like(player, folder / "sideways.png", tmp_path)


def test_another_screen_would_be_noticed():
    folder = TESTS / "kit" / "screenshots"
    levels, daily = (Image.open(folder / name) for name in ("map.png", "daily.png"))
    assert changed_share(levels, daily) > 3 * MOST_CHANGED
