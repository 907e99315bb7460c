"""The crate game: what `generate` made, and the kit's use of it."""

import pytest

from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver
from minicade.studio.registry import build_content, load_game
from tests.driving import says, tap
from tests.puzzles import CRATES


@pytest.fixture(scope="module")
def opened():
    source = load_game(CRATES)
    content = build_content(source, ContentRequest())
    return lambda number: Driver(source.game, content, level=list(content.levels)[number - 1])


def push(game, move):
    if game.app.screen.chosen != move[1]:
        game.tap(f"crate-{game.app.screen.crate_cells().index(move[1])}")
    game.tap(f"push-{move[1]}-{move[2]}")


def ask_for_a_hint(game):
    game.tap("hint")
    if game.app.dialogs:
        tap(game, "confirm")
    game.wait(100)
    return game.app.screen.hint


def test_the_last_level_earns_three_stars_in_par(opened):
    game = opened(60)
    for move in game.app.screen.level.solution:
        push(game, move)
    game.wait(1000)
    assert says(game, "Perfect!")


def test_hints_lead_out_of_a_dead_end_to_a_win(opened):
    game = opened(45)
    run = game.app.run
    while run.outcome == "playing" and not run.rules.search_dead_end(run.state):
        push(game, run.rules.moves(run.state)[0])
    assert says(game, "can no longer reach a goal") and ask_for_a_hint(game).undo > 0
    game.tap("undo")
    while run.outcome == "playing":
        _, cell, direction = ask_for_a_hint(game).move
        game.tap(f"push-{cell}-{direction}")
    assert run.outcome == "won" and game.app.screen.stars() < 3
