import json
import shutil

import pytest

from minicade.games.cats.rules.deal import daily_choice, deal_seed, decode
from minicade.games.cats.tools.deals import baked_deals
from minicade.games.cats.tools.model import BUILT_IN_CONTENT
from minicade.games.cats.tools.packs import read_world
from tests.games.cats.tools.deals.piles import replay, tower


@pytest.fixture
def save(tmp_path):
    def write(value, encoding="utf-8"):
        path = tmp_path / "pile.json"
        path.write_text(json.dumps(value, ensure_ascii=False), encoding)
        return path

    return write


def test_a_printed_deal_can_be_replayed_solved_and_measured(cli, save):
    deal = cli("cats", "deal", "tokyo", "--level", 6, "--attempt", 19, "--json").json
    assert deal["seed"] == deal_seed("tokyo", 6, 3)
    assert replay(deal, deal["solution"]).is_cleared()

    solved = cli("cats", "solve", save(deal), "--json").json
    assert solved["verdict"] == "solvable"
    assert replay(deal, solved["solution"]).is_cleared()

    measured = cli("cats", "playtest", save(deal), "--playouts", 50_000, "--json").json
    assert measured["solvable"] is True
    assert measured["interval"][0] < measured["passRate"] < measured["interval"][1]
    assert measured["passRate"] == pytest.approx(deal["passRate"], abs=0.02)
    assert 7 < measured["avgMoves"] < len(deal["pieces"])
    assert measured["casualPassRate"] == pytest.approx(deal["casualPassRate"], abs=0.02)


def test_the_casual_player_has_the_props_that_a_pile_gives(cli, save):
    deal = cli("cats", "deal", "istanbul", "--level", 7, "--json").json
    assert deal["passRate"] < 0.01 < 0.1 < deal["casualPassRate"]
    unaided = save(deal | {"props": {"remove": 0, "shuffle": 0}})
    assert cli("cats", "playtest", unaided, "--json").json["casualPassRate"] < 0.1
    assert "props must be" in cli("cats", "playtest", save(deal | {"props": 3})).err


@pytest.mark.parametrize("date", ["1999-12-31", "2028-02-29"])
def test_the_daily_deal_is_the_one_that_the_game_chooses(cli, date):
    world, _ = read_world(None)
    pools = [deals.daily for deals in baked_deals(world)[0].values()]
    city, index = daily_choice(date, [len(pool) for pool in pools])
    level = decode(pools[city][index], [element.id for element in world.cities[city].elements])
    printed = cli("cats", "deal", "--daily", date, "--json").json
    assert {field: printed[field] for field in level} == level


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["tokyo"],
        ["tokyo", "--level", 0],
        ["tokyo", "--level", 1, "--daily", "2027-01-01"],
        ["--daily", "2027-02-30"],
    ],
)
def test_bad_usage_of_deal(cli, arguments):
    assert cli("cats", "deal", *arguments).code == 2


def test_an_unknown_city_gets_the_known_ones(cli):
    finished = cli("cats", "deal", "paris", "--level", 1, "--lang", "zh")
    assert finished.code == 1
    assert "没有城市 paris" in finished.err and "tokyo" in finished.err


def test_bake_stores_a_changed_level_and_shows_progress(cli, tmp_path):
    content = shutil.copytree(BUILT_IN_CONTENT, tmp_path / "content")
    stored = content / "baked" / "seoul.json"
    before = stored.read_text()
    stored.write_text(before.replace('"level1-', '"level1-old'))
    finished = cli("cats", "bake", "--content", content, "--jobs", 1, "--json")
    assert [len(city["levels"]) for city in finished.json["cities"]] == [7] * 6
    assert finished.json["cities"][0]["levels"][0]["casualPassRate"] > 0.99
    assert "Baking deals" in finished.err
    assert stored.read_text() == before
    printed = cli("cats", "bake", "--content", content).out
    assert "Stored 1056 deals" in printed and "Casual, with props" in printed


def test_an_unsolvable_pile(cli, save):
    path = save(tower("猫猫狗狗鱼鱼鸟鸟猫狗鱼鸟"), "gbk")
    solved = cli("cats", "solve", path, "--json").json
    assert (solved["verdict"], solved["solution"]) == ("unsolvable", None)
    measured = cli("cats", "playtest", path, "--json").json
    assert (measured["solvable"], measured["passRate"], measured["avgMoves"]) == (False, 0, 7)
    assert cli("cats", "solve", path, "--budget", 2).out.startswith("Unknown")


def test_readable_output(cli, save):
    assert "0 1 2" in cli("cats", "solve", save(tower("aaa"))).out
    assert "100.0%" in cli("cats", "playtest", save(tower("aaa"))).out
    assert "tokyo_" in cli("cats", "deal", "Tokyo", "--level", 1).out


@pytest.mark.parametrize("command", ["solve", "playtest"])
def test_every_fault_of_a_pile_is_named(cli, save, command):
    level = tower("aaa")
    level["tile"]["width"] = 0
    level["pieces"][0]["x"] = "left"
    level["pieces"][1] = {"x": 0, "y": True, "layer": 1.5}
    finished = cli("cats", command, save(level), "--json")
    assert finished.code == 1
    assert [problem["message"].split()[0] for problem in finished.json["problems"]] == [
        "tile.width",
        "pieces[0].x",
        "pieces[1].y",
        "pieces[1].layer",
        "pieces[1].elementId",
    ]


@pytest.mark.parametrize("value", [[], {"pieces": []}, tower(""), tower("a" * 2001)])
def test_what_is_no_pile_is_refused(cli, save, value):
    finished = cli("cats", "solve", save(value))
    assert finished.code == 1
    assert "pile.json: error" in finished.err
