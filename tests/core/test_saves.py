import json

import pytest

from tests.driving import says
from tests.starter import GAME, lights

SET_ASIDE = "It has been set aside"


def won_level_one():
    game = lights(level="1")
    game.tap("light-4")
    return game


def long_game(moves):
    game = lights(level="5")
    game.app.run.state.moves_left = 10_000
    game.app.run.checkpoint()
    for _ in range(moves):
        game.tap("light-0")
    return game


def test_a_game_in_progress_resumes_with_its_whole_log():
    game = long_game(150)
    game.tap("undo")
    run = game.reloaded().app.run
    assert (run.log, run.state) == (game.app.run.log, game.app.run.state)


def test_a_late_move_writes_only_the_snapshot_and_the_last_chunk():
    game = long_game(200)
    before = dict(game.records)
    game.tap("light-1")
    changed = {name for name in game.records if game.records[name] != before.get(name)}
    assert changed == {"run.state", "run.log.3"}


def test_the_first_save_format_keeps_opening():
    assert lights({"won.1": "1:1:fdfc4c8d:true"}).app.saves.get("won.1") is True


@pytest.mark.parametrize(
    "spoil",
    [
        lambda record: record[:-1],
        lambda record: "",
        lambda record: "2" + record[1:],
        lambda record: record.replace("1:1:", "1:2:"),
    ],
    ids=["cut short", "empty", "newer format", "newer game"],
)
def test_a_damaged_or_newer_record_is_set_aside_and_never_overwritten(spoil):
    spoiled = spoil(won_level_one().records["won.1"])
    game = lights({"won.1": spoiled})
    assert says(game, SET_ASIDE)
    game.tap("ok")
    game.tap("level-1")
    game.tap("light-4")
    assert [text for name, text in game.records.items() if name.startswith("aside.")] == [spoiled]
    assert not says(game.reloaded(), SET_ASIDE)


def test_a_run_with_a_missing_chunk_is_set_aside_and_progress_stays():
    records = won_level_one().records | long_game(70).records
    del records["run.log.0"]
    game = lights(records)
    assert says(game, SET_ASIDE)
    assert game.app.run is None
    assert game.app.saves.get("won.1") is True


def test_an_older_record_is_migrated():
    class Newer(type(GAME)):
        save_version = 2

        def migrate(self, name, value, version):
            return {"won": value, "from": version} if name == "won.1" else value

    saves = lights(won_level_one().records, Newer()).app.saves
    assert saves.get("won.1") == {"won": True, "from": 1}


def import_save(game, text):
    game.tap("settings")
    game.tap("import")
    game.answer({"name": "save.json", "text": text})


def test_a_save_exports_and_imports():
    game = won_level_one()
    game.tap("continue")
    game.tap("settings")
    game.tap("export")
    other = lights(level="2")
    import_save(other, game.requests[-1]["text"])
    other.tap("confirm")
    assert other.records == game.records


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[" * 100_000,
        json.dumps({"format": "minicade-save", "version": 1, "game": "other", "records": {}}),
        json.dumps({"format": "minicade-save", "version": 2, "game": "my_game", "records": {}}),
        json.dumps(
            {"format": "minicade-save", "version": 1, "game": "my_game", "records": {"a": 1}}
        ),
    ],
    ids=["empty", "deep", "other game", "newer", "damaged"],
)
def test_a_bad_save_file_changes_nothing(text):
    game = lights(won_level_one().records)
    before = dict(game.records)
    import_save(game, text)
    assert says(game, "save")
    game.tap("ok")
    assert game.records == before
