import math

import pytest

from minicade.games.pond.rules import weather
from minicade.games.pond.rules.grid import GRASS, ICE, MUD, NEIGHBOURS, STONE, TERRAINS, WATER
from minicade.games.pond.rules.parameters import laws_for
from minicade.games.pond.rules.seasons import season
from tests.games.pond.ponds import MIDDLE, RULES, pass_days, pond_with, ringed

LAWS = laws_for({})


def test_the_daily_mean_follows_its_formula_and_range():
    means = {day: weather.daily_mean(LAWS, day) / 100 for day in range(1, 101)}
    for t, mean in means.items():
        exact = 15 + 15 * math.sin(2 * math.pi * t / 40) + 3 * math.sin(2 * math.pi * t / 11)
        assert mean == pytest.approx(exact, abs=0.005)
    assert (min(means, key=means.get), means[30]) == (30, -2.97)
    assert (max(means, key=means.get), means[91]) == (91, 32.78)


@pytest.mark.parametrize(
    ("ground", "rate", "extra"), [(WATER, 0.5, 0), (STONE, 0.8, 0), (MUD, 0.6, 5), (ICE, 0.5, -2)]
)
@pytest.mark.parametrize(("phase", "swing"), [("day", 8), ("night", -8)])
def test_a_cell_follows_the_phase_at_its_terrains_rate(ground, rate, extra, phase, swing):
    cell = weather.ground_temperatures(LAWS, 30, phase)[ground] / 100
    assert cell == pytest.approx(-2.97 + swing * rate + extra)


def test_stone_swings_most():
    noon, night = (weather.ground_temperatures(LAWS, 1, phase) for phase in ("day", "night"))
    swings = [high - low for high, low in zip(noon, night)]
    assert [ground for ground, swing in enumerate(swings) if swing == max(swings)] == [STONE]


def test_mud_kills_in_summer_and_is_the_one_refuge_in_winter():
    night = weather.ground_temperatures(LAWS, 30, "night")
    assert [name for name, cold in zip(TERRAINS, night) if cold >= LAWS["cold_limit"]] == ["mud"]
    noon = weather.ground_temperatures(LAWS, 12, "day")
    assert noon[MUD] > LAWS["heat_limit"] > max(noon[GRASS], noon[WATER])


def test_seasons_last_ten_days_with_summer_round_day_ten():
    expected = ["spring"] * 4 + ["summer"] * 10 + ["autumn"] * 10 + ["winter"] * 10
    assert [season(LAWS, day) for day in range(1, 45)] == expected + ["spring"] * 10


@pytest.mark.parametrize(
    ("first_day", "start", "aim"), [(5, 4, 8), (15, 8, 4), (25, 4, 1), (35, 1, 4)]
)
def test_base_humidity_closes_30_percent_of_the_gap_each_phase(first_day, start, aim):
    pond = pond_with(firstDay=first_day)
    for day in range(1, 6):
        pass_days(pond)
        expected = aim + (start - aim) * 0.7 ** (2 * day)
        assert pond.base_humidity / 100 == pytest.approx(expected, abs=0.02)


def test_evaporation_gives_its_neighbours_a_pulse_that_halves_each_day():
    pond = pond_with(ringed("W"), {"evaporation_chance": 1, "water_damping": 1}, firstDay=10)
    for excess in (200, 100, 50):
        pass_days(pond)
        extra = {cell: h - pond.base_humidity for cell, h in enumerate(pond.humidity)}
        assert {c: e for c, e in extra.items() if e} == dict.fromkeys(NEIGHBOURS[MIDDLE], excess)


@pytest.mark.parametrize(
    ("tool", "field", "change"),
    [
        ("warm", "temperature", 600),
        ("cool", "temperature", -600),
        ("wet", "humidity", 400),
        ("dry", "humidity", -400),
    ],
)
def test_a_nudge_lasts_one_day(tool, field, change):
    nudged, plain = pond_with(), pond_with()
    RULES.apply(nudged, [tool])
    for expected in (change, 0):
        assert (
            getattr(pass_days(nudged), field)[0] - getattr(pass_days(plain), field)[0] == expected
        )
