import json

from minicade.studio.levels.file import read_level_file
from tests.driving import says, tap
from tests.starter import starter

CROSS = ("light-1", "light-3", "light-5", "light-7")


def editor():
    return tap(starter(), "editor")


def lit(game):
    return game.app.screen.draft["lit"]


def test_undo_survives_test_play_and_a_reload():
    game = tap(editor(), *CROSS)
    assert says(game, "Fewest moves: 1")
    game = tap(game, "test", "light-0", "back").reloaded()
    assert lit(tap(game, "editor", "undo", "undo")) == [1, 3, 4]


def test_undo_keeps_fifty_steps():
    game = tap(editor(), *["light-4"] * 60)
    assert len(game.app.saves.names("undo.")) == 50


def test_drafts_are_named_kept_apart_and_deleted_only_when_asked():
    game = tap(editor(), "light-0", "drafts", "rename")
    game.answer("<b>角</b>")
    assert lit(tap(game, "new")) == [4]
    assert lit(tap(game, "drafts", "draft-0")) == [0, 4] and says(game, "<b>角</b>")
    tap(game, "drafts", "delete-draft-0", "cancel")
    assert len(game.app.screen.drafts.records()) == 2
    assert lit(tap(game, "delete-draft-0", "confirm", "close")) == [4]


def test_a_saved_file_is_a_level_file_and_opens_as_a_new_draft(tmp_path):
    game = tap(editor(), *CROSS, "drafts", "save")
    (tmp_path / "mine.json").write_text(text := game.requests[-1]["text"])
    assert read_level_file(tmp_path / "mine.json").par == 1
    other = tap(editor(), "drafts", "open")
    other.answer({"name": "mine.json", "text": text})
    assert lit(other) == [1, 3, 4, 5, 7] and says(other, "mine")
    assert len(other.app.screen.drafts.records()) == 2


def test_a_file_that_is_no_level_changes_nothing():
    game = tap(editor(), "drafts", "open")
    game.answer({"name": "big.json", "text": json.dumps({"size": 9, "lit": []})})
    assert says(game, "big.json cannot be opened: a board is 2 to 5 cells wide")
    assert len(game.app.screen.drafts.records()) == 1


def test_a_level_that_cannot_be_played_cannot_be_shared():
    game = tap(editor(), "light-4")
    assert says(game, "won before the first move")
    keys = [node.props.get("key") for node in game.reachable() if node.props.get("disabled")]
    assert keys == ["test", "share"]
