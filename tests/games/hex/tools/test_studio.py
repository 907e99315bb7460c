import json

from minicade.games.hex.tools.folder import load_levels
from minicade.games.hex.tools.levels import built_in_levels
from tests.studio_server.client import studio_in
from tests.studio_server.levels import arrange, assert_generated_levels_move_and_drop, own


def test_generated_levels_move_and_drop(tmp_path):
    with studio_in(tmp_path) as studio:
        assert_generated_levels_move_and_drop(studio, "hex")


def test_each_level_of_a_list_moves_alone_and_new_ones_come_last(tmp_path):
    first, second, third = (level.to_json() for level in built_in_levels()[:3])
    (tmp_path / "pack.json").write_text(json.dumps([first, second]))
    with studio_in(tmp_path) as studio:
        studio.do("start", game="hex")
        assert studio.do("add-level", text=json.dumps(third)) == "new-001.json"
        assert "same one" in studio.refusal("add-level", text=json.dumps(third))
        assert list(own(studio)) == ["pack#1", "pack#2", "new-001"]
        arrange(studio, ["new-001", "gone"], ["pack#1"])
    levels, [warning] = load_levels(tmp_path)
    assert [level.to_json()["tiles"] for level in levels] == [third["tiles"], second["tiles"]]
    assert '"gone"' in warning.describe()
