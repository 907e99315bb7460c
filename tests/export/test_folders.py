import json

import pytest

from minicade.export.folders import LISTING, write_folder
from minicade.support.file_watch import watching_files
from minicade.support.files import read_bytes
from minicade.support.problems import InputError


def names(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")} - {LISTING}


def test_a_second_export_removes_only_what_the_first_wrote(tmp_path):
    write_folder(tmp_path, {"a.js": b"1", "old/b.js": b"2", "mixed/c.js": b"3"})
    (tmp_path / "mixed/mine.txt").write_text("mine")
    write_folder(tmp_path, {"a.js": b"4"})
    assert names(tmp_path) == {"a.js", "mixed", "mixed/mine.txt"}
    assert (tmp_path / "a.js").read_bytes() == b"4"


def test_a_users_file_is_never_replaced(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(InputError, match=r"index\.html"):
        write_folder(tmp_path, {"a.js": b"1", "index.html": b"2"})
    assert names(tmp_path) == {"index.html"}
    assert (tmp_path / "index.html").read_text() == "mine"


def test_an_edited_listing_cannot_reach_outside_the_folder(tmp_path):
    (tmp_path / "precious.txt").write_text("keep")
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / LISTING).write_text(
        json.dumps({"version": 1, "files": ["../precious.txt"]})
    )
    write_folder(tmp_path / "out", {"a.js": b"1"})
    assert (tmp_path / "precious.txt").exists()


def test_the_next_export_clears_up_after_a_killed_one(tmp_path):
    write_folder(tmp_path, {"a.js": b"1", "old/b.js": b"2"})
    for place in (tmp_path, tmp_path / "old"):
        (place / f".{'0' * 32}.tmp").write_text("half")
    (tmp_path / ".mine.tmp").write_text("mine")
    write_folder(tmp_path, {"a.js": b"3"})
    assert names(tmp_path) == {"a.js", ".mine.tmp"}


@pytest.mark.parametrize("files", [{"icon.png": b"2"}, {}], ids=["replaced", "removed"])
def test_an_exported_file_that_has_become_an_input_stays(tmp_path, files):
    write_folder(tmp_path, {"icon.png": b"1"})
    with watching_files(print), pytest.raises(InputError, match="a source file"):
        read_bytes(tmp_path / "icon.png", 10)
        write_folder(tmp_path, files)
    assert (tmp_path / "icon.png").read_bytes() == b"1"
