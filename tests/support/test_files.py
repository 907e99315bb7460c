import pytest

from minicade.support.files import read_json, read_text
from minicade.support.problems import InputError


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16", "utf-16-be", "utf-32"])
def test_text_reads_the_same_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "a").write_text("name: 里斯本\nend\n", encoding, newline="\r\n")
    assert read_text(tmp_path / "a") == "name: 里斯本\nend\n"


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ('{\n"a": "cut', "a:2: error: not valid JSON at column 6: Unterminated string"),
        ("\n" + "[" * 65, "a:2: error: nested more than 64 deep"),
        ("[NaN]", "a number is not finite or is too long"),
        ("[1e999]", "a number is not finite or is too long"),
        (" " * (2 * 1024 * 1024 + 1), "the file is over the limit of 2 MB"),
    ],
    ids=["cut", "deep", "nan", "huge number", "huge file"],
)
def test_bad_json_is_refused_with_its_place_and_cause(tmp_path, text, ending):
    (tmp_path / "a").write_text(text)
    with pytest.raises(InputError) as raised:
        read_json(tmp_path / "a")
    assert str(raised.value).endswith(ending)


def test_brackets_in_strings_do_not_count_as_nesting(tmp_path):
    (tmp_path / "a").write_text('["' + "[" * 100 + '"]')
    assert read_json(tmp_path / "a") == ["[" * 100]


def test_gbk_is_read_however_late_and_little_of_it_there_is(tmp_path):
    text = "x" * 300_000 + "北京烤鸭"
    (tmp_path / "a").write_text(text, "gbk")
    assert read_text(tmp_path / "a") == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0", bytes(50), b"caf\xe9"])
def test_what_is_not_text_is_refused(tmp_path, data):
    (tmp_path / "a").write_bytes(data)
    with pytest.raises(InputError, match="save it as UTF-8"):
        read_text(tmp_path / "a")
