import csv

import pytest

from minicade.core.text import Text
from minicade.support.csv_files import open_csv, write_csv
from minicade.support.problems import InputError


def read(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_excel_gets_a_byte_order_mark_and_full_rows(tmp_path):
    path = tmp_path / "new" / "rows.csv"
    rows = [["王芳", -1.5, True], ['a,"b"\nc']]
    write_csv(path, [Text("name", "姓名"), "x", "ok"], rows, "zh")
    assert path.read_bytes().decode() == '\ufeff姓名,x,ok\r\n王芳,-1.5,1\r\n"a,""b""\nc",,\r\n'


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", " \n=1", "\tx", "\rx", "＝1", "＠A1"])
def test_text_is_never_a_formula(tmp_path, text):
    write_csv(tmp_path / "rows.csv", [text], [[Text(text, text)]])
    assert read(tmp_path / "rows.csv") == [[f"'{text}"]] * 2


def test_a_name_that_is_not_unicode_is_still_written(tmp_path):
    write_csv(tmp_path / "rows.csv", ["name"], [["a\udcb5b"]])
    assert read(tmp_path / "rows.csv")[1] == ["a?b"]


def test_unfinished_rows_leave_the_old_file_alone(tmp_path):
    path = tmp_path / "rows.csv"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), open_csv(path, ["n"]) as write_row:
        write_row([1])
        raise KeyboardInterrupt
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("link.csv", "overwritten"), ("", "folder"), ("run.gpx/rows.csv", "cannot be written")],
)
def test_a_bad_place_is_refused_before_any_work(tmp_path, name, cause):
    source = tmp_path / "run.gpx"
    source.write_text("track")
    (tmp_path / "link.csv").symlink_to(source)
    with pytest.raises(InputError, match=cause), open_csv(tmp_path / name, [], sources=[source]):
        pytest.fail("the work began")
    assert source.read_text() == "track"
