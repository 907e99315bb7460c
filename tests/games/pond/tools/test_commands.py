import json

import pytest

from minicade.games.pond.tools.levels import BUILT_IN_LEVELS


def sweep(cli, *arguments):
    return cli("pond", "sweep", "--jobs", 1, "--seeds", "1..4", *arguments)


def test_run_prints_days_rule_counts_and_scores(cli):
    result = cli("pond", "run", "--seed", 3, "--json").json
    assert [day["day"] for day in result["days"]] == list(range(1, 101))
    winter = result["days"][29]
    assert winter["temperature"] == -2.97
    assert winter["terrain"]["ice"] > 0
    assert sum(winter["terrain"].values()) == 64
    assert list(winter["creatures"]) == ["plant", "animal", "fungus", "alga"]
    assert len(result["ruleCounts"]) == 12
    assert list(result["report"]) == ["stability", "resilience", "surprise"]
    assert cli("pond", "run", "--seed", 3, "--days", 7, "--json").json["days"] == result["days"][:7]


def test_reports_are_readable_without_json(cli):
    assert "韧性" in cli("pond", "run", "--seed", 3, "--days", 5, "--lang", "zh").out
    assert "Dead rules: Dew" in sweep(cli, "--set", "dew_chance=0").out
    assert "mud_warmth" in cli("pond", "parameters").out


def test_a_sweep_reports_a_rule_that_a_parameter_switches_off(cli):
    result = sweep(cli, "--set", "condensation_humidity=7.5,50", "--json").json
    usual, off = result["values"]
    assert (result["runs"], usual["runs"]) == (8, 4)
    assert (usual["deadRules"], off["deadRules"]) == ([], ["condensation"])
    assert off["parameters"] == {"condensation_humidity": 50}
    assert sweep(cli, "--set", "Dew_Chance＝０", "--json").json["deadRules"] == ["dew"]


def test_a_sweep_does_not_depend_on_its_workers(cli):
    arguments = ("pond", "sweep", "--seeds", "1..3", "--days", 20, "--json", "--jobs")
    assert cli(*arguments, 2).json == cli(*arguments, 1).json


def test_a_sweep_writes_an_offline_page_with_plots(cli, tmp_path):
    page = tmp_path / "sweep.html"
    assert sweep(cli, "--set", "dew_chance=0", "--report", page, "--lang", "zh").code == 0
    html = page.read_text("utf-8")
    assert html.count('class="plot"') == 3
    assert "失效 0.0%" in html
    assert "src=" not in html


@pytest.mark.parametrize(
    ("setting", "allowed"),
    [
        ("colour=1", "mud_rate, mud_warmth"),
        ("dew_chance=0.5,1.5", "from 0 to 1"),
        ("dew_chance=nan", "from 0 to 1"),
        ("dew_chance=", "from 0 to 1"),
        ("max_traits=1.5", "whole number from 0 to 14"),
        ("dew_chance", "name=value"),
    ],
)
def test_a_bad_parameter_is_told_what_is_allowed(cli, setting, allowed):
    for finished in (
        sweep(cli, "--set", setting),
        cli("pond", "run", "--seed", 1, "--set", setting),
    ):
        assert finished.code == 1
        assert allowed in finished.err


@pytest.mark.parametrize("seeds", ["5..1", "a..b", "1..99999999999", ""])
def test_a_bad_range_of_seeds_is_bad_usage(cli, seeds):
    assert cli("pond", "sweep", "--seeds", seeds).code == 2


def test_check_passes_the_built_in_levels(cli):
    assert cli("pond", "check", "--json").json["problems"] == []


def test_solve_mends_a_level_that_fails_its_check(cli, tmp_path):
    level = json.loads((BUILT_IN_LEVELS / "01-first-spore.json").read_text("utf-8"))
    file = tmp_path / "mine.json"
    file.write_text(json.dumps(level | {"solution": []}))
    assert cli("pond", "check", "--content", tmp_path).code == 1
    file.write_text(json.dumps(level | cli("pond", "solve", file, "--json").json))
    assert cli("pond", "check", tmp_path).code == 0
