from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minicade.core.rng import Rng
from minicade.core.rules import InvalidLevel, InvalidMove
from minicade.games.cats.rules import CatsRules
from minicade.games.cats.rules.events import Matched, Picked, Refused

RULES = CatsRules()


def level_of(pieces, seed=0):
    listed = [dict(zip(("elementId", "x", "y", "layer"), piece)) for piece in pieces]
    return {"seed": seed, "tile": {"width": 10, "height": 10}, "pieces": listed}


def row(kinds, **props):
    level = level_of([(kind, 20 * at, 0, 0) for at, kind in enumerate(kinds)])
    return RULES.start(level | {"props": props})


def pick_all(table, tiles):
    return [RULES.apply(table, ["pick", tile]) for tile in tiles][-1]


def random_level(seed, kinds):
    rng = Rng.seeded(seed)
    names = [f"k{kind}" for kind in range(kinds)] * 3
    return level_of([(n, rng.below(30), rng.below(30), rng.below(4)) for n in names], seed)


def covers(upper, lower):
    across, down = 10 - abs(upper["x"] - lower["x"]), 10 - abs(upper["y"] - lower["y"])
    return upper["layer"] > lower["layer"] and across > 0 and down > 0 and across * down > 20


def is_winnable(table):
    """By trying every order of picks."""

    @cache
    def search(board, bypass, tray):
        left = board | bypass
        for tile in left:
            kind = table.kinds[tile]
            covered = tile in board and any(tile in table.pile.beneath[over] for over in board)
            completes = tray.count(kind) == 2
            if covered or (len(tray) == 7 and not completes):
                continue
            after = [k for k in tray if k != kind] if completes else sorted([*tray, kind])
            if search(board - {tile}, bypass - {tile}, tuple(after)):
                return True
        return not left

    tray = tuple(sorted(table.kinds[tile] for tile in table.tray))
    return search(frozenset(table.pile.tiles()), frozenset(table.bypass), tray)


@pytest.mark.parametrize(
    ("x", "y", "free"), [(8, 0, True), (7.9, 0, False), (5, 5, False), (6, 6, True)]
)
def test_a_tile_is_covered_by_more_than_a_fifth(x, y, free):
    table = RULES.start(level_of([("a", 0, 0, 0), ("a", x, y, 1), ("a", 0, 0, 0)]))
    assert table.can_pick(0) is free


def test_three_alike_clear_and_an_empty_table_wins():
    table = row("aaa")
    assert pick_all(table, [2, 0, 1]) == [Picked(1), Matched([2, 0, 1])]
    assert (RULES.outcome(table), table.stars()) == ("won", 3)


def test_a_full_tray_accepts_only_a_third_alike():
    table = row("aabcdefab")
    pick_all(table, range(7))
    assert pick_all(table, [8]) == [Refused(8)]
    assert pick_all(table, [7])[-1] == Matched([0, 1, 7])


def test_a_dead_end_is_a_loss_only_when_no_prop_can_be_used():
    table = row("abcdefghijk" * 3)
    pick_all(table, range(7))
    assert (table.is_dead_end(), RULES.outcome(table)) == (True, "playing")
    RULES.apply(table, ["remove"])
    pick_all(table, [7, 8, 9])
    RULES.apply(table, ["shuffle"])
    assert (table.props["undo"], RULES.outcome(table), table.stars()) == (3, "lost", 1)


def test_remove_takes_the_oldest_tiles_and_they_can_be_picked_again():
    table = row("abacabbcc")
    pick_all(table, [0, 1, 2, 3])
    RULES.apply(table, ["remove"])
    assert (table.bypass, table.tray, table.stars()) == ([0, 1, 2], [3], 2)
    assert not table.can_use("undo")
    pick_all(table, [4, 0, 2, 5, 6, 7, 8])
    assert RULES.outcome(table) == "playing"
    pick_all(table, [1])
    assert RULES.outcome(table) == "won"


def test_a_level_sets_its_own_props_and_stars_count_their_uses():
    table = row("abcdefghijk" * 3, undo=5, remove=2, shuffle=0)
    assert (table.stars(), RULES.apply(table, ["shuffle"])) == (3, [Refused()])
    pick_all(table, range(7))
    for _ in range(5):
        assert RULES.apply(table, ["undo"]) != [Refused()]
    pick_all(table, range(2, 7))
    RULES.apply(table, ["remove"])
    RULES.apply(table, ["remove"])
    assert (table.bypass, table.tray) == ([0, 1, 2, 3, 4, 5], [6])


