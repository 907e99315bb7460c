import json

import pytest

from minicade.core.share import encode_share
from tests.driving import says, tap
from tests.games.orient.ground import HOME, SQUARE, Runner, level_of
from tests.games.orient.phone import locate, open_game, picked, shape, stand_at, the_map

LEVEL = level_of("classic", *SQUARE)


def running(level=LEVEL):
    driver = open_game("run", code=encode_share("orient", level))
    return driver, driver.app.run.state.course.things


def test_quick_start_explains_poor_accuracy_and_then_lays_a_course_around_the_player():
    driver = open_game("mode-score", "quick")
    locate(driver, lat=47, lon=8, accuracy=900)
    assert says(driver, "±900 m")
    locate(driver, lat=47, lon=8, accuracy=9)
    driver.tap("size-2")
    driver.tap("run")
    course = driver.app.run.state.course
    assert (course.mode, course.start.lat, course.start.lon) == ("score", 47, 8)
    assert len(course.of("control")) == 16
    assert {"kind": "keep_awake", "awake": True}.items() <= driver.requests[-2].items()


@pytest.mark.parametrize(("reason", "words"), [("denied", "is denied"), ("insecure", "HTTPS")])
def test_a_blocked_sensor_is_explained_and_can_be_tried_again(reason, words):
    driver, things = running()
    locate(driver, "failed", reason)
    assert says(driver, words)
    driver.tap("retry")
    stand_at(driver, things[0])
    assert says(driver, "The clock starts when you leave")


def test_the_clock_runs_through_a_hidden_page_a_lost_signal_and_a_reload():
    driver, things = running()
    for thing in things[:2]:
        stand_at(driver, thing)
    driver.send({"type": "visibility", "hidden": True})
    driver.wait(120_000)
    driver = driver.reloaded()
    assert says(driver, "Time: 3:00") and says(driver, "Controls: 1/3") and says(driver, "No GPS")
    for thing in things[2:]:
        stand_at(driver, thing)
    assert says(driver.reloaded(), "OK · Finished")


def test_a_time_limit_ends_a_run_with_no_fix():
    level = level_of("coins", SQUARE[0], ("c", "collectible", 300, 0), timeLimitS=30)
    driver, things = running(level)
    stand_at(driver, things[0])
    locate(driver, lat=47.001, lon=8, accuracy=5)
    driver.wait(31_000)
    assert says(driver, "Time is up")


def test_following_heading_up_and_hiding_the_position():
    driver, things = running()
    stand_at(driver, things[0])
    assert (the_map(driver).props["centre"], the_map(driver).props["bearing"]) == ([47, 8], 0)
    driver.input(the_map(driver), "pan")
    assert the_map(driver).props["centre"] is None
    locate(driver, heading=70)
    driver.tap("compass")
    assert (the_map(driver).props["centre"], the_map(driver).props["bearing"]) == ([47, 8], 70)
    assert says(driver, "200 m")
    for key in ("map-options", "hideMe", "close"):
        driver.tap(key)
    assert (shape(driver, "/dot"), the_map(driver).props["centre"]) == (None, None)
    assert not says(driver, "200 m")


def test_tiles_default_to_open_street_map_and_can_be_changed_or_left_out():
    driver, _ = running()
    assert the_map(driver).props["tiles"]["credit"] == "© OpenStreetMap contributors"
    for key in ("map-options", "gcj02", "address"):
        driver.tap(key)
    driver.answer("http://127.0.0.1/{z}/{x}/{y}.png")
    driver.answer("Mine")
    wanted = {"url": "http://127.0.0.1/{z}/{x}/{y}.png", "credit": "Mine", "gcj02": True}
    assert the_map(driver).props["tiles"] == wanted
    driver.tap("Grid")
    assert the_map(driver).props["tiles"] is None


def test_keys_steer_the_simulated_runner():
    driver = open_game("practice", "simulate")
    driver.send({"type": "key", "key": "ArrowLeft", "down": True})
    driver.wait(1000)
    driver.send({"type": "key", "key": "ArrowLeft", "down": False})
    driver.wait(2000)
    assert driver.reloaded().app.run.state.telemetry.at == pytest.approx([-28, 0], abs=0.1)


def test_a_file_replays_to_its_result_and_downloads_again():
    moves = Runner(LEVEL).to((200, 0), (200, 200), (0, 200), (0, 80)).moves
    driver = open_game("replay", code=encode_share("orient", LEVEL))
    driver.answer([picked("run.gpx", moves)])
    for key in ("faster", "faster", "pause"):
        driver.tap(key)
    driver.wait(5000)
    assert says(driver, "Time: 0:00")
    driver.tap("pause")
    driver.wait(4000)
    assert says(driver, "OK · Finished") and says(driver, "2 32 +0:50")
    driver.tap("play")
    driver.wait(30_000)
    assert shape(driver, "/ghost").props["at"][0] == pytest.approx(47.00086, abs=1e-4)
    driver.tap("gpx")
    assert driver.requests[-1]["text"].count("<trkpt") > 170


