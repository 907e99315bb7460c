import pytest
from playwright.sync_api import expect

from minicade.export.live_pages import LivePages
from minicade.export.page import Launch
from minicade.export.server import open_server
from tests.browser.serving import running
from tests.starter import edit, plain_game


@pytest.fixture
def game(tmp_path):
    plain_game(tmp_path / "lights", "lights")
    return tmp_path / "lights"


def test_the_page_follows_the_source_and_shows_its_errors(play, game):
    with running(open_server(LivePages(game, Launch()), 0)) as address:
        player = play(address)
        player.tap("level-2")
        line = edit(game / "rules.py", "MOVE_LIMIT = 12", "MOVE_LIMIT = <b>")
        expect(player.page.get_by_role("alert")).to_contain_text(f"rules.py:{line}: error")
        edit(game / "rules.py", "<b>", "12")
        line = edit(game / "rules.py", "state.moves_left -= 1", "state.moves_left //= 0")
        player.says("Moves left: 12")
        player.tap("light-0")
        alert = player.page.get_by_role("alert")
        expect(alert).to_contain_text(f'lights/rules.py", line {line}')
        assert "ZeroDivisionError" in player.errors.pop()
        player.page.goto("about:blank")


def test_jumping_to_a_level_leaves_the_save_alone(play, game):
    with running(open_server(LivePages(game, Launch(level="3")), 0)) as address:
        player = play(address)
        player.tap("light-1")
        player.says("Level 3")
        player.says("Moves left: 11")
        assert player.page.evaluate("localStorage.length") == 0
        player.page.goto("about:blank")
