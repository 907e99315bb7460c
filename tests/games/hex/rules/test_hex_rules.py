import random

import pytest

from minicade.core.checks import BadLevel
from minicade.core.rules import InvalidMove
from minicade.games.hex.rules import HexRules
from minicade.games.hex.rules.board import Tile
from minicade.games.hex.rules.position import Refused, wins
from tests.games.hex.boards import RING, STEPS, level, random_level, taps

RULES = HexRules()


def play(data, *moves):
    """The position after the moves, and the last one's event. A number is a tap."""
    position, events = RULES.start(data), [None]
    for move in moves:
        events = RULES.apply(position, ["tap", move] if isinstance(move, int) else [move])
    return position, events[0]


@pytest.mark.parametrize("direction", range(6))
def test_a_free_tile_leaves_along_its_arrow(direction):
    position, slid = play(level([(0, 0, direction)]), 0)
    dq, dr = STEPS[direction]
    assert [(place.q, place.r) for place in slid.path] == [(0, 0), (dq, dr), (2 * dq, 2 * dr)]
    assert slid.left and RULES.outcome(position) == "won"


def test_a_tile_stops_in_front_of_a_tile_or_a_wall():
    for data in (level([(0, 2, 0), (0, -1, 2)]), level([(0, 2, 0)], {(0, -1): "wall"})):
        position, slid = play(data, 0)
        assert position.tiles[0] == Tile(0, 0, 0)
        assert (slid.blocker.q, slid.blocker.r) == (0, -1)


def test_a_tile_halts_on_a_stop_and_goes_on_at_the_next_tap():
    data = level([(0, 2, 0)], {(0, 0): "stop"})
    assert play(data, 0)[0].tiles == [Tile(0, 0, 0)]
    assert play(data, 0, 0)[0].tiles == [None]


@pytest.mark.parametrize(
    ("bend", "color", "heading"),
    [
        ("left", "blue", 5),
        ("right", "blue", 1),
        ("right rose", "rose", 1),
        ("left rose", "blue", 0),
    ],
)
def test_a_bend_turns_the_tiles_it_is_for(bend, color, heading):
    assert play(level([(0, 2, 0, color)], {(0, 0): bend}), 0)[1].path[-1].dir == heading


def test_a_turn_is_for_good_and_a_bend_turns_only_on_entry():
    data = level([(0, 2, 0), (1, -1, 0)], {(0, 0): "right"})
    assert play(data, 0)[0].tiles[0] == Tile(0, 0, 1)
    assert play(data, 0, 1, 0)[1].path[-1] == Tile(2, -2, 1)


def test_bumps_cost_moves_up_to_par_plus_five_and_undo_gives_one_back():
    data = level([(0, 1, 0), (0, 0, 0)], par=2)
    assert RULES.outcome(play(data, *[0] * 6)[0]) == "playing"
    position, refused = play(data, *[0] * 7, 1)
    assert RULES.outcome(position) == "lost" and isinstance(refused, Refused)
    position, _ = play(data, *[0] * 7, "undo")
    assert RULES.outcome(position) == "playing" and position.moves_left() == 1


def test_a_lost_game_can_have_five_more_moves_once():
    data, lost = level([(0, 1, 0), (0, 0, 0)], par=2), [0] * 7
    assert isinstance(play(data, 0, "more")[1], Refused)
    assert RULES.reward_moves(play(data, *lost)[0]) == [["more"]]
    position, _ = play(data, *lost, "more", 0)
    assert RULES.load(data, RULES.dump(position)).moves_left() == position.moves_left() == 4
    position, refused = play(data, *lost, "more", *[0] * 5, "more")
    assert isinstance(refused, Refused) and RULES.reward_moves(position) == []
    assert play(data, *lost, "more", 1, 0)[0].stars() == 1


@pytest.mark.parametrize(("bumps", "stars"), [(0, 3), (1, 2), (2, 2), (3, 1), (5, 1)])
def test_stars_and_the_cap_of_a_hint(bumps, stars):
    data, moves = level([(0, 1, 0), (0, 0, 0)], par=2), [*[0] * bumps, 1, 0]
    position, _ = play(data, *moves)
    assert RULES.outcome(position) == "won" and position.stars() == stars
    assert play(data, 1, "hint", "undo", *moves)[0].stars() == min(stars, 2)


def test_random_play_follows_the_rule_book_and_survives_undo_and_saving():
    dice = random.Random(1)
    for _ in range(150):
        data = random_level(dice, 8)
        try:
            position = RULES.start(data)
        except BadLevel:
            continue
        state, tap = taps(data)
        for _ in range(12):
            if RULES.moves(position):
                move = dice.choice(RULES.moves(position))
                RULES.apply(position, move)
                state = tap(state, move[1])[0]
                assert tuple(t and (t.q, t.r, t.dir) for t in position.tiles) == state
        assert RULES.load(data, RULES.dump(position)).tiles == position.tiles
        for _ in range(13):
            RULES.apply(position, ["undo"])
        assert position.tiles == position.layout.tiles


@pytest.mark.parametrize("move", [[], ["tap"], ["tap", 3], ["tap", -1], ["tap", True], ["fly"]])
def test_a_malformed_move_is_an_error(move):
    with pytest.raises(InvalidMove):
        RULES.apply(RULES.start(RING), move)


def test_only_an_exact_solution_wins():
    layout = RULES.start(RING).layout
    assert wins(layout, [0, 2, 1, 0])
    for wrong in (None, "0210", [0, 2, 1], [0, 2, 1, 0, 0], [0, 2, 1, 9], [[0]]):
        assert not wins(layout, wrong)
