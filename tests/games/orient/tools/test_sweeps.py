import csv
from contextlib import contextmanager

import pytest

from tests.games.orient import sweeps
from tests.games.orient.tools import files


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setenv("MINICADE_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)


def rows_in(folder):
    return list(csv.DictReader((folder / "rows.csv").read_text("utf-8-sig").splitlines()))


@contextmanager
def stopping_bar(title):
    def advance(done, total):
        if done == 2:
            raise KeyboardInterrupt

    yield advance


def test_a_replaced_track_is_scored_again(cli, tmp_path, monkeypatch):
    command = [*sweeps.score(tmp_path).split(), "--csv", "rows.csv"]
    with monkeypatch.context() as patch:
        patch.setattr("minicade.studio.command.runner.progress_bar", stopping_bar)
        assert cli(*command).code == 130
    files.write(tmp_path / "missed.tcx", files.tcx(files.GOOD_RUN[1:]))
    assert "Resumed" not in cli(*command).err
    statuses = {row["name"]: row["status"] for row in rows_in(tmp_path)}
    assert statuses == {"'=王芳": "OK", "missed": "OK", "quit": "DidNotFinish"}


def test_a_simulations_rows_add_up_to_its_totals(cli, tmp_path):
    options = ["--jobs", 1, "--json", "--csv", "rows.csv"]
    narrow = cli(*sweeps.simulate(tmp_path).split(), *options).json["radii"][0]
    rows = [row for row in rows_in(tmp_path) if float(row["radius_m"]) == 5]
    assert sum(int(row["missed"]) for row in rows) == narrow["missed"] > 0
