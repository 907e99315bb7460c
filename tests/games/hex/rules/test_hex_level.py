import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minicade.core.checks import BadLevel
from minicade.core.share import BadShare
from minicade.games.hex.campaign import HexCampaign
from minicade.games.hex.rules.layout import read_layout
from minicade.games.hex.rules.packing import pack, unpack
from tests.games.hex.boards import RING, STEPS, level, random_level
from tests.games.hex.screens.playing import launch

ONE = level([(0, 0, 0)])
ROUNDABOUT = dict.fromkeys(STEPS, "right")
PACKED_RING = "__ooo/_oooo/ooooo/oooo_/ooo__:230212414"


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ([], "needs a list"),
        ({"cells": []}, "needs a list"),
        (level([]), "at least one tile"),
        (ONE | {"version": 2}, "newer version"),
        (ONE | {"version": "x"}, "version must be a whole number from 1, not 'x'"),
        (ONE | {"tiles": [3]}, r"tiles\[0\] must be an object"),
        (level([(0, 0, 6)]), r"tiles\[0\]\.dir must be a whole number from 0 to 5"),
        (level([(0.5, 0, 0)]), "q must be a whole number"),
        (level([(0, 0, True)]), "dir must be a whole number"),
        (level([(0, 0, 0, "green")]), "color must be one of blue"),
        (level([(0, 0, 0, [])]), "color must be one of blue"),
        (level([(0, 0, 0)], {(1, 0): "lava"}), "kind must be one of floor"),
        (level([(0, 0, 0), (0, 0, 1)]), r"tiles\[1\]: \(0, 0\) is used twice"),
        (ONE | {"cells": ONE["cells"] * 2}, r"cells\[19\]: .* is used twice"),
        (level([(5, 0, 0)]), "off the board"),
        (level([(0, 0, 0)], {(0, 0): "wall"}), "is a wall"),
        (
            ONE | {"cells": [c for c in ONE["cells"] if (c["q"], c["r"]) != (1, 0)]},
            r"hole at \(1, 0",
        ),
        (ONE | {"cells": [{"q": 0, "r": 0}, {"q": 32, "r": 0}]}, "32 cells across"),
        (level([(0, 0, 0)], radius=12), "at most 400"),
        (level([(0, -1, 2)], ROUNDABOUT), "circle for ever"),
    ],
)
def test_an_invalid_level_has_a_plain_reason_in_both_languages(data, reason):
    with pytest.raises(BadLevel, match=reason) as caught:
        read_layout(data)
    assert not caught.value.reason.zh.isascii()


def test_a_roundabout_is_valid_while_no_tile_circles_on_it():
    assert read_layout(level([(0, 0, 0)], ROUNDABOUT)).tiles


def test_other_spellings_give_the_same_level():
    plain = level([(0, 0, 1, "yellow"), (1, 0, 0, "rose")], {(0, 1): "left purple"})
    loose = level([(0.0, 0, 1.0, " Orange"), ("1", 0, 0, 1)], {(0, 1): "LEFT Purple"})
    del loose["cells"][0]["kind"]
    loose["cells"][1]["color"] = None
    assert read_layout(loose).to_json() == plain


def test_packing_is_pinned_and_keeps_every_level():
    assert pack(read_layout(RING)) == PACKED_RING
    dice = random.Random(2)
    for _ in range(100):
        layout = read_layout(random_level(dice, 6))
        again = unpack(pack(layout))
        assert (again.tiles, set(again.board.cells)) == (layout.tiles, set(layout.board.cells))


@given(st.integers(0, len(PACKED_RING)), st.text("_/:owslrE0129vz", max_size=3), st.integers(0, 3))
def test_a_damaged_packing_is_refused_or_is_a_valid_level(at, inserted, dropped):
    with suppress(BadLevel):
        layout = unpack(PACKED_RING[:at] + inserted + PACKED_RING[at + dropped :])
        assert read_layout(layout.to_json()).tiles == layout.tiles


def test_a_share_must_hold_a_valid_level_and_a_solution_that_wins():
    shared_level = HexCampaign(launch().app).shared_level
    good = {"version": 1, "board": PACKED_RING, "solution": [0, 2, 1, 0], "proved": True}
    assert shared_level(good).extra | {"version": 1} == good
    for change, reason in [
        ({"solution": [0]}, "does not clear"),
        ({"board": 7}, "not a packed level"),
        ({"board": "ooo/o_o/ooo:000"}, "hole"),
        ({"version": 2}, "newer"),
    ]:
        with pytest.raises(BadShare, match=reason):
            shared_level(good | change)
