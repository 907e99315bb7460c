"""What every command does with a user's files."""

from pathlib import Path

import pytest

from minicade.export.new_game import STARTER

ONE_JOB = ("--jobs", 1)
WRITERS = {
    "a.csv": ("playtest", STARTER, "--runs", 1, "--csv", "a.csv", *ONE_JOB),
    "a.html": ("export", "html", STARTER, "-o", "a.html"),
}


def assert_keeps_a_users_file(cli, name, command):
    Path(name).write_text("mine")
    first, second = cli(*command), cli(*command)
    assert (first.code, second.code) == (0, 0)
    assert f"kept as {name}.bak" in first.err
    assert [path.read_text() for path in Path().glob("*.bak*")] == ["mine"]
    assert Path(name).read_bytes() != b"mine"


@pytest.mark.parametrize("name", WRITERS)
def test_a_users_file_is_kept_beside_the_output(cli, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    assert_keeps_a_users_file(cli, name, WRITERS[name])
