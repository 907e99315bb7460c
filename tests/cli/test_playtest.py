import csv

import pytest

from tests.starter import edit, plain_game

OWN_PLAN = """
from minicade.studio.playtest.plan import Band, Finding, Plan, Player, Trial


def corner(run, rng):
    yield ["flip", 0]
    yield ["flip", 8]


def trials(content, request, seed):
    return [
        Trial(name, [content.levels[name]], "=<b>" + name, band=Band("corner", 0.5))
        for name in ("2", "3")
    ]


def findings(results):
    return [Finding("count", "How many?", "<i>Two</i>", len(results.levels))]


PLAYTEST = Plan([Player("corner", "Taps two corners.", corner)], trials, findings=findings, runs=30)
"""


@pytest.fixture
def game(tmp_path):
    plain_game(tmp_path / "我的 game")
    return tmp_path / "我的 game"


@pytest.fixture
def planned(game):
    with (game / "tools.py").open("a", encoding="utf-8") as tools:
        tools.write(OWN_PLAN)
    return game


def test_a_new_game_gets_five_players_on_any_number_of_jobs(cli, game):
    one, two = (cli("playtest", game, "--runs", 4, "--json", "--jobs", jobs) for jobs in (1, 2))
    assert (one.code, one.json) == (0, two.json)
    levels = one.json["levels"]
    assert [level["level"] for level in levels] == ["1", "2", "3", "4", "5"]
    assert list(levels[0]["players"]) == ["careless", "casual", "expert", "random", "search"]
    searched = [level["players"]["search"] for level in levels[:3]]
    assert [(found["passRate"], found["avgMoves"]) for found in searched] == [
        (1, 1),
        (1, 2),
        (1, 3),
    ]
    low, high = levels[4]["players"]["random"]["interval"]
    assert low == levels[4]["players"]["random"]["passRate"] == 0 < high < 1


def test_a_games_own_players_bands_and_findings_reach_every_output(cli, planned, tmp_path):
    page, rows = tmp_path / "out" / "report.html", tmp_path / "rows.csv"
    done = cli("playtest", planned, "--jobs", 1, "--report", page, "--csv", rows)
    assert (done.code, "warning" in done.err) == (0, False)
    for said in ("simulated", "3 is too hard", "Spike at 3", "How many?"):
        assert said in done.out and said in page.read_text("utf-8")
    html = page.read_text("utf-8")
    assert "&lt;i&gt;Two" in html and "=&lt;b&gt;2" in html and "=<b>" not in html
    table = list(csv.DictReader(rows.read_text("utf-8-sig").splitlines()))
    assert [(row["title"], row["pass_rate"], row["in_band"]) for row in table] == [
        ("'=<b>2", "1.0", "1"),
        ("'=<b>3", "0.0", "0"),
    ]


def test_check_fails_only_outside_a_band(cli, planned):
    failed = cli("playtest", planned, "--check", "--json", "--jobs", 1, "--lang", "zh")
    assert (failed.code, failed.json["ok"]) == (1, False)
    assert failed.json["spikes"] == [{"level": "3", "previous": "2", "player": "corner", "fall": 1}]
    assert (
        failed.json["levels"][1]["players"]["corner"]["losses"][0]["reason"] == "没有结果就停下了"
    )
    edit(planned / "tools.py", "0.5)", "0.0, 1.0)")
    assert cli("playtest", planned, "--check", "--jobs", 1).code == 0


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('yield ["flip", 8]', "yield 1 / 0", "tools.py:{line}: error: ZeroDivisionError"),
        ('Band("corner", 0.5)', 'Band("nobody", 0.5)', "nobody, who is not one of the players"),
        ('Band("corner", 0.5)', 'Band("corner", 50, 60)', "between 0 and 1"),
        ('in ("2", "3")', "in ()", "no levels to test"),
        ("PLAYTEST = ", "PLAYTEST = 3\n_ = ", "PLAYTEST must be"),
    ],
)
def test_a_fault_in_a_plan_is_named(cli, planned, old, new, said):
    line = edit(planned / "tools.py", old, new)
    done = cli("playtest", planned, "--jobs", 1)
    assert done.code == 1 and said.format(line=line) in done.err


def test_a_screen_that_fails_costs_only_its_picture(cli, planned, tmp_path):
    line = edit(planned / "game.py", "return Play(app, run)", "raise KeyError('oops')")
    done = cli("playtest", planned, "--jobs", 1, "--report", tmp_path / "report.html")
    assert done.code == 0 and done.err.count(f"game.py:{line}: warning") == 1
    assert "No picture" in (tmp_path / "report.html").read_text("utf-8")


def test_bad_usage_changes_nothing(cli, game):
    before = (game / "rules.py").read_bytes()
    for options in (["--report", game / "rules.py"], ["--csv", game / "rules.py"], ["--runs", 0]):
        assert cli("playtest", game, *options).code == 2
    assert (game / "rules.py").read_bytes() == before
    assert cli("playtest", "chess").code == 1
