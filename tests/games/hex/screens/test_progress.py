import json

import pytest

from minicade.core.share import encode_share
from minicade.games.hex.game import GAME
from minicade.games.hex.tools.game_tools import TOOLS
from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver
from tests.driving import says
from tests.games.hex.boards import RING
from tests.games.hex.screens.playing import LEVELS, launch, tap

DAY = 86_400_000


def designed(folder, *levels):
    (folder / "levels.json").write_text(json.dumps(levels))
    return TOOLS.build_content(ContentRequest(folder))


def test_a_win_opens_two_levels_and_the_best_stars_are_kept():
    game = tap(launch(), "levels")
    assert says(game, "Level 2, locked")
    tap(game, "level-1", *LEVELS[0].solution)
    tap(game, "again", "hint", "confirm", *LEVELS[0].solution)
    assert says(game, "2 of 3 stars")
    game = tap(game.reloaded(), "levels")
    assert says(game, "Level 1, 3 of 3 stars") and says(game, "Level 4, locked")
    assert game.find("level-3")


def test_a_level_a_daily_and_a_friends_level_each_keep_their_game():
    game = tap(launch(), "play", LEVELS[0].solution[0], "back", "back", "daily", "play")
    first = game.app.run.notes["solution"][0]
    tap(game, first)
    game = game.reloaded(code=encode_share("hex", LEVELS[4].packed()))
    game = tap(game, LEVELS[4].solution[0], "back").reloaded()
    assert says(tap(game, "levels", "level-1"), "Moves left: 7")
    assert tap(game, "back", "back", "daily", "play").app.run.log == [["tap", first]]
    assert says(tap(game, "back", "back", "received"), "Tiles: 7 · Par 7")
    assert says(tap(game, "received-0"), "Moves left: 11")


def test_stars_and_a_game_in_progress_follow_a_level_that_is_renumbered(tmp_path):
    game = tap(tap(launch(), "play", *LEVELS[0].solution), "next", LEVELS[1].solution[0])
    own = designed(tmp_path, RING, LEVELS[0].to_json(), LEVELS[1].to_json())
    game = Driver(GAME, own, game.records)
    assert says(game, "Level 3") and says(game, "Moves left: 8")
    assert says(tap(game, "back"), "Level 2, 3 of 3 stars")


def test_a_replaced_level_gives_way_unless_it_was_begun(tmp_path):
    own = designed(tmp_path, RING)
    assert says(Driver(GAME, own, launch(level="5").records), "Par 4")
    begun = Driver(GAME, own, tap(launch(level="5"), LEVELS[4].solution[0]).records)
    assert says(tap(begun, *LEVELS[4].solution[1:]), "Perfect!")


def test_a_daily_counts_and_is_ranked_for_the_day_on_which_it_began():
    game = tap(launch(services={"ranking": True}), "daily", "play")
    day, board, solution = (game.app.run.notes[name] for name in ("id", "board", "solution"))
    game.wait(DAY)
    tap(game, *solution)
    (sent,) = game.pending("submit_score")
    assert (sent["lowestWins"], sent["best"]) == (True, {"day": day, "score": len(solution)})
    assert game.find("friends") and says(tap(game, "next"), f"{day}, 3 of 3 stars")
    assert tap(game, "play").app.run.notes["board"] != board


@pytest.mark.parametrize(("kind", "name"), [("daily", "2027-01-14"), ("shared", ""), ("draft", "")])
def test_any_game_that_the_first_release_saved_goes_on(kind, name):
    old, first = launch(), LEVELS[1]
    notes = [kind, name, first.packed()["board"], first.solution, True]
    run = old.app.start_run(first.layout.playable(first.solution), notes)
    for move in (["hint"], ["tap", first.solution[0]]):
        run.play(move)
    game = tap(old, "levels").reloaded().reloaded()
    assert says(tap(game, *first.solution[1:]), "A hint caps the stars at two")
    assert game.app.saves.get("daily.2027-01-14") == (2 if kind == "daily" else None)
