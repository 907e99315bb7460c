from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from minicade.export.html import export_html
from tests.browser.player import DESKTOP, PHONE, Player, launch_chromium


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    """`exported(game)` is the path of the game's HTML export, made once."""

    @cache
    def export(game, content=None):
        return export_html(game, tmp_path_factory.mktemp("export") / "game.html", content).path

    return export


@pytest.fixture
def play(browser):
    """Open a file or an address in a new profile, or in a second tab `beside` another player.

    With no address the page stays blank. Other keywords go to Playwright's `new_context`.
    A console error fails the test.
    """
    players = []

    def open_game(address, desktop=False, beside=None, script=None, **options):
        options = (DESKTOP if desktop else PHONE) | {"locale": "en-GB"} | options
        context = beside.page.context if beside else browser.new_context(**options)
        if script:
            context.add_init_script(script)
        players.append(Player(context.new_page(), touch=not desktop))
        return players[-1].open(address) if address else players[-1]

    yield open_game
    for context in {player.page.context for player in players}:
        context.close()
    assert [error for player in players for error in player.errors] == []
