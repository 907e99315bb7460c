"""City Cats' players: what they may know, and what they say of the shipped levels."""

import json
import random
from functools import cache
from itertools import islice

import pytest

from minicade.core.rng import Rng
from minicade.core.run import Run
from minicade.studio.playtest.playing import play_run
from minicade.studio.playtest.report.page import report_page
from minicade.studio.playtest.session import playtest

SKILLS = ["careless", "casual", "expert"]


@cache
def results():
    return playtest("cats", runs=8)


def trial(level_id):
    return next(level for level in results().levels if level.trial.id == level_id)


def rate(player, *level_ids):
    tallies = [trial(level_id).tallies[player] for level_id in level_ids]
    return sum(tally.wins for tally in tallies) / sum(tally.runs for tally in tallies)


def test_skill_tells_and_every_shipped_level_is_in_its_band():
    played = results()
    ids = [level.trial.id for level in played.levels]
    careless, casual, expert = (rate(name, *ids) for name in SKILLS)
    assert careless < casual <= expert
    assert played.faults() == []


def test_the_typical_loss_plays_again_and_the_games_own_screens_draw_it():
    played = results()
    level = min(played.levels, key=lambda level: level.tallies["careless"].rate)
    tally = level.tallies["careless"]
    run = play_run(played.batch(level.trial, "careless", range(0)), tally.typical_loss())
    assert run.outcome != "won" and played.plan.ending(run).reason == tally.reasons()[0][0]

    alone = type(played)(**vars(played) | {"levels": [level]})
    page, warnings = report_page(alone, "zh")
    frames = json.loads(page.split("data-frames='")[1].split("'")[0])
    assert warnings == [] and frames[0] != frames[-1]
    assert "这些玩家都是模拟的" in page


def opening(level, player, disturb, moves):
    rules = results().source.game.rules
    run = Run(rules, level, None, rules.start(level))
    disturb(run.state)
    for move in islice(results().player(player).play(run, Rng.seeded(1)), moves):
        run.play(move)
    return run.log


@pytest.mark.parametrize("player", SKILLS)
def test_cat_players_do_not_see_buried_tiles(player):
    def swap_buried(table):
        pile = table.pile
        buried = [t for t in pile.tiles() if sum(t in below for below in pile.beneath) > 1]
        kinds = [table.kinds[tile] for tile in buried]
        random.Random(1).shuffle(kinds)
        for tile, kind in zip(buried, kinds):
            table.kinds[tile] = kind

    for deal in trial("tokyo-6").trial.deals:
        honest = opening(deal, player, lambda table: None, 1)
        assert opening(deal, player, swap_buried, 1) == honest


def test_the_cats_bands_are_measured_by_the_reference_player():
    level = trial("beijing-6")
    assert vars(level.trial.band) == {"player": "reference", "low": 0.5, "high": 0.6}
    low, high = level.tallies["reference"].interval
    assert 0.5 < low < high < 0.6
