"""The tests that each game's folder runs over its own fixtures."""

import pytest

from minicade.core.replay import replay
from minicade.studio.replays import replay_file
from tests.released.stored import (
    FOLDER,
    as_released,
    assert_keeps,
    is_noticed,
    open_game,
    read,
    routes,
    value_of,
)


def progress_in(records):
    return {name: record for name, record in records.items() if not name.startswith("run.")}


def assert_whole(driver, records):
    assert [name for name in driver.records if name.startswith("aside.")] == []
    for name, record in progress_in(records).items():
        assert_keeps(driver.app.saves.get(name), value_of(record))


class StoredGame:
    game: str
    shown: tuple[str, ...]  # how the names begin of the records that a player can see

    @pytest.fixture(autouse=True)
    def _fixtures(self):
        self.folder = FOLDER / self.game / "fixtures"
        self.expected = read(self.folder / "expected.json")

    def open(self, records=None, **launch):
        return open_game(self.game, records, now=self.expected["now"], **launch)

    def test_a_game_in_progress_goes_on_where_it_was(self):
        records, expected = read(self.folder / "mid-game.json"), self.expected
        first = self.open(records)
        for driver in (first, first.reloaded(now=expected["now"])):
            assert_whole(driver, records)
            run, rules = driver.app.run, driver.game.rules
            assert run.outcome == "playing"
            assert run.log[: len(expected["moves"])] == expected["moves"]  # resuming may add one
            assert_keeps(run.level, expected["level"])
            assert_keeps(rules.dump(replay(rules, run.level, expected["moves"])), expected["state"])
            assert rules.dump(run.state) == rules.dump(replay(rules, run.level, run.log))

    def test_progress_and_settings_are_kept(self):
        records = read(self.folder / "progress.json")
        first = self.open(records)
        for driver in (first, first.reloaded()):
            assert_whole(driver, records)
            assert any("一" <= letter <= "鿿" for letter in "".join(driver.texts()))

    def test_progress_shows_on_the_screens(self):
        records = progress_in(read(self.folder / "progress.json"))
        for start in self.shown:
            record = next(name for name in records if name.startswith(start))
            assert is_noticed(self.game, records, record), f"nothing shows {record}"

    def test_a_save_file_is_imported_whole(self):
        file = self.folder / "save-file.json"
        driver = next(
            driver
            for _, driver in routes(self._settings)
            if [request for request in driver.requests if request["kind"] == "pick_file"]
        )
        driver.answer({"name": file.name, "text": file.read_text(encoding="utf-8")})
        driver.tap("Replace")
        assert_whole(driver.reloaded(), read(file)["records"])

    def _settings(self):
        driver = self.open()
        driver.tap("Settings")
        return driver

    def test_a_replay_ends_in_the_same_state(self):
        file = self.folder / "replay.json"
        ended = replay_file(file)
        assert (ended.game, ended.moves) == (self.game, len(read(file)["moves"]))
        assert ended.outcome == self.expected["replayOutcome"]
        assert_keeps(ended.state, self.expected["replayState"])

    def test_a_share_code_leads_to_the_same_level(self):
        code = (self.folder / "share-code.txt").read_text(encoding="utf-8").strip()
        level = self.expected["sharedLevel"]
        # A game may show the level's card before it starts.
        runs = (driver.app.run for _, driver in routes(lambda: self.open(code=code)))
        assert any(run and as_released(run.level, level) == level for run in runs)
