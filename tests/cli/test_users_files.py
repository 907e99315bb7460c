"""What every command does with a user's files."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from minicade.studio.registry import load_game

ONE_JOB = ("--jobs", 1)
WRITERS = {
    "cat_beijing.png": ("art", "cat", "beijing"),
    "a.json": ("hex", "generate", "--size", 4, "--difficulty", "easy", "-o", "a.json", *ONE_JOB),
    "a.csv": ("pond", "sweep", "--seeds", 1, "--days", 2, "--csv", "a.csv", *ONE_JOB),
    "a.html": ("export", "html", "pond", "-o", "a.html"),
}


@pytest.mark.parametrize("name", WRITERS)
def test_a_users_file_is_kept_beside_the_output(cli, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    Path(name).write_text("mine")
    first, second = cli(*WRITERS[name]), cli(*WRITERS[name])
    assert (first.code, second.code) == (0, 0)
    assert f"kept as {name}.bak" in first.err
    assert [path.read_text() for path in tmp_path.glob("*.bak*")] == ["mine"]
    assert Path(name).read_bytes() != b"mine"


@pytest.mark.skipif(sys.platform != "linux", reason="other disks rewrite such names")
def test_a_level_with_comments_and_a_name_in_gbk_is_played_and_exported(cli, tmp_path):
    level = min((load_game("pond").folder / "content/levels").glob("*.json"))
    content = tmp_path / os.fsdecode("我的".encode("gbk"))
    content.mkdir()
    file = Path(shutil.copy(level, content / os.fsdecode("青岛.json".encode("gbk"))))
    file.write_bytes(b"// mine\n" + file.read_bytes().rstrip(b"}\n") + b",}")
    assert "青岛" in cli("playtest", "pond", "--content", content, "--runs", 1, *ONE_JOB).out
    assert cli("export", "site", "pond", "--content", content, "-o", tmp_path / "site").code == 0
