"""What the table shows, says and plays."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minicade.core.replay import replay
from minicade.core.rng import Rng
from minicade.core.share import encode_share
from minicade.games.cats.game import GAME
from minicade.games.cats.rules import element_ids
from minicade.games.cats.rules.advice import helps
from minicade.games.cats.rules.deal import decode, encode
from minicade.games.cats.rules.lessons import tile_to_point_at
from minicade.games.cats.rules.table import PROPS
from minicade.games.cats.screens.look import TILE
from minicade.games.cats.screens.table_layout import TableLayout
from minicade.studio.driver import Driver
from tests.driving import says, tap
from tests.games.cats.plans import buttons, win
from tests.tour import built_in

IDS = [f"beijing_{number:02}" for number in range(1, 16)]


def at(level, **launch):
    return Driver(GAME, built_in("cats"), level=level, **launch)


def towers(*columns, services=None, **props):
    """A game on towers of lettered tiles, each listed from its top. Tiles count in that order."""
    pieces = [
        {"elementId": IDS[ord(kind) - ord("a")], "x": 30 + 60 * x, "y": 30, "layer": 40 - depth}
        for x, column in enumerate(columns)
        for depth, kind in enumerate(column)
    ]
    level = {"seed": 1, "tile": {"width": 60, "height": 60}, "pieces": pieces, "props": props}
    code = encode_share("cats", ["beijing", encode(level, IDS)])
    return Driver(GAME, built_in("cats"), code=code, services=services or {})


def pick(game, *tiles):
    return tap(game, *(f"tile-{tile}" for tile in tiles))


def sounds(game, name):
    return [each for each in game.effects if each["kind"] == "sound" and each["name"] == name]


def test_play_opens_a_lesson_with_a_free_triple_and_then_the_first_level():
    game = tap(Driver(GAME, built_in("cats")), "play")
    table = game.app.run.state
    assert [table.kinds[tile] for tile in table.pile.free_tiles()] == [0, 0, 0]
    assert says(game, "three alike clear")
    assert "pointer" in [node.props.get("key") for node in game.reachable()]
    assert "Beijing · Level 1" in tap(win(game), "onward").texts()
    assert not says(game, "three alike clear")
    assert "Beijing · Level 1" in tap(game, "back", "back", "back", "play").texts()


def test_following_the_pointer_makes_two_matches_on_every_first_level():
    package = built_in("cats").packages["beijing"]
    for code in package.data["levels"][0]:
        table = GAME.rules.start(decode(code, IDS))
        while table.tiles_left() > 12:
            tile = tile_to_point_at(table)
            assert table.can_pick(tile)
            GAME.rules.apply(table, ["pick", tile])


def test_quick_triples_rise_in_pitch_and_sparkle_and_a_pause_ends_the_chain():
    game = pick(towers("aaabbbcccdddeee"), *range(9))
    game.wait(5000)
    pick(game, 9, 10, 11)
    first, second, third, later = [sound.get("pitch", 1) for sound in sounds(game, "match")]
    sparks = [effect["count"] for effect in game.effects if effect["kind"] == "particles"]
    assert first < second < third and later == first
    assert sparks[0] < sparks[1] < sparks[2]


def test_the_tray_warns_at_six():
    game = pick(towers("aabbcdabccdd"), *range(5))
    assert (sounds(game, "warn"), says(game, "ne slot left")) == ([], False)
    pick(game, 5)
    assert (len(sounds(game, "warn")), says(game, "ne slot left")) == (1, True)


def test_each_prop_is_explained_when_it_would_help_until_it_is_used():
    game = pick(towers("aabbccddabcd"), *range(6))
    assert says(game, "One slot left. Undo takes")
    pick(tap(game, "undo"), 5)
    assert says(game, "One slot left. Remove sets") and not says(game, "Undo takes")
    assert says(pick(game, 6), "Stuck! Remove sets")
    assert says(pick(tap(game, "remove"), 0, 1, 2), "Stuck! Shuffle deals")


def test_shuffle_is_not_offered_to_seven_different_tiles():
    game = pick(towers("abcdefg" * 3), *range(7))
    assert {"undo", "remove"} <= buttons(game) and "shuffle" not in buttons(game)
    assert "shuffle" in buttons(tap(game, "remove"))


def test_a_shuffle_that_cannot_help_does_not_keep_the_game_open():
    game = pick(towers("abcdefg" * 3, undo=0, remove=0), *range(7))
    game.wait(1000)
    assert "The tray is full" in game.texts()
    run = game.app.run
    assert replay(GAME.rules, run.level, [*run.log, ["shuffle"]]).props["shuffle"] == 0


@settings(max_examples=6)
@given(seed=st.integers(0, 10**6))
def test_after_any_picks_and_props_the_screen_shows_the_table(seed):
    """No stale face after Shuffle, no wrong covering after Undo, no face on a face-down tile."""
    game, rng = at("bangkok-4"), Rng.seeded(seed)
    run, elements = game.app.run, game.content.packages["bangkok"].data["elements"]
    files = {each["id"]: each["file"] for each in elements}
    while game.app.screen.outcome() == "playing":
        table = run.state
        tiles = {n.props["key"]: n for n in game.reachable() if "tile-" in n.props.get("key", "")}
        for tile in table.pile.tiles() + table.tray + table.bypass:
            faces = [n.props["file"] for n in tiles[f"tile-{tile}"].walk() if "file" in n.props]
            face = files[element_ids(run.level)[table.kinds[tile]]]
            assert faces == ([] if table.is_hidden(tile) else [face])
        free = {f"tile-{tile}" for tile in table.pile.free_tiles() + table.bypass}
        props = [prop for prop in PROPS if helps(table, prop)]
        assert buttons(game) == free | {*props, "back", "settings", "restart", "share"}
        move = rng.choice([["pick", tile] for tile in table.pickable()] + [[p] for p in props])
        game.tap(f"tile-{move[1]}" if move[0] == "pick" else move[0])
        assert run.log[-1] == move


def test_every_built_in_tile_is_44_pixels_wide_on_a_short_phone():
    game = at("istanbul-7", viewport=[390, 664])
    width, height, _, _ = game.app.screen._board._room
    for package in game.content.packages.values():
        ids = [element["id"] for element in package.data["elements"]]
        for code in [code for codes in package.data["levels"] for code in codes]:
            layout = TableLayout(decode(code, ids), width, height, sideways=False, shelf=True)
            assert layout.board[0][2] * TILE * game.app.stage.scale >= 44


@pytest.mark.parametrize("sideways", [False, True])
def test_the_pile_the_shelf_and_the_tray_keep_apart_and_within_their_room(sideways):
    layout = TableLayout(at("istanbul-7").app.run.level, 400, 410, sideways, shelf=True)
    rows = [
        layout.board,
        [layout.shelf(n, 9) for n in range(9)],
        [layout.tray(n) for n in range(7)],
    ]
    axis, edges = int(not sideways), []
    for spots in [rows[1], rows[2], rows[0]] if sideways else rows:
        assert all(x + 30 * size <= 200 and abs(y) + 30 * size <= 205 for x, y, size in spots)
        edges += [min(s[axis] - 30 * s[2] for s in spots), max(s[axis] + 30 * s[2] for s in spots)]
    assert edges == sorted(edges)
