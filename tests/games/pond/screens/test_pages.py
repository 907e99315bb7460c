import json

import pytest

from minicade.core.share import encode_share
from minicade.games.pond.rules.grid import CELL_NAMES
from minicade.games.pond.tools.game_tools import TOOLS
from minicade.studio.content import ContentRequest
from tests.driving import says, tap
from tests.games.pond.driving import dumped, launched, opened, play_out, pond


@pytest.mark.parametrize("reload", [False, True])
def test_rewinding_restores_any_morning_exactly(reload):
    driver, mornings = opened("sandbox"), []
    for day in range(14):
        mornings.append(dumped(driver))
        if day == 3:
            tap(driver, "tool-spore", "cell-D4")
        driver.tap("day")
    driver = driver.reloaded() if reload else driver
    tap(driver, "rewind", "earlier", "go-on")
    assert dumped(driver) == mornings[12]
    driver.tap("rewind")
    driver.input(driver.find("slider"), "drag", -52, 0)
    assert says(driver, "The morning of day 4")
    driver.tap("go-on")
    assert dumped(driver.reloaded()) == mornings[3]


def test_what_if_shows_the_pond_without_the_chosen_acts():
    driver = opened("first-spore")
    tap(driver, "tool-spore", "cell-F4", "day", "tool-spore", "cell-B5", "day", "what-if")
    before = json.dumps(dumped(driver))
    assert says(driver, "nothing from day 2 on")
    assert says(driver, "Day 3 · cells that differ: 1")
    driver.tap("earlier-acts")
    assert says(driver, f"Day 3 · cells that differ: {len(pond(driver).living())}")
    tap(driver, "earlier", "earlier")
    assert says(driver, "Day 1 · cells that differ: 0")
    assert json.dumps(dumped(driver)) == before


def test_the_codex_is_open_from_the_start_and_keeps_the_species_found():
    driver = launched()
    for key, words in (("codex", "Hatches beside 2 mud"), ("tab-1", "Dew"), ("tab-2", "Clinging")):
        driver.tap(key)
        assert says(driver, words)
    tap(driver, "back", "play", "close", "tool-spore", "cell-F4", "day", "back")
    driver = driver.reloaded()
    tap(driver, "codex", "tab-3")
    assert says(driver, "Species found: 1")
    assert says(driver, "Common Reed")


def test_the_report_explains_a_lost_terrain_and_a_death():
    doomed = {
        "version": 1,
        "seed": 27,
        "firstDay": 9,
        "days": 26,
        "map": [
            "GGGGGGGG",
            "GGGMGGGG",
            "GGMWWMGG",
            "GGWWWWGG",
            "GGWWWWGG",
            "GGMWWGGG",
            "GGGGMGGG",
            "GGGGGGGG",
        ],
        "creatures": [{"kind": "plant", "at": ["C3", "F3", "C6", "E7", "B4", "G5"]}],
        "parameters": {
            "mutation_chance": 0,
            "frost_chance": 0.4,
            "scorch_chance": 0.3,
            "silting_chance": 0,
            "sinking_chance": 0.05,
        },
        "goals": [{"count": "plant", "atLeast": 3}],
        "hold": True,
    }
    driver = launched(code=encode_share("pond", doomed))
    driver.tap("close")
    tap(driver, "run", "stops")
    driver.wait(30_000)
    driver.tap("open-report")
    assert says(driver, "Not this time")
    assert says(driver, "Mud was last seen on day")
    assert says(driver, "Plants died out on day")


def test_a_designers_bare_level_plays_to_its_report(tmp_path):
    (tmp_path / "我的.json").write_text('{"version": 1, "seed": 9, "days": 1, "tools": []}')
    driver = opened("我的", TOOLS.build_content(ContentRequest(tmp_path)), language="zh")
    driver.tap("day")
    driver.wait(1000)
    driver.tap("open-report")
    assert says(driver, "这里从未有过生命。")


def test_what_if_starts_from_the_latest_act_even_one_of_today():
    driver = tap(opened("sandbox"), "tool-weather", "warm", "day", "day", "tool-dig", "cell-A1")
    assert says(tap(driver, "what-if"), "nothing from day 3 on")
    assert says(driver, "cells that differ: 1")


def test_the_chronicle_keeps_a_death_and_its_cause_by_day_and_by_cell():
    driver = opened("mud-paradox")
    while not (
        dead := [
            (c, one.split())
            for c, one in enumerate(pond(driver).life_changes)
            if one.endswith("scorched")
        ]
    ):
        driver.tap("day")
    cell, day = CELL_NAMES[dead[0][0]], dead[0][1][0]
    driver = tap(driver, *["day"] * 4).reloaded()
    tap(driver, "chronicle", "tab-2")
    assert says(driver, f"Day {day}") and not says(driver, "was born")
    assert any("Common Reed died of heat" in line and cell in line for line in driver.texts())
    tap(driver, "back", "cell-" + cell, "chronicle")
    assert f"Common Reed died of heat · {cell}" in driver.texts()
    assert all(line.endswith(cell) for line in driver.texts() if "Reed" in line)


def test_the_chronicle_forgets_what_was_rewound():
    driver = tap(opened("first-spore"), "tool-spore", "cell-F4", "day", "chronicle")
    assert says(driver, "New species: Common Reed (from a spore) · F4")
    tap(driver, "back", "rewind", "go-on", "day", "chronicle")
    assert says(driver, "Nothing of the kind")


def test_only_a_pond_that_has_seen_a_year_is_scored():
    short = tap(play_out(opened("first-spore")), "open-report")
    assert says(short, "Days 7 · Acts 1") and not says(short, "Stability")
    assert says(tap(play_out(opened("long-winter")), "open-report"), "Stability")
