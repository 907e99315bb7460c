import pytest

from minicade.games.pond.rules import terrain
from minicade.games.pond.rules.grid import CELLS, MAP_LETTERS, NEIGHBOURS
from minicade.games.pond.rules.luck import deal
from minicade.games.pond.rules.state import Remnant
from minicade.games.pond.rules.terrain import RULE_NAMES, TERRAIN_RULES, chance_of
from minicade.games.pond.rules.weather import settle_weather
from tests.games.pond.ponds import MIDDLE, RULES, pass_days, pond_with, ringed, settler

SUMMER, AUTUMN, WINTER = 12, 19, 30

# The rule, its cell before and after, then a ring and day where it fires and one where not.
CASES = [
    ("evaporation", "W.", ("WWW", SUMMER), ("WWWW", SUMMER)),
    ("evaporation", "W.", ("", SUMMER), ("", AUTUMN)),
    ("condensation", ".W", ("", SUMMER), ("", AUTUMN)),
    ("thawing", "IW", ("", AUTUMN), ("", WINTER)),
    ("spreading", ".G", ("G", AUTUMN), ("G", WINTER)),
    ("spreading", ".G", ("G", AUTUMN), ("GS", AUTUMN)),
    ("silting", "GM", ("WW", AUTUMN), ("W", AUTUMN)),
    ("overgrowing", "MG", ("GG", AUTUMN), ("G", AUTUMN)),
    ("baking", "M.", ("W", SUMMER), ("WW", SUMMER)),
    ("shading", "G.", ("S", AUTUMN), ("", AUTUMN)),
    ("sinking", "MW", ("WWW", AUTUMN), ("WW", AUTUMN)),
    ("freezing", "WI", ("", WINTER), ("", AUTUMN)),
    ("withering", "G.", ("", WINTER), ("", AUTUMN)),
    ("dew", ".W", ("S", AUTUMN), ("S", WINTER)),
]


def one_day(rule, before, ring, day, **fields):
    parameters = {f"{rule}_chance": 1, "water_damping": 1}
    return pond_with(ringed(before, ring), parameters, firstDay=day, **fields)


def test_there_are_twelve_rules_and_each_has_a_case():
    assert len(RULE_NAMES) == 12
    assert {case[0] for case in CASES} == set(RULE_NAMES)


@pytest.mark.parametrize(("rule", "change", "fires", "rests"), CASES)
def test_a_rule_fires_only_where_it_applies(rule, change, fires, rests):
    pond = pass_days(one_day(rule, change[0], *fires))
    assert MAP_LETTERS[pond.terrain[MIDDLE]] == change[1]
    assert pond.terrain_changes[MIDDLE] == f"{fires[1]} {rule}"
    assert MAP_LETTERS[pass_days(one_day(rule, change[0], *rests)).terrain[MIDDLE]] == change[0]


@pytest.mark.parametrize("form", ["creature", "corpse", "spore", "dormant"])
def test_rules_skip_an_occupied_cell(form):
    creatures = [settler("plant")] if form == "creature" else []
    pond = one_day("shading", "G", "S", AUTUMN, creatures=creatures)
    if form != "creature":
        pond.remnants[MIDDLE] = Remnant(form, pond.day)
    assert MAP_LETTERS[pass_days(pond).terrain[MIDDLE]] == "G"


@pytest.mark.parametrize(("humidity", "condenses"), [(7.49, False), (7.5, True)])
def test_condensation_needs_seven_and_a_half(humidity, condenses):
    pond = pond_with(parameters={"condensation_chance": 1, "spring_humidity": humidity})
    assert ("condensation" in pass_days(pond).rule_counts) == condenses


def test_much_water_halves_condensation_and_little_halves_evaporation():
    def chances(rows_of_water):
        rows = ["W" * 8] * rows_of_water + ["." * 8] * (8 - rows_of_water)
        pond = pond_with(rows, {"evaporation_chance": 0.5, "condensation_chance": 0.5})
        return [chance_of(pond, rule) / 65536 for rule in TERRAIN_RULES[:2]]

    assert [chances(1), chances(2), chances(3)] == [[0.25, 0.5], [0.5, 0.5], [0.5, 0.25]]


def test_grass_advances_one_ring_a_day_in_every_direction():
    pond = pass_days(pond_with(ringed("G"), {"spreading_chance": 1}))
    green = {cell for cell in range(CELLS) if MAP_LETTERS[pond.terrain[cell]] == "G"}
    assert green == {MIDDLE, *NEIGHBOURS[MIDDLE]}


@pytest.mark.parametrize("seed", range(6))
def test_a_pond_turned_upside_down_with_its_luck_changes_the_same_way(seed, monkeypatch):
    level = {"version": 1, "seed": seed}
    upright, turned = RULES.start(level), RULES.start(level)
    turned.terrain.reverse()
    for pond, way in ((upright, 1), (turned, -1)):
        monkeypatch.setattr(terrain, "deal", lambda rng, way=way: deal(rng)[::way])
        for pond.day in range(1, 41):
            for phase in ("day", "night"):
                settle_weather(pond, phase)
                terrain.change_terrain(pond, phase)
    assert turned.terrain[::-1] == upright.terrain != list(upright.level.terrain)
