import hashlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minicade.core.rules import InvalidLevel, InvalidMove
from minicade.games.pond.rules import day
from minicade.games.pond.rules.acts import Acted, Refused
from minicade.games.pond.rules.day import begin, play_ahead
from minicade.games.pond.rules.grid import MAP_LETTERS, STONE, cell_named, map_rows
from minicade.games.pond.rules.history import differences
from minicade.games.pond.tools.codex import CODEX
from minicade.games.pond.tools.replays import play_until
from minicade.games.pond.wording.lore import look_up
from tests.games.pond.ponds import AROUND, RULES, pass_days, pond_with, random_game, ringed, settler


def test_the_steps_of_a_turn_and_their_order():
    names = [
        [step.__name__ for step in s] for s in (day.DAY_STEPS, day.NIGHT_STEPS, day.CLOSE_STEPS)
    ]
    assert [" ".join(phase) for phase in names] == [
        "settle_temperature settle_humidity change_terrain photosynthesise take_turns reproduce "
        "settle_deaths",
        "settle_weather change_terrain take_turns spend_energy settle_deaths",
        "rot_corpses wake fade_pulses update_records",
    ]


def test_a_spore_hatches_after_the_nights_deaths():
    pond = pond_with(ringed("G", "MM"), {"frost_chance": 1}, firstDay=30)
    RULES.apply(pond, ["spore", "D4"])
    assert [len(pass_days(pond).living()), len(pass_days(pond).living())] == [1, 0]


@pytest.mark.parametrize(
    ("move", "price", "cell", "ground"),
    [
        (["move", "D4", "D5"], 1, "D5", "S"),
        (["move", "D4", "D5"], 1, "D4", "."),
        (["dig", "A1"], 1, "A1", "W"),
        (["fill", AROUND[0]], 1, AROUND[0], "M"),
        (["stone", "A1"], 2, "A1", "S"),
        (["warm"], 2, "A1", "."),
    ],
)
def test_what_acts_cost_and_do(move, price, cell, ground):
    pond = pond_with(ringed("S", "W"))
    assert isinstance(RULES.apply(pond, move)[0], Acted)
    assert (pond.points, MAP_LETTERS[pond.terrain[cell_named(cell)]]) == (3 - price, ground)


def test_three_spores_are_free_and_points_come_one_a_day_up_to_five():
    pond = pond_with()
    points = []
    for move in [["spore", f"A{row}"] for row in range(1, 5)] + [["day"]] * 5:
        RULES.apply(pond, move)
        points.append(pond.points)
    assert points == [3, 3, 3, 1, 2, 3, 4, 5, 5]


def test_an_unlimited_pond_charges_nothing():
    pond = pond_with(unlimited=True)
    for row in range(1, 9):
        RULES.apply(pond, ["stone", f"A{row}"])
    assert (pond.terrain.count(STONE), pond.points) == (8, 3)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (["dig", "D5"], "occupied"),
        (["spore", "D5"], "occupied"),
        (["move", "D4", "D5"], "occupied"),
        (["move", "D4", "A1"], "too_far"),
        (["move", "A1", "A2"], "no_stone"),
        (["fill", "A1"], "ground"),
        (["spore", "D4"], "ground"),
        (["stone", "A1"], "points"),
        (["dry"], "locked"),
        (["cool"], "nudged"),
    ],
)
def test_an_illegal_act_changes_nothing(move, reason):
    tools = ["spore", "move", "dig", "fill", "stone", "warm", "cool"]
    creatures = [settler("plant", "D5")]
    pond = pond_with(
        ringed("S"), {"weather_cost": 1, "stone_cost": 3}, creatures=creatures, tools=tools
    )
    RULES.apply(pond, ["warm"])
    before = RULES.dump(pond)
    assert RULES.apply(pond, move) == [Refused(reason)]
    assert RULES.dump(pond) == before


@pytest.mark.parametrize("move", [[], ["dig"], ["dig", "I9"], ["dig", 3], ["day", 1], ["go"], 5])
def test_a_malformed_move_raises(move):
    with pytest.raises(InvalidMove):
        RULES.apply(pond_with(), move)


