"""Seeded random tapping, resizing and reloading. The `play` fixture fails on any error."""

import random

import pytest

from tests.browser.touring import SIZES, act_at_random, resize, visit
from tests.tour import whole_tour

ACTIONS = 8


@pytest.mark.parametrize("stop", whole_tour(), ids=str)
def test_random_use_raises_no_error(play, tmp_path_factory, stop):
    rng = random.Random(str(stop))
    player = play(None, desktop=True, offline=True, locale=rng.choice(("en-GB", "zh-CN")))
    page = player.page
    visit(player, stop, tmp_path_factory.getbasetemp())
    saved = page.evaluate("JSON.stringify(localStorage)")
    for size in SIZES[:-1]:
        resize(page, size)
    for _ in range(ACTIONS):
        act_at_random(page, rng)
    # The taps may have left the screen, so the reload gets the save as it was there.
    page.add_init_script(f"localStorage.clear(); Object.assign(localStorage, {saved})")
    player.reload()
    for _ in range(ACTIONS // 2):
        act_at_random(page, rng)
    assert page.locator(".error").count() == 0
    assert player.keys()
