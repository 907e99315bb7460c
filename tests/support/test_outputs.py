import os
import subprocess
import sys

import pytest

from minicade.support.csv_files import write_csv
from minicade.support.file_watch import watching_files
from minicade.support.files import read_text
from minicade.support.outputs import write_atomically, write_output, write_outputs
from minicade.support.problems import InputError


def contents(folder):
    return {path.name: path.read_text("utf-8-sig") for path in folder.iterdir()}


def test_a_users_file_is_kept_and_no_backup_is_replaced(tmp_path):
    file, told = tmp_path / "a.txt", []
    with watching_files(told.append):
        for number in (1, 2, 3):
            file.write_text(f"mine {number}")
            write_output(file, "made")
    assert contents(tmp_path) == {
        "a.txt": "made",
        "a.txt.bak": "mine 1",
        "a.txt.bak.2": "mine 2",
        "a.txt.bak.3": "mine 3",
    }
    assert [problem.severity for problem in told] == ["warning"] * 3
    assert "a.txt.bak.2" in told[1].describe("en") and "a.txt.bak.2" in told[1].describe("zh")


def test_an_unchanged_output_is_replaced_with_no_backup(tmp_path):
    (tmp_path / "a").write_text("first")
    for text in ("first", "second", "third"):
        write_output(tmp_path / "a", text)
    assert contents(tmp_path) == {"a": "third"}


def test_a_program_hears_of_the_backup_of_a_csv(tmp_path, caplog):
    (tmp_path / "a.csv").write_text("mine")
    for heading in ("x", "y"):
        write_csv(tmp_path / "a.csv", [heading], [])
    assert contents(tmp_path) == {"a.csv": "y\n", "a.csv.bak": "mine"}
    assert "a.csv.bak" in caplog.text


def test_without_a_cache_nothing_is_lost(tmp_path, monkeypatch):
    monkeypatch.setenv("MINICADE_CACHE", os.devnull)
    for text in ("first", "second"):
        write_output(tmp_path / "a", text)
    assert contents(tmp_path) == {"a": "second", "a.bak": "first"}


def test_what_a_command_has_read_is_not_replaced_under_any_name(tmp_path):
    (tmp_path / "a").write_text("mine")
    (tmp_path / "link").symlink_to(tmp_path / "a")
    with watching_files(print), pytest.raises(InputError, match="a source file"):
        read_text(tmp_path / "link")
        write_outputs({tmp_path / "b": b"made", tmp_path / "a": b"made"})
    assert contents(tmp_path) == {"a": "mine", "link": "mine"}


def test_the_next_write_clears_up_after_a_killed_one(tmp_path):
    script = (
        "import os, pathlib, sys; from minicade.support.outputs import write_output\n"
        "pathlib.Path.replace = lambda *_: os._exit(9)\n"
        "write_output(pathlib.Path(sys.argv[1]), 'half')"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path / "a"])
    write_output(tmp_path / "b", "another command's")
    assert sorted(contents(tmp_path).values()) == ["another command's", "half"]
    write_output(tmp_path / "a", "whole")
    assert contents(tmp_path) == {"a": "whole", "b": "another command's"}


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    for write in (write_atomically, write_output):
        with pytest.raises(InputError, match="cannot be written"):
            write(tmp_path / "taken", "text")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]
