import os
import sys
import unicodedata

import pytest

from minicade.support.files import read_text
from minicade.support.names import readable, readable_json
from minicade.support.problems import InputError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other disks rewrite such names")


def in_gbk(name):
    return os.fsdecode(name.encode("gbk"))


@pytest.mark.parametrize("stored", [in_gbk, lambda name: unicodedata.normalize("NFD", name)])
def test_a_file_is_found_however_its_name_is_stored(tmp_path, stored):
    (tmp_path / stored("café")).mkdir()
    (tmp_path / stored("café/青岛é.txt")).write_text("found")
    assert read_text(tmp_path / "café/青岛é.txt") == "found"
    with pytest.raises(InputError, match="no such file"):
        read_text(tmp_path / "café/青岛e.txt")


def test_only_the_parts_in_gbk_are_decoded():
    assert readable(f"/关卡/{in_gbk('第一关')}.json") == "/关卡/第一关.json"


def test_names_are_decoded_at_any_depth_of_a_games_data():
    name = in_gbk("青岛")
    assert readable_json({name: [{"id": name}, 1, "猫"]}) == {"青岛": [{"id": "青岛"}, 1, "猫"]}