def test_the_editor_places_moves_saves_and_shares(tmp_path):
    driver = open_game("courses", "new")
    locate(driver, lat=HOME[0], lon=HOME[1], accuracy=5)
    for lat in (47, 47.001):
        driver.input(the_map(driver), "point", lat, 8)
    driver.tap("play")
    assert says(driver, "needs a start and a finish")
    driver.input(shape(driver, "thing-1/symbol"), "move", 47.002, 8)
    for tool in ("finish", "zone"):
        driver.tap(f"tool-{tool}")
        driver.input(the_map(driver), "point", 47, 8.001)
    driver.input(shape(driver, "middle-1"), "move", 47, 8.003)
    driver.tap("share")
    friend = open_game("simulate", code=driver.requests[-1]["code"])
    course = friend.app.run.state.course
    assert (course.by_id["31"].lat, len(course.by_id["Z1"].outline)) == (47.002, 5)
    driver.tap("course")
    driver.tap("save")
    assert json.loads(driver.requests[-1]["text"]) == friend.app.run.level
    (tmp_path / "mine.json").write_text(driver.requests[-1]["text"])
    assert says(open_game("courses", "course-0", folder=tmp_path), "1 control")
    again = driver.reloaded()
    again.tap("courses")
    assert says(again, "4 objects")


def test_a_shared_level_that_cannot_be_played_gives_its_reason():
    driver = open_game(code=encode_share("orient", LEVEL | {"mode": "hills"}))
    assert says(driver, 'no mode called "hills"')


def test_the_practice_park_offers_only_backgrounds_that_it_can_show():
    driver = open_game("practice", "map-options")
    assert "Online" not in driver.texts()
    for name, is_drawn in (("Grid", False), ("Park", True)):
        driver.tap(name)
        assert driver.find(name).props["checked"]
        assert (bool(shape(driver, "sheet-0")), the_map(driver).props["tiles"]) == (is_drawn, None)


def test_setting_the_clock_back_neither_stops_the_run_nor_gains_time():
    driver, things = running()
    for thing in things[:2]:
        stand_at(driver, thing)
    driver.now -= 3_600_000
    stand_at(driver, things[2])
    assert says(driver, "Time: 2:00") and says(driver, "Controls: 2/3")
    driver = driver.reloaded(now=driver.now + 30_000)
    assert says(driver, "Time: 2:30")
    driver = driver.reloaded(now=driver.now - 3_600_000)
    stand_at(driver, things[3])
    assert says(driver, "Time: 3:00") and says(driver, "Controls: 3/3")


def test_a_weak_or_lost_signal_gets_no_advice_about_permissions():
    driver, things = running()
    stand_at(driver, things[0])
    locate(driver, lat=47, lon=8, accuracy=200)
    assert says(driver, "Weak GPS signal") and not says(driver, "location")
    driver.wait(31_000)
    assert says(driver, "No GPS signal") and not says(driver, "location")


def test_a_coin_run_says_before_the_start_that_it_must_reach_its_exit():
    assert says(open_game("mode-coins", "practice"), "Reach the exit before time is up")
    level = level_of("coins", SQUARE[0], ("c", "collectible", 300, 0))
    assert not says(open_game(code=encode_share("orient", level)), "exit")


def test_a_triggers_text_has_room_and_stays_until_it_is_tapped():
    words = "沿着小河走到第二座桥，" * 18
    driver, things = running(level_of("classic", *SQUARE, ("t", "trigger", 90, 0, {"text": words})))
    for thing in (things[0], things[5], things[1]):
        stand_at(driver, thing)
    [shown] = [node.props for node in driver.find("message").walk() if "text" in node.props]
    assert shown["lines"] * shown["width"] >= shown["size"] * len(words)
    driver.tap("message")
    assert not says(driver, words)


def test_editing_after_run_again_changes_the_same_course():
    driver = open_game("edit", "play", "run", code=encode_share("orient", LEVEL))
    for thing in driver.app.run.state.course.things:
        stand_at(driver, thing)
    driver = tap(driver.reloaded(), "again", "edit")
    driver.input(the_map(driver), "point", 47.001, 8.001)
    assert says(tap(driver, "play"), "4 controls")
    assert len(driver.app.saves.names("course.")) == 1
    assert says(tap(driver, "edit", "undo", "play"), "3 controls")


def test_the_editor_shows_where_you_are_and_goes_there():
    driver = open_game("edit", code=encode_share("orient", LEVEL))
    locate(driver, lat=47.02, lon=8, accuracy=5)
    assert shape(driver, "here/dot").props["at"] == [47.02, 8]
    assert the_map(tap(driver, "here")).props["fit"][0][0] == pytest.approx(47.02, abs=0.001)


def test_a_simulated_run_wakes_the_game_only_while_the_runner_moves_or_the_clock_runs():
    driver = open_game("practice", "simulate")
    race = driver.app.run.state
    assert driver.wake is None
    driver.wait(60_000)
    control = race.course.by_id[race.course.order[0]]
    driver.input(the_map(driver), "point", control.lat, control.lon)
    assert driver.wake == 200 and race.telemetry.at == [0, 0]
    driver.wait(20_000)
    clock, steps = race.clock(race.timing.now), len(driver.actions)
    driver.wait(10_000)
    assert (race.clock(race.timing.now) - clock, len(driver.actions) - steps) == (10, 10)
    driver.tap("pause")
    assert driver.wake is None


def test_the_wait_for_a_position_comes_to_rest():
    driver = open_game("quick")
    assert says(driver, "Finding your position") and driver.wake is None
    assert not any("loop" in node.props for node in driver.root.walk())
