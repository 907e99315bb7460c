import json
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise

import pytest

from minicade.core.text import Text
from minicade.games.cats.tools.deals import bake, baked_deals, batches
from minicade.games.cats.tools.model import Level
from minicade.studio.sweep import Runner
from minicade.support.problems import InputError
from tests.games.cats.tools.deals.piles import STANDARD, lisbon

EVERYTHING = 7  # batches: six levels, and one of daily deals


@pytest.fixture(scope="module", autouse=True)
def _short_year():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(batches, "DAILY_DEALS", 16)
        yield


@pytest.fixture(scope="module")
def first_bake(tmp_path_factory):
    folder = tmp_path_factory.mktemp("content")
    deals, warnings = bake(lisbon(folder))
    assert warnings == []
    return deals, (folder / "baked" / "lisbon.json").read_text()


@pytest.fixture
def stored(first_bake, tmp_path, monkeypatch):
    """The baked file of a content folder in `tmp_path`, with an empty cache."""
    monkeypatch.setenv("MINICADE_CACHE", str(tmp_path / "cache"))
    path = tmp_path / "baked" / "lisbon.json"
    path.parent.mkdir()
    path.write_text(first_bake[1])
    return path


def gather(world):
    """The deals, the warnings, and how many batches had to be baked."""
    totals = [0]
    return *baked_deals(world, Runner(progress=lambda _, total: totals.append(total))), totals[-1]


def with_level(folder, level):
    return lisbon(folder, levels=tuple(level if s.number == level.number else s for s in STANDARD))


def test_a_users_city_gets_the_attentive_players_limits(first_bake):
    batches = json.loads(first_bake[1])["batches"]
    rates = first_bake[0]["lisbon"].attentive_rates
    assert all(later < earlier for earlier, later in pairwise(rates[2:]))
    (last,) = [batch for key, batch in batches.items() if key.startswith("level6")]
    assert max(attentive for _, _, attentive in last["deals"]) < 0.85


def test_names_texts_and_lines_leave_deals_valid(first_bake, stored, tmp_path):
    levels = tuple(replace(level, line=99) for level in STANDARD)
    world = lisbon(tmp_path, name=Text("Lisboa", "葡京"), colour="#000000", levels=levels)
    assert gather(world) == (first_bake[0], [], 0)


def test_only_a_changed_level_is_baked_and_only_into_the_cache(first_bake, stored, tmp_path):
    world = with_level(tmp_path, Level(1, (3,) * 5, 2, "low"))
    deals, _, baked = gather(world)
    assert baked == 1
    assert deals["lisbon"].levels[0] != first_bake[0]["lisbon"].levels[0]
    assert deals["lisbon"].levels[1:] == first_bake[0]["lisbon"].levels[1:]
    assert (list(stored.parent.iterdir()), stored.read_text()) == ([stored], first_bake[1])
    assert gather(world) == (deals, [], 0)

    (cached,) = (tmp_path / "cache").rglob("*.json")
    good = cached.read_text()
    for damaged in (good[:200], "[]", good.replace('["1', '["1A'), good.replace(", 0.9", ", 9")):
        cached.write_text(damaged)
        assert gather(world) == (deals, [], 1)


def test_a_damaged_baked_file_warns_until_it_is_baked_again(first_bake, stored, tmp_path):
    stored.write_text(first_bake[1][:5000])
    deals, (warning,), baked = gather(lisbon(tmp_path))
    assert (deals, baked) == (first_bake[0], EVERYTHING)
    assert (warning.file, warning.severity) == (stored, "warning")
    assert bake(lisbon(tmp_path)) == (deals, [])
    assert stored.read_text() == first_bake[1]


def test_a_newer_baked_file_is_refused_and_kept(stored, tmp_path):
    stored.write_text('{"version": 2}')
    with pytest.raises(InputError, match="newer"):
        bake(lisbon(tmp_path))
    assert stored.read_text() == '{"version": 2}'


def test_a_cache_that_cannot_be_written_costs_nothing(stored, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    deals, warnings, _ = gather(with_level(tmp_path, Level(1, (3,) * 5, 2, "low")))
    assert (len(deals["lisbon"].levels[0]), warnings) == (16, [])


def test_an_easy_level_warns_at_its_line_every_time(stored, tmp_path):
    world = with_level(tmp_path, Level(6, (3,) * 2, 2, "low", line=31))
    _, warnings, _ = gather(world)
    assert [(w.file, w.line, w.severity) for w in warnings] == [
        (world.cities[0].file, 31, "warning")
    ] * 2
    assert "level 6 is no harder than level 5" in warnings[1].describe()
    assert gather(world)[1:] == (warnings, 0)


def test_an_impossible_level_is_an_error_and_nothing_is_stored(first_bake, stored, tmp_path):
    with pytest.raises(InputError, match=r"lisbon\.js:12: error: level 2: "):
        bake(with_level(tmp_path, Level(2, (3,) * 3, 2, "low", target=0.3, line=12)))
    assert stored.read_text() == first_bake[1]


def test_stored_deals_are_read_without_numba():
    script = (
        "import sys; from minicade.games.cats.tools import deals, packs;"
        "deals.baked_deals(packs.read_world(None)[0]); print('numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
