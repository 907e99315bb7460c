import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minicade.core import hexgrid
from minicade.core.dates import day_number
from minicade.core.json_text import dumps
from minicade.core.rng import Rng, stable_hash
from minicade.core.share import MAX_LENGTH, BadShare, decode_share, encode_share
from minicade.core.stage import fit_stage
from minicade.core.text import Text, listing
from minicade.core.theme import ink_on

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=40) | st.dictionaries(st.text(), inner, max_size=4),
    max_leaves=60,
)


def test_xorshift_gives_marsaglias_published_stream():
    rng = Rng(88172645463325252)
    assert [rng.next64(), rng.next64()] == [8748534153485358512, 3040900993826735515]


def test_stable_hash_is_the_start_of_a_sha256():
    assert stable_hash("abc") == 0xBA7816BF


def test_shuffle_reaches_every_order_about_equally():
    rng, counts = Rng.seeded(1), {}
    for _ in range(3000):
        items = [0, 1, 2]
        rng.shuffle(items)
        counts[tuple(items)] = counts.get(tuple(items), 0) + 1
    assert len(counts) == 6
    assert all(430 < count < 570 for count in counts.values())


@given(st.dates())
def test_day_numbers_match_the_calendar(day):
    assert day_number(day.isoformat()) == (day - date(1970, 1, 1)).days


def test_hex_neighbours_are_one_step_and_one_cell_width_away():
    for direction in range(6):
        cell = hexgrid.neighbour(0, 0, direction)
        x, y = hexgrid.centre(*cell, 1)
        assert hexgrid.distance((0, 0), cell) == 1
        assert x * x + y * y == pytest.approx(3)


def test_a_text_fills_other_texts_in_their_own_language():
    filled = Text("To {city}", "去{city}").format(city=Text("Rome {x}", "罗马"))
    assert filled == Text("To Rome {x}", "去罗马")


@given(JSON)
def test_json_in_parts_reads_back(value):
    long = {"value": value, "list": [value] * 70, "text": '猫"\\\n' * 1500}
    assert json.loads(dumps(long)) == long


@given(st.integers(200, 3000), st.integers(200, 3000))
def test_the_stage_always_has_room_for_a_portrait_game(width, height):
    stage = fit_stage(width, height, 40, 20)
    assert stage.bottom - stage.top > 679.99
    assert stage.margin > -1e-9
    assert stage.full_width * stage.scale == pytest.approx(width)


@given(JSON)
def test_a_share_code_reads_back_alone_or_in_a_link(payload):
    code = encode_share("game", payload)
    assert decode_share("game", code) == payload
    assert decode_share("game", f" https://example.org/a/#play={code}\n") == payload


def test_any_damage_to_a_share_code_is_refused():
    code = encode_share("game", {"cells": [1, 2, 3]})
    damaged = [code[:at] for at in range(len(code))]
    damaged += [code[:at] + "猫" + code[at + 1 :] for at in range(len(code))]
    damaged += [code[:at] + "AB"[code[at] == "A"] + code[at + 1 :] for at in range(len(code) - 1)]
    for bad in [*damaged, "A" * (MAX_LENGTH + 1), encode_share("other", {"cells": [1, 2, 3]})]:
        with pytest.raises(BadShare):
            decode_share("game", bad)


def test_a_listing_leaves_out_the_facts_that_are_missing():
    assert listing(Text("Par 3", "标准 3 步"), None, "", "12") == Text(
        "Par 3 · 12", "标准 3 步 · 12"
    )
    assert listing(None, "") == ""


@pytest.mark.parametrize(
    ("colour", "ink"),
    [
        ("#ffd45c", "#202020"),
        ("#999999", "#202020"),
        ("#777777", "#eeeeee"),
        ("#2f6fde", "#eeeeee"),
    ],
)
def test_a_pale_colour_gets_the_dark_ink_and_a_deep_one_the_light(colour, ink):
    assert ink_on(colour, "#202020", "#eeeeee") == ink
