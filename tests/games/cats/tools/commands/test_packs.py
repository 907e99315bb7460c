import pytest

from minicade.core.text import Text
from minicade.games.cats.tools.packs import read_world
from tests.games.cats.tools.packs.samples import EUROPE, changed, write


def test_check_as_json(cli, tmp_path):
    done = cli("cats", "check", write(tmp_path), "--skip-images", "--json")
    city = {"id": "lisbon", "name": "里斯本", "nameEn": "Lisbon", "elements": 12, "levels": 6}
    assert (done.code, done.json) == (0, {"ok": True, "cities": [city], "problems": []})


def test_check_reports_several_paths_in_one_run(cli, tmp_path):
    one = write(tmp_path / "one", changed("#F2B134", "gold"))
    other = write(tmp_path / "other", changed("'蛋挞',", "'蛋挞'，")) / "cities/lisbon.js"
    done = cli("cats", "check", one, other, "--skip-images", "--json")
    assert (done.code, done.json["ok"], len(done.json["cities"])) == (1, False, 2)
    assert [(p["file"], p["line"], p["severity"]) for p in done.json["problems"]] == [
        (str(one / "cities/lisbon.js"), 3, "error"),
        (str(other), 8, "error"),
    ]


def test_check_in_chinese(cli, tmp_path):
    done = cli("cats", "check", write(tmp_path, changed("'蛋挞',", "'蛋挞'，")), "--lang", "zh")
    assert "lisbon.js:8: 错误: ， 是中文逗号" in done.out
    assert "错误 14 条" in done.out


def test_new_packs_pass_the_check_and_join_their_continent(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli("cats", "new", "xian", "--name", 'Xi\'an "西安" \\ $id').code == 0
    assert cli("cats", "new", "New York", "--json").json["files"][0] == "cities/new_york.js"
    assert cli("cats", "check", ".", "--skip-images", "--json").json["problems"] == []
    (world,) = read_world(tmp_path)[0].continents
    assert [city.name for city in world.cities] == [
        Text("Xian", 'Xi\'an "西安" \\ $id'),
        Text("New York", "New York"),
    ]


def test_new_leaves_a_designer_s_files_alone(cli, tmp_path):
    write(tmp_path, "// a draft")
    assert cli("cats", "new", "lisbon", "--content", tmp_path).code == 1
    done = cli("cats", "new", "porto", "--content", tmp_path, "--continent", "europe")
    assert (done.code, "add 'porto'" in done.err) == (0, True)
    assert (tmp_path / "cities/lisbon.js").read_text(encoding="utf-8") == "// a draft"
    assert (tmp_path / "continents/europe.js").read_text(encoding="utf-8") == EUROPE


@pytest.mark.parametrize("arguments", [["../up"], ["里斯本"], [""], ["a", "--continent", "a/b"]])
def test_new_refuses_a_bad_id(cli, tmp_path, arguments):
    done = cli("cats", "new", *arguments, "--content", tmp_path / "content")
    assert (done.code, "cannot be an id" in done.err) == (1, True)
    assert list(tmp_path.iterdir()) == []
