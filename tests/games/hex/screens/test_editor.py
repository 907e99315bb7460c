import pytest

from minicade.core.share import decode_share
from minicade.games.hex.game import GAME
from minicade.games.hex.screens.editor import review
from minicade.games.hex.tools.game_tools import TOOLS
from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver
from tests.driving import says
from tests.games.hex.boards import RING, STEPS, level
from tests.games.hex.screens.playing import in_editor, launch, shown, tap


def test_tools_undo_and_the_saved_file_is_content(tmp_path):
    game = tap(launch(), "editor", "option-1", "cell-0,2", "cell-3,0", "tool-arrow", "cell-3,0")
    tap(game, "tool-curve", "option-2", "cell-0,0", "cell-0,0")
    tap(game, "tool-hexagon", "option-2", "cell-0,1", "option-1", "cell-0,-1")
    tap(game, "tool-eraser", "cell-3,0", "cell-3,0", "undo", "test", "back")
    game = tap(game.reloaded(), "editor", "undo")
    for words in ("Par 3", "Left bend for rose tiles at 0, 0", "3, 0: rose, pointing up right"):
        assert says(game, words)
    tap(game, "drafts", "save")
    (tmp_path / game.requests[-1]["name"]).write_text(game.requests[-1]["text"])
    own = TOOLS.build_content(ContentRequest(tmp_path))
    assert not own.warnings
    assert says(tap(Driver(GAME, own), "play", 0, 0, 1), "Perfect!")


def test_a_fault_is_marked_on_its_cell_and_not_given_as_coordinates():
    holed = tap(launch(), "editor", "cell-0,-2", "tool-eraser", "cell-1,0")
    circling = in_editor(level([(0, -1, 2)], dict.fromkeys(STEPS, "right")))
    for game, cell, words in ((holed, "1,0", "marked hole"), (circling, "0,-1", "marked tile")):
        (mark,), (caption,) = shown(game, "fault"), shown(game, "caption")
        assert all(mark.props[axis] == game.find("cell-" + cell).props[axis] for axis in "xy")
        assert words in caption.props["text"] and "0" not in caption.props["text"]
        with pytest.raises(LookupError):
            game.tap("share")


def test_a_tile_shows_the_stop_under_it_in_the_editor_and_in_play():
    game = tap(launch(), "editor", "cell-0,0")
    assert not shown(game, "under")
    tap(game, "tool-hexagon", "option-2", "cell-0,0")
    for _ in range(2):
        assert shown(game, "under") and says(game, "pointing up; Stop")
        tap(game, "test" if shown(game, "test") else "back")


@pytest.mark.parametrize(
    ("data", "words"),
    [("{", "no level"), ("[" * 100_000, "no level"), (level([(5, 5, 0)]), "off the board")],
    ids=["broken", "nested", "no ground"],
)
def test_a_bad_file_gets_a_plain_message(data, words):
    assert says(in_editor(data), words)


def test_past_its_budget_each_draft_keeps_its_authors_best(monkeypatch):
    monkeypatch.setattr(review, "BUDGET", 1)
    game = in_editor(RING)
    assert says(game, "Too tangled to solve here")
    tap(tap(game, "test", 0, 0, 2, 1, 0), "next")
    review.record_best(game.app, "another board", [0])
    game = tap(game.reloaded(), "editor", "share")
    assert says(game, "Author's best 5 (par is not proved)")
    code = game.requests[-1]["code"]
    assert decode_share("hex", code)["proved"] is False
    assert says(launch(code=code), "Author's best 5")
