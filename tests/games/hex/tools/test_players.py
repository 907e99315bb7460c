import json

import pytest

from minicade.studio.playtest.report.page import report_page
from minicade.studio.playtest.session import playtest

SKILLS = ["careless", "casual", "expert"]


@pytest.fixture(scope="module")
def played():
    return playtest("hex", runs=5)


def rate(levels, player):
    tallies = [level.tallies[player] for level in levels]
    return sum(tally.wins for tally in tallies) / sum(tally.runs for tally in tallies)


def test_skill_tells_and_every_level_is_in_its_band(played):
    careless, casual, expert = (rate(played.levels, name) for name in SKILLS)
    assert careless < casual < expert and played.faults() == []


def test_levels_get_harder_and_backing_out_of_a_jam_pays(played):
    first, last = played.levels[:10], played.levels[50:]
    assert rate(first, "reference") > 0.9 > 0.5 > rate(last, "reference")
    careless, casual, expert = (rate(last, name) for name in SKILLS)
    assert careless + 0.1 < casual < expert - 0.1


def test_the_report_draws_a_loss_with_the_games_own_screens(played):
    level = min(played.levels, key=lambda level: level.tallies["careless"].rate)
    page, warnings = report_page(type(played)(**vars(played) | {"levels": [level]}), "zh")
    frames = json.loads(page.split("data-frames='")[1].split("'")[0])
    assert warnings == [] and frames[0] != frames[-1]