@pytest.mark.parametrize("props", [3, {"undo": -1}, {"remove": 10}, {"shuffle": "1"}])
def test_impossible_props_are_an_invalid_level(props):
    with pytest.raises(InvalidLevel):
        RULES.start(level_of([("a", 0, 0, 0)]) | {"props": props})


def test_each_reward_comes_once_and_a_revive_only_at_a_dead_end():
    table = row("abcdefghijk" * 3, undo=0, remove=0, shuffle=0)
    assert RULES.apply(table, ["revive"]) == [Refused()]
    RULES.apply(table, ["more", "undo"])
    assert RULES.apply(table, ["more", "undo"]) == [Refused()]
    assert (table.props["undo"], table.stars()) == (1, 3)
    pick_all(table, range(7))
    RULES.apply(table, ["revive"])
    assert (table.bypass, table.stars(), RULES.outcome(table)) == ([0, 1, 2], 2, "playing")
    pick_all(table, range(3))
    assert RULES.apply(table, ["revive"]) == [Refused()]
    assert RULES.dump(table)["rewards"] == ["undo", "revive"]


def test_a_face_down_tile_shows_once_it_is_free():
    level = level_of([("a", 0, 0, layer) for layer in range(3)])
    table = RULES.start(level | {"pieces": [p | {"faceDown": True} for p in level["pieces"]]})
    assert [table.is_hidden(tile) for tile in range(3)] == [True, True, False]
    pick_all(table, [2])
    assert [table.is_hidden(tile) for tile in range(3)] == [True, False, False]


@pytest.mark.parametrize(
    "move", [[], ["pick"], ["pick", 3], ["pick", -1], ["pick", "0"], ["hint"], ["more", "x"]]
)
def test_nonsense_is_an_invalid_move(move):
    with pytest.raises(InvalidMove):
        RULES.apply(row("aaa"), move)


@settings(max_examples=150)
@given(st.integers(0, 10**6), st.integers(2, 11))
def test_any_mix_of_picks_and_props_keeps_the_table_true(seed, kinds):
    level, rng = random_level(seed, kinds), Rng.seeded(seed, "moves")
    level["props"] = {"undo": rng.below(6), "remove": rng.below(3), "shuffle": rng.below(3)}
    table, before_picks = RULES.start(level), []
    while RULES.outcome(table) == "playing":
        move, before = rng.choice(RULES.moves(table)), RULES.dump(table)
        assert Refused not in map(type, RULES.apply(table, move))
        now = RULES.dump(table)
        if move == ["undo"]:
            expected = before_picks.pop()
            assert all(now[part] == expected[part] for part in ("board", "kinds", "tray", "bypass"))
        else:
            before_picks = before_picks + [before] if move[0] == "pick" else []
        board = {tile: level["pieces"][tile] for tile in now["board"]}
        uncovered = [t for t in board if not any(covers(p, board[t]) for p in board.values())]
        assert table.pile.free_tiles() == uncovered
        tiles = now["board"] + now["tray"] + now["bypass"]
        assert len(set(tiles)) == len(tiles)
        assert all(count == 3 for count in Counter(table.kinds[tile] for tile in tiles).values())
        assert len(table.tray) <= 7
        assert RULES.dump(RULES.load(level, now)) == now


@settings(max_examples=120)
@given(st.integers(0, 10**6), st.integers(0, 12))
def test_shuffle_leaves_a_winnable_position_unless_seven_singles_fill_the_tray(seed, picks):
    table, rng = RULES.start(random_level(seed, 7)), Rng.seeded(seed, "moves")
    for _ in range(picks + 6):
        moves = [move for move in RULES.moves(table) if move[0] in ("pick", "remove")]
        if moves and table.pile.size > 1:
            RULES.apply(table, rng.choice(moves))
    board = table.pile.tiles()
    kinds = sorted(table.kinds[tile] for tile in board)
    RULES.apply(table, ["shuffle"])
    assert sorted(table.kinds[tile] for tile in board) == kinds
    assert is_winnable(table) == (len({table.kinds[tile] for tile in table.tray}) < 7)
