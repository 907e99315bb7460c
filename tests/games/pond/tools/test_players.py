"""The simulated players, and what they say of the shipped levels."""

import json
from functools import cache
from itertools import takewhile

from minicade.core.rng import Rng
from minicade.core.run import Run
from minicade.games.pond.tools.players.keepers import EXPERT
from minicade.studio.playtest.report.page import report_page
from minicade.studio.playtest.session import playtest
from tests.games.pond.driving import CONTENT
from tests.games.pond.ponds import RULES


@cache
def results():
    return playtest("pond", runs=6)


def rate(player, *ids):
    levels = [level for level in results().levels if not ids or level.trial.id in ids]
    return sum(level.tallies[player].rate for level in levels) / len(levels)


def test_skill_tells_and_every_shipped_level_is_in_its_band():
    assert rate("careless") < rate("casual") < rate("expert")
    assert rate("casual", "mud-paradox", "long-winter") > 0.6
    assert results().faults() == []


def test_the_games_own_screens_draw_a_typical_loss():
    played = results()
    hardest = min(played.levels, key=lambda level: level.tallies["careless"].rate)
    page, warnings = report_page(type(played)(**vars(played) | {"levels": [hardest]}), "zh")
    frames = json.loads(page.split("data-frames='")[1].split("'")[0])
    assert warnings == [] and frames[0] != frames[-1]


def test_players_see_neither_the_luck_to_come_nor_the_solution():
    def first_morning(level, blind):
        run = Run(RULES, level, None, RULES.start(level))
        if blind:
            del run.state.rng
        for move in takewhile(lambda move: move != ["day"], EXPERT(run, Rng.seeded(1))):
            run.play(move)
        return run.log

    level = CONTENT.levels["full-house"]
    bare = {name: value for name, value in level.items() if name != "solution"}
    assert first_morning(bare, True) == first_morning(level, False) != []
