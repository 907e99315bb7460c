import re
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minicade.core.rules import InvalidLevel
from minicade.games.cats.rules.deal import ATTEMPTS, daily_choice, deal_seed, decode, encode

IDS = [f"lisbon_{number:02}" for number in range(1, 13)]


def level_of(places, seed=7):
    pieces = [
        {"elementId": IDS[tile // 3 % len(IDS)], "x": x, "y": y, "layer": layer}
        for tile, (x, y, layer) in enumerate(places)
    ]
    return {"seed": seed, "tile": {"width": 60, "height": 60}, "pieces": pieces}


SMALL = level_of([(30, 30, 0), (90, 30, 0), (60, 45, 1)])
PLACE = st.tuples(st.integers(0, 4095), st.integers(0, 4095), st.integers(0, 19))


@given(st.lists(st.tuples(PLACE, PLACE, PLACE), min_size=1), st.integers(0, 2**32 - 1))
def test_a_code_is_url_safe_and_gives_the_level_back(triples, seed):
    level = level_of([place for triple in triples for place in triple], seed)
    code = encode(level, IDS)
    assert re.fullmatch(r"[\w-]+", code, re.ASCII)
    assert decode(code, IDS) == level


def test_codes_and_seeds_never_change():
    assert decode("10000070y0y0F1002220620101430jGU5", IDS) == SMALL
    assert deal_seed("beijing", 1, 1) == 300416291


def test_props_and_face_down_tiles_travel_in_a_second_version():
    pieces = [SMALL["pieces"][0] | {"faceDown": True}, *SMALL["pieces"][1:]]
    level = SMALL | {"pieces": pieces, "props": {"undo": 1, "remove": 2, "shuffle": 0}}
    assert encode(level, IDS) == "20000070y0y0F112000222W620101430usdi"
    assert decode("20000070y0y0F112000222W620101430usdi", IDS) == level
    assert encode(SMALL | {"props": {"undo": 3}}, IDS) == encode(SMALL, IDS)


def test_any_changed_or_missing_digit_is_refused():
    code = encode(SMALL, IDS)
    for at in range(len(code)):
        changed = [code[:at] + digit + code[at + 1 :] for digit in "0Zz猫 " if digit != code[at]]
        for damaged in [*changed, code[:at], code[:at] + code[at + 1 :]]:
            with pytest.raises(InvalidLevel):
                decode(damaged, IDS)


def test_a_newer_code_is_named_as_such():
    with pytest.raises(InvalidLevel, match="newer"):
        decode("3" + encode(SMALL, IDS)[1:], IDS)


@pytest.mark.parametrize("tiles", [4, 603])
def test_broken_triples_and_oversized_piles_are_refused(tiles):
    with pytest.raises(InvalidLevel):
        decode(encode(level_of([(60 * n % 600, n // 10 * 60, 0) for n in range(tiles)]), IDS), IDS)


def test_a_code_for_more_elements_than_the_city_has_is_refused():
    with pytest.raises(InvalidLevel, match="this city"):
        decode(encode(level_of([(60 * n, 0, 0) for n in range(6)]), IDS), IDS[:1])


def test_attempts_cycle():
    seeds = [deal_seed("beijing", 2, attempt) for attempt in range(1, 2 * ATTEMPTS + 1)]
    assert len(set(seeds)) == ATTEMPTS
    assert seeds[:ATTEMPTS] == seeds[ATTEMPTS:]


def test_dates_reach_every_daily_deal_and_no_other():
    days = [(date(2027, 1, 1) + timedelta(day)).isoformat() for day in range(100)]
    chosen = {daily_choice(day, [2, 0, 3]) for day in days}
    assert chosen == {(0, 0), (0, 1), (2, 0), (2, 1), (2, 2)}
