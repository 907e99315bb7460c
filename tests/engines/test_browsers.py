"""Every game is won in Firefox and in WebKit, and is still won after a reload."""

import re

import pytest

from minicade.export.html import export_html
from tests.browser.serving import serving
from tests.engines.browsers import firefox, webkit
from tests.engines.player import WebDriverPlayer, prepared
from tests.engines.saves import sign_of_the_save
from tests.engines.ways import GAMES, plan

STORAGE = "return Object.entries(localStorage)"
COLOURS = """const canvas = document.querySelector(".game > canvas");
    const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size"""


@pytest.fixture(scope="module", params=[firefox, webkit])
def player(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as browser:
        browser.set_window_size(500, 900)
        yield WebDriverPlayer(browser)


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    paths = {game: export_html(game, folder / f"{game}.html").path for game in GAMES}
    return {game: prepared(path.read_bytes()) for game, path in paths.items()}


def starting_at(level, page):
    """Unlike `play --level`, this page keeps its saves."""
    edited, count = re.subn(rb'"level": ?null', f'"level": "{level}"'.encode(), page, count=1)
    assert count == 1
    return edited


@pytest.mark.parametrize("game", GAMES)
def test_a_level_is_won_and_a_reload_opens_the_save(player, pages, game, tmp_path):
    browser, page = player.browser, tmp_path / "game.html"
    level, win = plan(game)
    page.write_bytes(starting_at(level, pages[game]))
    with serving(tmp_path) as address:
        browser.get(address + page.name)
        player.ready()
        win(player)
        player.until(lambda: browser.execute_script(COLOURS) > 50)
        assert player.errors() == []

        page.write_bytes(pages[game])
        browser.refresh()
        player.ready()
        taps, words = sign_of_the_save(game, browser.execute_script(STORAGE))
        player.tap(*taps)
        player.until(lambda: words & set(player.texts()))
