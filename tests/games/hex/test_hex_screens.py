import json

import pytest

from minicade.core.share import decode_share
from minicade.games.hex import review
from minicade.games.hex.game import GAME
from minicade.games.hex.tools.game_tools import TOOLS
from minicade.games.hex.tools.levels import built_in_levels
from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver
from tests.driving import says
from tests.games.hex.boards import RING, STEPS, level

LEVELS = built_in_levels()


@pytest.fixture(scope="module")
def content():
    return TOOLS.build_content(ContentRequest())


@pytest.fixture
def game(content):
    return Driver(GAME, content)


def tap(game, *names):
    for name in names:
        game.tap(f"tile-{name}" if isinstance(name, int) else name)
    game.wait(1000)


def open_in_editor(game, data):
    tap(game, "editor", "share", "open")
    game.answer({"name": "level.json", "text": json.dumps(data)})


def test_a_win_opens_two_levels_and_the_best_stars_are_kept(game):
    assert says(game, "Level 2, locked")
    tap(game, "play", *LEVELS[0].solution)
    tap(game, "again", "hint", *LEVELS[0].solution)
    assert says(game, "2 of 3 stars")
    game = game.reloaded()
    assert says(game, "Level 1, 3 of 3 stars") and says(game, "Level 4, locked")
    assert game.find("level-3")


def test_a_game_in_progress_survives_a_reload_and_a_visit_to_the_levels(game):
    tap(game, "play", LEVELS[0].solution[0], "back", "play")
    game = game.reloaded()
    assert says(game, "Moves left: 7")
    tap(game, "undo")
    assert says(game, "Moves left: 8")


def test_a_saved_game_gives_way_to_a_designers_new_levels(content, tmp_path):
    (tmp_path / "ring.json").write_text(json.dumps(RING))
    own = TOOLS.build_content(ContentRequest(tmp_path))
    for level_id, words in (("1", "Par 4"), ("2", "0 of 3 stars")):
        records = Driver(GAME, content, level=level_id).records
        assert says(Driver(GAME, own, records), words)


def test_the_daily_follows_the_date(game):
    tap(game, "daily")
    today = game.app.run.level
    tap(game, *game.app.run.notes[3])
    tap(game, "next")
    assert says(game, "Daily ✓")
    tomorrow = game.reloaded(now=game.now + 86_400_000)
    assert not says(tomorrow, "Daily ✓")
    tap(tomorrow, "daily")
    assert tomorrow.app.run.level != today


def test_holding_previews_and_turning_costs_no_move(content):
    game = Driver(GAME, content, level="12")
    tile, label = game.find("tile-0"), game.find("tile-0").props["label"]
    for event, shown in (("hold", True), ("release", False)):
        game.input(tile, event)
        assert any(node.props.get("key") == "preview" for node in game.reachable()) == shown
    x, y = tile.props["x"], tile.props["y"]
    tap(game, "turn-right")
    turned = game.find("tile-0").props
    assert turned["label"] != label and "rotate" not in turned
    assert (turned["x"], turned["y"]) == pytest.approx(
        (x / 2 - y * 0.866, x * 0.866 + y / 2), abs=0.1
    )
    tap(game, "turn-left")
    assert game.find("tile-0").props["label"] == label and game.app.run.log == []


def test_a_jam_is_announced_and_the_hint_counts_the_undos_down(game):
    open_in_editor(game, level([(0, 1, 0), (0, -1, 2), (2, -1, 4), (-2, 2, 3)]))
    tap(game, "test", 0, 0, 0, 0, 0, 0, 0, 0, "hint")
    assert says(game, "There is no win from here. Undo 2 moves.")
    tap(game, "undo")
    assert says(game, "Undo 1 move.")
    tap(game, "back", "back")
    open_in_editor(game, level([(0, 2, 0), (0, -2, 3)]))
    tap(game, "test", 0)
    assert says(game, "Nothing can move")


def test_editor_tools_undo_and_the_saved_file_is_content(game, tmp_path):
    tap(game, "editor", "option-1", "cell-0,2", "cell-3,0", "tool-arrow", "cell-3,0")
    tap(game, "tool-curve", "option-2", "cell-0,0", "cell-0,0")
    tap(game, "tool-hexagon", "option-2", "cell-0,1", "option-1", "cell-0,-1")
    tap(game, "tool-eraser", "cell-3,0", "cell-3,0", "undo", "undo")
    game = game.reloaded()
    tap(game, "editor")
    for words in ("Par 3", "Left bend for rose tiles at 0, 0", "3, 0: rose, pointing up right"):
        assert says(game, words)
    tap(game, "share", "save")
    (tmp_path / game.requests[-1]["name"]).write_text(game.requests[-1]["text"])
    own = TOOLS.build_content(ContentRequest(tmp_path))
    assert not own.warnings
    player = Driver(GAME, own)
    tap(player, "play", 0, 0, 1)
    assert says(player, "Perfect!")


def test_the_editor_says_what_is_wrong_and_will_not_share_it(game):
    tap(game, "editor", "cell-0,-2", "tool-eraser", "cell-0,0")
    assert says(game, "the board has a hole at (0, 0)")
    tap(game, "share")
    with pytest.raises(LookupError):
        game.tap("send")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{", "not a level file"),
        ("[" * 100_000, "not a level file"),
        (json.dumps(level([(0, -1, 2)], dict.fromkeys(STEPS, "right"))), "circle for ever"),
    ],
    ids=["broken", "nested", "circling"],
)
def test_a_bad_file_gets_a_plain_message(game, text, words):
    tap(game, "editor", "share", "open")
    game.answer({"name": "x.json", "text": text})
    assert says(game, words)


def test_past_its_budget_the_editor_shows_the_authors_best(game, content, monkeypatch):
    monkeypatch.setattr(review, "BUDGET", 1)
    open_in_editor(game, RING)
    assert says(game, "Too tangled to solve here")
    tap(game, "test", 0, 0, 2, 1, 0)
    tap(game, "next")
    assert says(game, "Author's best 5 (par is not proved)")
    tap(game, "share", "send")
    code = game.requests[-1]["code"]
    assert decode_share("hex", code)["proved"] is False
    assert says(Driver(GAME, content, code=code), "Author's best 5")
