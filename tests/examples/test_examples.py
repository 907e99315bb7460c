"""Each example keeps the contract, and can be won."""

from pathlib import Path

import pytest

from minicade.export.conformance import check_game
from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver
from minicade.studio.registry import build_content, load_game
from tests.driving import says, tap

EXAMPLES = Path(__file__).parents[2] / "examples"


def opened(name):
    source = load_game(EXAMPLES / name)
    return tap(Driver(source.game, build_content(source, ContentRequest())), "play")


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("0*")), ids=lambda path: path.name)
def test_it_keeps_the_contract(example):
    assert [problem.describe() for problem in check_game(example).problems] == []


def test_whack_is_won_by_quick_taps_and_lost_by_waiting():
    game = opened("01_whack")
    while game.app.run.outcome == "playing":
        game.wait(400)
        game.tap(f"hole-{game.app.run.state.hole()}")
    assert says(game, "30 of 30")
    tap(game, "again").wait(4799)
    assert game.app.run.outcome == "playing"
    game.wait(1)
    assert game.app.run.outcome == "lost" and game.wake is None


def test_pairs_plays_its_music_and_is_won_by_following_the_hand():
    game = opened("03_pairs")
    while move := game.app.screen.marked_move():
        game.tap(f"card-{move[1]}")
    game.wait(1000)
    assert says(game, "Perfect!") and game.music == ["picnic"]
