"""Each hint wins in every way that its words allow. Rewording one means restating it here."""

import random
import re
from itertools import combinations, permutations

import pytest

from minicade.games.pond.rules.acts import act, as_move, choices, obstacle, parse_act
from minicade.games.pond.rules.day import begin, play_day
from minicade.games.pond.rules.grid import CELL_NAMES, GRASS, NEIGHBOURS, WATER, count_beside
from minicade.games.pond.tools.levels import read_levels

LEVELS = {entry.id: entry for entry in read_levels()}


def around(name, terrain, wet):
    cells = NEIGHBOURS[CELL_NAMES.index(name)]
    return [CELL_NAMES[cell] for cell in cells if (terrain[cell] == WATER) == wet]


def first_spore(land):
    shore = [c for c in range(64) if count_beside(land, c, GRASS) and count_beside(land, c, WATER)]
    return [[f"spore {CELL_NAMES[cell]}"] for cell in shore]


def open_water(land):
    return [
        [*(f"dig {cell}" for cell in dug), f"spore {middle}"]
        for middle in ("D3", "D4", "E4")
        for dug in combinations(around(middle, land, False), 2)
    ]


def making_mud(land):
    pairs = combinations(around("C6", land, True), 2)
    return [[f"fill {one}", f"fill {other}", "spore C6"] for one, other in pairs]


def only_a_stone(land):
    orders = permutations(["move G3 H2", "move C2 B1", "move E6 D6", "move D6 C7"])
    return [list(o) for o in orders if o.index("move E6 D6") < o.index("move D6 C7")]


def any_order(first_day, *later):
    return lambda land: [[*order, *later] for order in permutations(first_day.split(","))]


# The cells and days that a hint names, and the plays that follow it. An act waits for its points.
READINGS = {
    "first-spore": ("", first_spore),
    "open-water": ("", open_water),
    "a-stone-by-the-shore": (
        "F2 E2 D1 D2",
        lambda land: [["move G3 F2", "move F2 E2", f"spore {cell}"] for cell in ("D1", "D2")],
    ),
    "making-mud": ("C6", making_mud),
    "rainmaker": ("7.5", lambda land: [["wet"] * 3]),
    "only-a-stone": ("G3 H2 C2 B1 E6 D6 C7", only_a_stone),
    "full-house": (
        "E7 F4 G6 C4 C5",
        any_order("spore E7,spore F4,spore G6,fill C4", "until 2", "spore C5"),
    ),
    "long-winter": ("B3 D5 G6", any_order("spore B3,spore D5,spore G6")),
    "a-pond-that-lasts": (
        "C4 D4 C6 H7 9 D3 35",
        any_order("spore C4,spore D4,spore C6", "until 9", "spore H7", "until 35", "spore D3"),
    ),
}


def names_in_hint(level_id):
    hint = LEVELS[level_id].data["hint"]
    english, chinese = (set(re.findall(r"[A-H]?\d+(?:\.\d)?", hint[each])) for each in ("en", "zh"))
    assert english == chinese
    return english


def outcome_of(level, steps):
    pond = begin(level)
    for move in [step.split() for step in steps]:
        if move[0] == "until":
            while pond.day + 1 < int(move[1]):
                play_day(pond)
            continue
        while obstacle(pond, *parse_act(move)) in ("points", "nudged"):
            play_day(pond)
        assert obstacle(pond, *parse_act(move)) is None, steps
        act(pond, move)
    while pond.outcome == "playing":
        play_day(pond)
    return pond.outcome


def test_every_level_has_its_hint_played():
    assert {*READINGS, "mud-paradox"} == set(LEVELS)


@pytest.mark.parametrize("level_id", READINGS)
def test_every_reading_of_a_hint_wins(level_id):
    names, readings = READINGS[level_id]
    level = LEVELS[level_id].level
    assert names_in_hint(level_id) == set(names.split())
    plays = readings(level.terrain)
    assert plays and [steps for steps in plays if outcome_of(level, steps) != "won"] == []


def test_the_mud_paradox_is_won_whichever_water_is_filled():
    (day,), choose = names_in_hint("mud-paradox"), random.Random(1).choice

    def beside_plants(pond):
        cells = choices(pond, "fill")
        return [[c] for (c,) in cells if any(pond.creatures[near] for near in NEIGHBOURS[c])]

    for _ in range(60):
        pond = begin(LEVELS["mud-paradox"].level)
        while pond.outcome == "playing":
            while pond.day + 1 >= int(day) and (places := beside_plants(pond)):
                act(pond, as_move("fill", choose(places)))
            play_day(pond)
        assert pond.outcome == "won"
