import json

import pytest

from minicade.core.share import read_code
from minicade.games.hex.game import GAME
from minicade.games.hex.rules.position import slide
from minicade.games.hex.tools.game_tools import TOOLS
from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver
from tests.driving import says
from tests.games.hex.boards import level
from tests.games.hex.screens.playing import LEVELS, in_editor, launch, shown, tap


def bumper(game):
    position = game.app.run.state
    return next(tile for tile in position.remaining() if not slide(position, tile).moved())


@pytest.mark.parametrize("number", [7, 16, 40])
def test_the_meter_drops_at_the_first_wasted_move(number):
    game = launch(level=str(number))
    tile = bumper(game)
    for stars in (3, 2, 2, 1, 1, 1, 0):
        assert says(game, f"{stars} of 3 stars")
        assert says(game, "can no longer be won") == (stars == 0)
        tap(game, tile)


def test_the_meter_counts_the_stops_that_are_left():
    game = tap(in_editor(level([(0, 2, 0), (0, -2, 0)], {(0, 1): "stop", (0, 0): "stop"})), "test")
    tap(game, 0, 0, 0)
    assert says(game, "2 of 3 stars")


def test_a_hint_warns_of_its_cost_even_when_a_wasted_move_has_dimmed_a_star():
    game = launch(level="2")
    tap(game, bumper(game), "hint")
    assert says(game, "at most two stars")
    tap(game, "cancel", "undo")
    assert says(game, "3 of 3 stars")
    tap(game, "hint", "confirm", "hint")
    assert says(game, "Tap the marked tile") and says(game, "2 of 3 stars")


def test_one_tap_takes_back_all_that_a_hint_asks_for():
    game = in_editor(level([(0, 1, 0), (0, -1, 2), (2, -1, 4), (-2, 2, 3)]))
    tap(game, "test", *[0] * 8, "hint", "confirm")
    assert says(game, "There is no win from here. Undo 2 moves.")
    tap(game, "undo", "hint")
    assert says(game, "Moves left: 4") and says(game, "Tap the marked tile")


def test_out_of_moves_offers_the_way_back_at_no_cost_also_after_a_reload():
    game = launch(level="3")
    tap(game, *[bumper(game)] * 10)
    game = tap(game.reloaded())
    assert says(game, "Out of moves") and says(game, "Undo 5")
    tap(game, "take-back", *["undo"] * 5, *LEVELS[2].solution)
    assert says(game, "Perfect!")


def test_a_video_gives_five_more_moves_only_where_they_could_be_enough():
    small, large = (launch(level=number, services={"videos": True}) for number in "34")
    for game in (small, large):
        game.load_video()
        tap(game, *[bumper(game)] * game.app.run.state.moves_left())
    assert says(large, "Out of moves") and not shown(large, "video")
    tap(small, "video").end_video()
    assert small.app.run.log[-1] == ["more"]
    assert says(tap(small.reloaded(), *LEVELS[2].solution), "Cleared")


def test_the_ring_lesson_shows_who_blocks_whom_and_what_the_slide_frees():
    game = launch(level="16")
    position = game.app.run.state
    while free := [tile for tile in position.remaining() if slide(position, tile).left]:
        assert not shown(game, "pointer")
        tap(game, free[0])
    assert says(game, "Each blocks the next") and len(shown(game, "ring")[0].children) > 3

    def pointed():
        x, y = (shown(game, "pointer")[0].props[axis] for axis in "xy")
        places = {tile: game.find(f"tile-{tile}").props for tile in position.remaining()}
        return min(places, key=lambda tile: abs(places[tile]["x"] - x) + abs(places[tile]["y"] - y))

    tap(game, pointed())
    assert says(game, "the tile that it blocked can leave") and slide(position, pointed()).left


def test_holding_previews_and_turning_costs_no_move():
    game = launch(level="12")
    tile, label = game.find("tile-0"), game.find("tile-0").props["label"]
    for event, previews in (("hold", 1), ("release", 0)):
        assert set(tile.props["on"]) == {"tap", event}  # so that a plain tap is one step
        game.input(tile, event)
        assert len(shown(game, "preview")) == previews
    x, y = tile.props["x"], tile.props["y"]
    turned = tap(game, "turn-right", "restart").find("tile-0").props
    assert turned["label"] != label and "rotate" not in turned
    assert (turned["x"], turned["y"]) == pytest.approx(
        (x / 2 - y * 0.866, x * 0.866 + y / 2), abs=0.1
    )
    tap(game, "turn-left")
    assert game.find("tile-0").props["label"] == label and game.app.run.log == []


def test_a_still_board_asks_for_no_waking_and_no_frames():
    game = tap(launch(level="60"), LEVELS[59].solution[0], "hint", "confirm")
    assert game.wake is None and not any("loop" in node.props for node in game.reachable())


def test_each_chapter_has_its_colours_unless_a_designer_gives_theirs(tmp_path):
    numbers = ("1", "11", "21", "31", "41", "51")
    assert len({launch(level=number).app.ui.theme.ground for number in numbers}) == 6
    assert tap(launch(level="51"), "back").app.ui.theme.ground == "#e2ddd2"
    (tmp_path / "tokens.json").write_text(json.dumps({"ground": "#102030"}))
    own = TOOLS.build_content(ContentRequest(tmp_path))
    assert {Driver(GAME, own, level=n).app.ui.theme.ground for n in numbers} == {"#102030"}


def test_buttons_show_the_icon_sheet():
    game = launch(level="1")
    sprites = game.content.main.data["sprites"]
    for key, icon in (("hint", "bulb"), ("settings", "gear"), ("turn-left", "turn-left")):
        assert sprites[icon][1] in [node.props.get("crop") for node in game.find(key).walk()]


def test_a_share_carries_the_board_and_a_result_to_beat():
    game = launch(level="2")
    tap(tap(game, bumper(game), *LEVELS[1].solution), "share")
    (request,) = game.pending("share")
    assert read_code("hex", request["code"])[2] == {"stars": 2, "moves": 5}
    assert "Par 4" in str(request["picture"]) and "hex.png" in str(request["picture"])
    friend = launch(code=request["code"])
    assert says(friend, "To beat: 2 stars in 5 moves")
    assert says(tap(friend, *LEVELS[1].solution), "You beat your friend")


def test_events_count_taps_and_helps():
    game = launch(level="2", services={"events": True})
    tap(game, bumper(game), "undo", "hint", "confirm", *LEVELS[1].solution)
    ended = str(game.pending("report_event")[-1])
    assert "'moves': 4" in ended and "'helps': 1" in ended
