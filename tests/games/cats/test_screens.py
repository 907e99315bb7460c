"""City Cats' screens and progress, played without a browser."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minicade.core.rng import Rng
from minicade.core.share import encode_share
from minicade.games.cats.game import GAME
from minicade.games.cats.rules import element_ids
from minicade.games.cats.rules.deal import deal_seed, decode
from minicade.games.cats.tools.game_tools import TOOLS
from minicade.games.cats.tutor import tile_to_point_at
from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver
from tests.driving import tap
from tests.games.cats.plans import winning_picks

DAY_MS = 86_400_000


@pytest.fixture(scope="module")
def content():
    return TOOLS.build_content(ContentRequest())


def win(game):
    tap(game, *(f"tile-{tile}" for tile in winning_picks(game.app.run.level)))
    game.wait(1000)


def buttons(game):
    return {node.props["key"] for node in game.reachable() if node.props.get("on")}


def test_six_levels_earn_every_magnet_the_cat_and_the_next_city(content):
    game = tap(Driver(GAME, content), "Asia", "city-tokyo")
    assert "Tokyo, locked" in game.texts()
    tap(game, "Beijing")
    assert {key for key in buttons(game) if key.startswith("level")} == {"level-1"}
    tap(game, "level-1")
    for level in range(1, 7):
        assert f"Beijing · Level {level}" in game.texts()
        win(game)
        assert ("You found Huniu!" in game.texts()) == (level == 6)
        tap(game, "onward")
    assert "Tokyo" in game.texts()
    album = tap(game.reloaded(), "album")
    assert album.texts().count("Who lives here?") == 5
    assert "Fridge magnets 15/15" in tap(album, "cat-beijing").texts()


def test_restarting_moves_on_to_the_next_deal_and_sixteen_cycle(content):
    game = Driver(GAME, content, level="tokyo-2")
    seeds = [tap(game, "restart").app.run.level["seed"] for _ in range(17)]
    assert seeds == [deal_seed("tokyo", 2, attempt) for attempt in [*range(2, 17), 1, 2]]


def test_leaving_a_table_and_coming_back_gives_no_props_back(content):
    game = tap(Driver(GAME, content), "Asia", "Beijing", "level-1", "shuffle", "back")
    game = tap(game.reloaded(), "Asia", "Beijing", "level-1")
    assert "Shuffle, 0 left" in game.texts()


def test_a_friend_gets_the_same_deal_and_no_progress(content):
    game = tap(Driver(GAME, content, level="seoul-4"), "share")
    friend = Driver(GAME, content, code=game.requests[-1]["code"])
    assert friend.app.run.level == game.app.run.level
    win(friend)
    assert friend.app.saves.names("city.") == []


@pytest.mark.parametrize(
    "payload", [5, ["seoul"], ["seoul", "1abc"], ["seoul", None], ["atlantis", ""]]
)
def test_a_share_that_is_no_deal_gets_a_message(content, payload):
    game = Driver(GAME, content, code=encode_share("cats", payload))
    assert (game.app.run, buttons(game)) == (None, {"ok"})


def test_the_daily_is_the_commands_deal_and_wins_make_a_streak(content, cli):
    game = Driver(GAME, content)
    for _ in range(2):
        game = tap(game.reloaded(now=game.now + DAY_MS), "daily", "play")
        printed = cli("cats", "deal", "--daily", game.app.today, "--json").json
        assert game.app.run.level["pieces"] == printed["pieces"]
        win(game)
    assert "Days in a row: 2" in tap(game, "onward").texts()
    assert "Days in a row: 0" in tap(game.reloaded(now=game.now + 2 * DAY_MS), "daily").texts()


@settings(max_examples=15)
@given(seed=st.integers(0, 10**6))
def test_after_any_picks_and_props_the_screen_shows_the_table(content, seed):
    """No stale face after Shuffle, no wrong covering after Undo, no dead button after Remove."""
    game, rng = Driver(GAME, content, level="bangkok-6"), Rng.seeded(seed)
    run = game.app.run
    files = {each["id"]: each["file"] for each in content.packages["bangkok"].data["elements"]}
    while run.outcome == "playing":
        table, moves = run.state, GAME.rules.moves(run.state)
        tiles = {n.props["key"]: n for n in game.reachable() if "tile-" in n.props.get("key", "")}
        for tile in table.pile.tiles() + table.tray + table.bypass:
            [face] = [n for n in tiles[f"tile-{tile}"].walk() if n.props["kind"] == "image"]
            assert face.props["file"] == files[element_ids(run.level)[table.kinds[tile]]]
        free = {f"tile-{tile}" for tile in table.pile.free_tiles() + table.bypass}
        props = {move[0] for move in moves if move[0] != "pick"}
        assert buttons(game) == free | props | {"back", "settings", "restart", "share"}
        move = rng.choice(moves)
        game.tap(f"tile-{move[1]}" if move[0] == "pick" else move[0])
        assert run.log[-1] == move


def test_following_the_tutors_paw_makes_two_matches_on_every_first_level(content):
    for package in content.packages.values():
        for code in package.data["levels"][0]:
            ids = [element["id"] for element in package.data["elements"]]
            table = GAME.rules.start(decode(code, ids))
            while table.tiles_left() > len(table.kinds) - 6:
                tile = tile_to_point_at(table)
                assert table.can_pick(tile)
                GAME.rules.apply(table, ["pick", tile])
