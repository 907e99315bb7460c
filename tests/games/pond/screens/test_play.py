import pytest

from minicade.core.share import encode_share
from minicade.games.pond.rules.species import KINDS, TRAITS
from minicade.games.pond.screens.drawing.creatures import species_art
from tests.driving import says, tap
from tests.games.pond.driving import CONTENT, launched, make, opened, pond, shown


@pytest.mark.parametrize("level", [level["id"] for level in CONTENT.main.data["levels"]])
def test_following_the_guide_wins_a_level(level):
    driver = tap(launched(level=level), "hint", "guide")
    while move := driver.app.screen.session.guide():
        make(driver, move)
    driver.wait(1000)
    assert says(driver, "The pond did it")
    assert driver.app.saves.get("stars." + level) == (3 if level == "first-spore" else 2)
    assert shown(tap(driver, "open-report"), "terrain-chart")


def test_a_cells_text_leaves_the_guide_in_view_and_named_cells_are_labelled():
    driver = tap(launched(level="mud-paradox"), "hint", "guide", "day", "cell-C3")
    assert says(driver, "Tap Next day") and says(driver, "energy")
    assert shown(driver, "name-C3")
    assert shown(opened("first-spore"), "name-F4")
    assert shown(tap(launched(level="making-mud"), "hint", "close"), "name-C6")
    assert {*"ABCDEFGH12345678"} <= {*driver.texts()}


def test_run_waits_at_a_guided_step():
    driver = tap(launched(level="mud-paradox"), "hint", "guide", "run", "stops")
    driver.wait(60_000)
    assert pond(driver).day == 22 and says(driver, "Pick Fill")
    assert shown(driver, "run")[0].props["disabled"]


def test_no_badge_shows_a_price_of_nothing():
    def badge(driver):
        return [
            node.props["text"] for node in driver.find("tool-spore").walk() if "text" in node.props
        ]

    driver = opened("sandbox")
    assert badge(driver) == ["Spore"]
    for cell in ("A1", "A2", "A3"):
        make(driver, ["spore", cell])
    assert badge(driver) == ["Spore", "2"]


def test_running_has_speeds_that_are_remembered_and_stops_for_news():
    driver = tap(opened("sandbox"), "cell-D4", "run", "speed", "speed")
    driver.wait(5000)
    assert pond(driver).day == 4 and driver.wake is None
    assert says(driver, "Aim missed. Summer brings a new one.") and says(driver, "Aim for day 14")
    driver = tap(driver.reloaded(), "run", "stops")
    driver.wait(20 * 225)
    assert pond(driver).day == 25 and not shown(driver, "night")


def test_running_stops_when_a_kind_dies_out():
    level = {
        "version": 1,
        "seed": 1,
        "map": ["........"] * 8,
        "goals": [{"count": "ice", "atLeast": 9}],
    }
    level |= {
        "creatures": [{"kind": "plant", "at": "A1"}],
        "parameters": {"plant_lifespan": 2, "breeding_chance": 0},
    }
    driver = tap(launched(code=encode_share("pond", level)), "close", "run")
    driver.wait(30_000)
    assert pond(driver).day == 2 and says(driver, "Plants have died out.")


def idle_motions(driver):
    nodes = shown(driver, "life")[0].walk()
    return {node.id: node.props["play"][0] for node in nodes if "play" in node.props}


@pytest.mark.parametrize("window", [(390, 844), (1280, 800)])
def test_nothing_loops_and_nothing_wakes_once_a_day_has_played_out(window):
    driver = tap(opened("mud-paradox", viewport=[*window, 0, 0]), "day", "day", "day", "day")
    driver.wait(500)
    assert shown(driver, "rain") and driver.wake is None
    assert not any("loop" in node.props for node in driver.root.walk())
    motions = [one for node in driver.root.walk() for one in node.props.get("play", [])]
    assert all(one["delay"] + one["ms"] < 3000 and not one["essential"] for one in motions)


def test_creatures_stir_in_turn_as_days_pass_and_all_together_after_a_dialog():
    driver = opened("mud-paradox")
    before = idle_motions(driver)
    assert len(before) == len(pond(driver).living())
    driver.wait(500)
    later = idle_motions(driver)
    assert sum(later[body] != before[body] for body in before) == len(before) // 3
    after = idle_motions(tap(driver, "goals", "close"))
    assert all(after[body] != later[body] for body in before)


def test_a_changed_cell_shows_at_once_and_flows_into_the_ground_a_moment_later():
    driver = opened("sandbox")
    driver.wait(500)
    (ground,) = shown(driver, "ground")[0].children
    make(driver, ["dig", "A1"])
    assert len(shown(driver, "drops")[0].children) == 1
    assert shown(driver, "ground")[0].children == [ground]
    driver.wait(500)
    assert not shown(driver, "drops")[0].children
    assert shown(driver, "ground")[0].children[0].id != ground.id


def test_the_pond_changes_with_the_seasons():
    driver = opened("mud-paradox")
    meadows = set()
    for _ in range(3):
        meadows.add(shown(driver, "bank")[0].children[0].props["fill"])
        tap(driver, *["day"] * 8).wait(500)
    assert len(meadows) == 3 and driver.music == ["green", "winter"]


@pytest.mark.parametrize("kind", range(len(KINDS)))
def test_every_trait_changes_a_creatures_shape(kind):
    def shapes(node):
        return (node.props.get("d"), *[shapes(child) for child in node.children or []])

    looks = {shapes(species_art(kind, traits)) for traits in [[], *[[one] for one in TRAITS]]}
    assert len(looks) == 1 + len(TRAITS)


@pytest.mark.parametrize(
    ("window", "share"),
    [((320, 568), 0.49), ((390, 844), 0.5), ((844, 390), 0.9), ((1280, 800), 0.9)],
)
def test_the_pond_takes_most_of_the_height(window, share):
    driver = opened("sandbox", viewport=[*window, 0, 0])
    height = 446
    for node in driver.root.walk():
        height *= (
            node.props.get("scale", 1)
            if (shown(driver, "pond")[0].id + "/").startswith(node.id + "/")
            else 1
        )
    assert share < height / window[1] <= 1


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
        c for c, change in enumerate(pond(driver).terrain_changes) if change == "15 shading"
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
    driver.wait(1900)
    assert pond(driver).day == 3
    driver.tap("settings")
    driver.wait(5000)
    driver.app.close_dialog()
    driver.send({"type": "wake"})
    driver.tap("run")
    driver.wait(5000)
    assert pond(driver).day == 3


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


def test_choosing_an_overlay_explains_it_even_while_a_cell_is_inspected():
    driver = opened("sandbox")
    tap(driver, "cell-D4", "overlay")
    assert says(driver, "The coming noon")


def test_the_overlay_is_opaque_and_tells_mud_from_the_rest():
    washes = shown(tap(opened("mud-paradox"), "overlay"), "washes")[0]
    fills = {node.props["fill"] for node in washes.children if "fill" in node.props}
    assert len(fills) > 1 and all(len(fill) == 7 for fill in fills)
    assert not any("alpha" in node.props for node in washes.walk())
