import json

import pytest

from minicade.core.share import encode_share
from minicade.games.pond.game import GAME
from minicade.games.pond.tools.game_tools import TOOLS
from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver
from tests.driving import says, tap
from tests.games.pond.ponds import RULES

CONTENT = TOOLS.build_content(ContentRequest())
LEVEL_IDS = [level["id"] for level in CONTENT.main.data["levels"]]


def opened(level, content=CONTENT, **launch):
    driver = Driver(GAME, content, level=level, **launch)
    driver.tap("close")
    return driver


def shown(driver, key):
    return [node for node in driver.root.walk() if node.props.get("key") == key]


def pond(driver):
    return driver.app.run.state


@pytest.mark.parametrize("level", LEVEL_IDS)
def test_following_the_guide_wins_a_level(level):
    driver = Driver(GAME, CONTENT, level=level)
    tap(driver, "hint", "guide")
    sitting = driver.app.screen.sitting
    while move := sitting.guide():
        if move == ["day"]:
            driver.tap("day")
        elif len(move) == 1:
            tap(driver, "tool-weather", move[0])
        else:
            if driver.app.screen.hand.tool != move[0]:
                driver.tap("tool-" + move[0])
            tap(driver, *(f"cell-{cell}" for cell in move[1:]))
    driver.wait(1000)
    assert says(driver, "The pond did it")
    tap(driver, "open-report")
    assert shown(driver, "terrain-chart")
    assert driver.app.saves.get("won." + level)


def test_hovering_shows_what_a_spore_would_become():
    driver = opened("first-spore")
    driver.tap("tool-spore")
    for cell, words in (("F4", "become: Plant"), ("D4", "become: Alga"), ("A1", "lie dormant")):
        driver.input(driver.find("cell-" + cell), "hover", True)
        assert says(driver, words)
    driver.tap("cell-F4")
    driver.input(driver.find("cell-F4"), "hover", True)
    assert says(driver, "become: Plant")


def test_inspecting_a_cell_tells_why_it_last_changed():
    driver = opened("only-a-stone")
    tap(driver, "tool-move", "cell-C2", "cell-B1", "tool-move", "day", "cell-B1")
    assert says(driver, "Day 15: You moved a stone here.")
    shaded = next(
        c for c, change in enumerate(pond(driver).terrain_changes) if change == (15, "shading")
    )
    driver.tap(f"cell-{'ABCDEFGH'[shaded % 8]}{shaded // 8 + 1}")
    assert says(driver, "Day 15: Grass dies back in the shade of a stone.")


def test_a_creature_cannot_be_edited_and_the_refusal_is_not_logged():
    driver = opened("mud-paradox")
    tap(driver, "tool-dig", "cell-C3")
    assert says(driver, "An occupied cell cannot be changed.")
    assert driver.app.run.log == []


def test_running_plays_days_until_paused_and_waits_for_a_dialog():
    driver = opened("sandbox")
    driver.tap("run")
    driver.wait(2800)
    assert pond(driver).day == 4
    driver.tap("settings")
    driver.wait(5000)
    driver.app.close_dialog()
    driver.send({"type": "wake"})
    driver.tap("run")
    driver.wait(5000)
    assert pond(driver).day == 4


def test_night_rain_and_snow_are_drawn():
    driver, seen = opened("sandbox"), {}
    for day in range(1, 31):
        driver.tap("day")
        seen[day] = [key for key in ("night", "rain", "snow") if shown(driver, key)]
    assert [seen[2], seen[10], seen[30]] == [["night"], ["night", "rain"], ["night", "snow"]]
    assert says(driver, "· Ice")


def test_the_overlays_and_the_forecast_tell_the_coming_day():
    driver = opened("mud-paradox")
    tap(driver, "day", "day", "day")
    assert says(driver, "Day 12: rain, 36° to 26°")
    for figure in ("41°!", "26°", "8.0!"):
        driver.tap("overlay")
        assert figure in driver.texts()


