"""Run these with pytest."""

from pathlib import Path

from minicade.export.conformance import check_game
from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver
from minicade.studio.registry import build_content, load_game

FOLDER = Path(__file__).parent


def test_one_tap_from_the_title_and_one_on_the_board_win() -> None:
    source = load_game(FOLDER)
    player = Driver(source.game, build_content(source, ContentRequest()))
    player.tap("play")
    player.tap("light-4")
    player.wait(1000)
    assert "Perfect!" in player.texts()


def test_the_game_keeps_the_contract_and_every_level_can_be_won() -> None:
    result = check_game(FOLDER)
    assert result.ok, [problem.describe() for problem in result.problems]
