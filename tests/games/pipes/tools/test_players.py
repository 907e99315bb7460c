"""The simulated players, and what they say of the shipped levels."""

import json
from functools import cache
from itertools import pairwise

import pytest

from minicade.core.rng import Rng
from minicade.games.pipes.rules import PipesRules
from minicade.games.pipes.tools.campaign.tuning import wanted_rate
from minicade.games.pipes.tools.game_tools import load_library
from minicade.games.pipes.tools.players.hands import CASUAL
from minicade.studio.playtest.playing import play_game, play_run
from minicade.studio.playtest.report.page import report_page
from minicade.studio.playtest.session import playtest

LEVELS = load_library().levels


@cache
def results():
    return playtest("pipes", runs=4)


def casual_games(level, runs):
    luck = (Rng.seeded("test", level.get("id", 0), n) for n in range(runs))
    return [play_game(PipesRules(), level, CASUAL, rng) for rng in luck]


def casual_rate(levels, runs):
    wins = sum(game.outcome == "won" for level in levels for game in casual_games(level, runs))
    return wins / runs / len(levels)


def test_the_chapters_start_easy_and_fall_steadily():
    chapters = LEVELS[12:]
    assert all(casual_rate([level], 60) >= 0.9 for level in chapters[:5])
    assert all(0.3 <= casual_rate([level], 200) <= 0.5 for level in chapters[-3:])
    rates = [casual_rate(chapters[at : at + 10], 25) for at in range(0, 60, 10)]
    assert all(0 < easier - harder < 0.25 for easier, harder in pairwise(rates))
    wanted = [sum(map(wanted_rate, range(at, at + 10))) / 10 for at in range(0, 60, 10)]
    assert rates == pytest.approx(wanted, abs=0.1)


def test_skill_tells_and_every_level_is_in_its_band_in_id_order():
    levels = results().levels
    careless, casual, expert = (
        sum(level.tallies[name].wins for level in levels)
        for name in ("careless", "casual", "expert")
    )
    assert careless < casual < expert and results().faults() == []
    assert [level.trial.id for level in levels[72:144]] == [f"normal-{n}" for n in range(1, 73)]
    assert [len(series) for series in results().series().values()] == [12, 60] * 3


def test_the_report_answers_its_questions():
    found = {finding.key: finding.data for finding in results().findings}
    shortest, longest = found["levelSeconds"]["easy"]["casual"]
    assert 3 < shortest < longest < 60
    assert not found["stepFrom4To5"]["tooSteep"] and found["difficulties"]["differ"]
    assert found["newPlayers"]["share"] >= 0.8


def test_the_typical_loss_plays_again_and_the_games_own_screens_draw_it():
    played = results()
    level = min(played.levels, key=lambda level: level.tallies["careless"].rate)
    tally = level.tallies["careless"]
    run = play_run(played.batch(level.trial, "careless", range(0)), tally.typical_loss())
    assert run.outcome != "won" and played.plan.ending(run).reason == tally.reasons()[0][0]
    page, warnings = report_page(type(played)(**vars(played) | {"levels": [level]}), "zh")
    frames = json.loads(page.split("data-frames='")[1].split("'")[0])
    assert warnings == [] and frames[0] != frames[-1]


def test_players_take_time_mis_tap_and_never_read_the_solution():
    bare = {name: LEVELS[11][name] for name in ("grid", "start", "ends", "timing")}
    runs = casual_games(bare | {"mode": "easy"}, 10)
    assert any(run.outcome == "won" and run.state.turn_count() > 31 for run in runs)
    for run in runs:
        times = [move[-1] for move in run.log]
        assert times[0] > 500 and all(b - a > 50 for a, b in pairwise(times))


def test_a_designers_level_is_tested_and_the_seed_decides_the_luck(cli, tmp_path):
    level = {"grid": [[2, 5, 5, 5, 8]], "start": [0, 0], "ends": [[4, 0]]}
    (tmp_path / "mine.json").write_text(json.dumps(level))

    def play(seed):
        options = ("--runs", 40, "--seed", seed, "--jobs", 1, "--json")
        return cli("playtest", "PIPES", "--content", tmp_path, *options).json

    assert [level["level"] for level in play(1)["levels"]] == ["easy-1", "normal-1", "hard-1"]
    assert list(play(1)["findings"]) == ["levelSeconds", "difficulties"]
    assert play(1)["levels"] == play(1)["levels"] != play(2)["levels"]