@pytest.mark.parametrize("seed", range(2))
def test_a_save_from_any_day_continues_as_the_unbroken_game(seed):
    level, expected = {"version": 1, "seed": seed}, None
    for pond, move in random_game(seed):
        saved = RULES.dump(pond)
        assert expected in (None, saved)
        restored = RULES.load(level, json.loads(json.dumps(saved)))
        RULES.apply(restored, move)
        expected = RULES.dump(restored)
    assert expected == RULES.dump(pond)
    assert pond.day == 100


def test_working_out_each_day_ahead_changes_nothing_whatever_the_player_does():
    eager, slept = RULES.start({"version": 1, "seed": 1}), False
    for pond, move in random_game(1):
        play_ahead(eager)
        assert eager.tomorrow.day == pond.day + 1 and RULES.dump(eager) == RULES.dump(pond)
        RULES.apply(eager, move)
        slept = slept or bool(eager.sleepers())
    assert slept and RULES.dump(eager) == RULES.dump(pond)


def test_a_newer_save_is_refused():
    with pytest.raises(ValueError, match="newer"):
        RULES.load({"version": 1, "seed": 1}, RULES.dump(pond_with()) | {"version": 2})


@settings(max_examples=5)
@given(st.integers(0, 2**32 - 1))
def test_acts_never_change_the_luck_and_replay_to_the_same_pond(seed):
    *_, (pond, _) = random_game(seed, 40)
    assert pond.rng.state == play_until(begin(pond.level), [], 40).rng.state
    assert RULES.dump(play_until(begin(pond.level), pond.acts, 40)) == RULES.dump(pond)
    assert not any(one and other for one, other in zip(pond.creatures, pond.remnants))
    assert all(pond.terrain[cell] != STONE for cell, _ in pond.living())
    for change in filter(None, pond.terrain_changes + pond.life_changes):
        assert look_up(CODEX, "causes", change.split()[1], pond.laws).zh


def test_an_act_is_felt_only_nearby_on_the_next_day():
    level = {"version": 1, "seed": 5}
    touched, untouched = RULES.start(level), RULES.start(level)
    assert isinstance(RULES.apply(touched, ["stone", "A1"])[0], Acted)
    changed = differences(pass_days(touched).picture(), pass_days(untouched).picture())
    assert changed
    assert all(cell % 8 <= 2 and cell // 8 <= 2 for cell in changed)


def test_a_seed_keeps_giving_the_same_pond():
    rows = map_rows(RULES.start({"version": 1, "seed": 1}).terrain)
    assert (
        " ".join(rows) == "GGGGGGG. GGGGGWGG .GGGGW.W G.G.SWWW ..S..WMM ..MWWWW. .MMWWWS. .WWWWW.."
    )
    *_, (pond, _) = random_game(1)
    digest = hashlib.sha256(json.dumps(RULES.dump(pond), sort_keys=True).encode()).hexdigest()
    assert digest[:12] == "edd73d3f4635"


def test_goals_win_at_once_unless_they_must_hold():
    goals = [{"count": "water", "atLeast": 1}, {"count": "stone", "atMost": 0}]
    for hold, outcomes in ((False, ["won", "won"]), (True, ["playing", "won"])):
        pond = pond_with(ringed("W"), goals=goals, hold=hold, days=2)
        assert [pass_days(pond).outcome, pass_days(pond).outcome] == outcomes
    assert pass_days(pond_with(goals=goals, days=2), 2).outcome == "lost"


def test_the_codex_quotes_the_ponds_own_laws():
    laws = pond_with(parameters={"thawing_above": 2.5}).laws
    assert look_up(CODEX, "causes", "thawing", laws).en == "Above 2.5°, ice melts."
    for section, names in CODEX.items():
        assert not any("{" in look_up(CODEX, section, name, laws).zh for name in names)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["", "D4", "plant"]),
    lambda inner: (
        st.lists(inner, max_size=8)
        | st.dictionaries(
            st.sampled_from(["kind", "at", "traits", "count", "atLeast", "bite"]), inner
        )
    ),
    max_leaves=8,
)
FIELDS = "version seed map days firstDay tools creatures goals hold unlimited parameters"


@settings(max_examples=200)
@given(st.sampled_from(FIELDS.split()), JSON)
def test_any_level_is_either_refused_or_playable(field, value):
    try:
        pond = RULES.start({"version": 1, "seed": 1, field: value})
    except InvalidLevel as error:
        assert error.reason.zh
    else:
        assert pass_days(pond).days_played == 1