@pytest.mark.parametrize("reload", [False, True])
def test_rewinding_restores_any_morning_exactly(reload):
    driver, mornings = opened("sandbox"), []
    for day in range(14):
        mornings.append(RULES.dump(pond(driver)))
        if day == 3:
            tap(driver, "tool-spore", "cell-D4")
        driver.tap("day")
    driver = driver.reloaded() if reload else driver
    tap(driver, "rewind", "earlier", "go-on")
    assert RULES.dump(pond(driver)) == mornings[12]
    driver.tap("rewind")
    driver.input(driver.find("slider"), "drag", -50, 0)
    assert says(driver, "The morning of day 4")
    driver.tap("go-on")
    assert RULES.dump(pond(driver.reloaded())) == mornings[3]


def test_what_if_shows_the_pond_without_the_chosen_acts():
    driver = opened("first-spore")
    tap(driver, "tool-spore", "cell-F4", "day", "tool-spore", "cell-B5", "day", "what-if")
    before = json.dumps(RULES.dump(pond(driver)))
    assert says(driver, "nothing from day 2 on")
    assert says(driver, "Day 3 · cells that differ: 1")
    driver.tap("earlier-acts")
    assert says(driver, f"Day 3 · cells that differ: {len(pond(driver).living())}")
    tap(driver, "earlier", "earlier")
    assert says(driver, "Day 1 · cells that differ: 0")
    assert json.dumps(RULES.dump(pond(driver))) == before


def test_the_codex_is_open_from_the_start_and_keeps_the_species_found():
    driver = Driver(GAME, CONTENT)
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
    driver = Driver(GAME, CONTENT, code=encode_share("pond", doomed))
    driver.tap("close")
    driver.tap("run")
    driver.wait(30_000)
    driver.tap("open-report")
    assert says(driver, "Not this time")
    assert says(driver, "Mud was last seen on day")
    assert says(driver, "Plants died out on day")


def test_the_sandbox_can_lift_the_budget_and_be_shared():
    driver = Driver(GAME, CONTENT)
    tap(driver, "sandbox", "seed")
    driver.answer(" 42 ")
    tap(driver, "unlimited", "begin", "share")
    assert pond(driver).level.seed == 42
    assert pond(driver).level.unlimited
    friend = Driver(GAME, CONTENT, code=driver.requests[-1]["code"])
    assert pond(friend).level == pond(driver).level


def test_a_shared_level_is_checked_and_wins_no_level():
    level = {"version": 1, "seed": 1, "id": "first-spore", "name": 5}
    assert "id" not in Driver(GAME, CONTENT, code=encode_share("pond", level)).app.run.level
    bad = Driver(GAME, CONTENT, code=encode_share("pond", level | {"days": 10**6}))
    assert says(bad, "days must be a whole number from 1 to 400")


def test_starting_another_pond_asks_before_dropping_one():
    driver = opened("sandbox")
    tap(driver, "day", "back", "levels", "level-rainmaker", "cancel", "back", "play")
    assert pond(driver).day == 1


def test_a_designers_bare_level_plays_to_its_report(tmp_path):
    (tmp_path / "我的.json").write_text('{"version": 1, "seed": 9, "days": 1, "tools": []}')
    driver = opened("我的", TOOLS.build_content(ContentRequest(tmp_path)), language="zh")
    driver.tap("day")
    driver.wait(1000)
    driver.tap("open-report")
    assert says(driver, "这里从未有过生命。")


def test_choosing_an_overlay_explains_it_even_while_a_cell_is_inspected():
    driver = opened("sandbox")
    tap(driver, "cell-D4", "overlay")
    assert says(driver, "The coming noon")


@pytest.mark.parametrize(
    ("window", "least"), [((360, 640), 0.49), ((844, 390), 0.49), ((1280, 800), 0.75)]
)
def test_what_if_shows_the_ponds_as_large_as_the_window_allows(window, least):
    driver = opened("sandbox", viewport=[*window, 0, 0])
    tap(driver, "tool-weather", "warm", "day", "what-if")
    (comparison,), stage = shown(driver, "comparison"), driver.app.stage
    _, left, _, right, card = [node.props for node in comparison.children]
    assert left["scale"] == right["scale"] >= least
    assert right["x"] + 189 * right["scale"] <= 390 + stage.margin
    assert comparison.props["y"] + card["y"] + 228 <= stage.bottom
