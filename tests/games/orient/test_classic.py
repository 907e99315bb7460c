import pytest
from hypothesis import given
from hypothesis import strategies as st

from minicade.games.orient.rules.modes.order import judge
from tests.games.orient.ground import SQUARE, Runner, level_of

LEVEL = level_of("classic", *SQUARE)
ROUND = ((200, 0), (200, 200), (0, 200), (0, 80))
OK = ("OK", "finished")


@pytest.mark.parametrize("home", [(47, 8), (-16.8, 179.9992), (78.2, 15.6), (89.9995, 0)])
def test_splits_count_from_leaving_the_start_anywhere_on_earth(home):
    runner = Runner(level_of("classic", *SQUARE, home=home), home).wait(300).to(*ROUND)
    assert runner.result == OK
    splits = [punch.clock for punch in runner.run.tally().punches]
    assert splits == pytest.approx([42.5, 92.5, 142.5], abs=0.1)
    assert runner.run.timing.final_clock == pytest.approx(172.5, abs=0.1)


def test_drifting_out_of_the_start_while_waiting_costs_nothing():
    runner = Runner(LEVEL).to((0, -18), (0, 0)).wait(200).to(*ROUND)
    assert runner.run.timing.final_clock == pytest.approx(172.5, abs=0.1)


def test_a_wait_at_the_start_with_no_fixes_costs_nothing():
    runner = Runner(LEVEL).jump(45, 0, 600)
    assert runner.run.clock(runner.time) == pytest.approx(10, abs=0.1)


def test_passing_the_start_after_a_punch_does_not_restart():
    runner = Runner(LEVEL).to((200, 0), (0, 0), *ROUND[1:])
    assert runner.result == OK
    assert runner.names("started") == ["started"]


def test_one_miss_does_not_silence_the_rest_and_reports_the_closest_approach():
    runner = Runner(LEVEL).to((200, 0), (200, 160), (160, 160), (0, 200), (0, 80)).wait(15)
    assert runner.result == ("MissingPunch", "finished")
    assert runner.punched == ["31", "33"]
    assert runner.missed == {"32": pytest.approx(40, abs=0.1)}


def test_the_wrong_order_is_a_missing_punch_and_can_be_mended():
    wrong = Runner(LEVEL).to((200, 200), (200, 0), (0, 200), (0, 80)).play("finish")
    assert wrong.result == ("MissingPunch", "finished")
    assert wrong.punched == ["32", "31", "33"]
    assert Runner(LEVEL).to((200, 200), *ROUND).result == OK


def test_passing_the_last_control_and_the_finish_in_mid_course_does_not_end_the_run():
    runner = Runner(LEVEL).to((200, 0), (0, 200), (0, 80), (60, 80))
    assert not runner.result
    assert runner.to(*ROUND[1:]).result == OK


def test_passing_the_control_after_next_does_not_lead_the_runner_astray():
    runner = Runner(LEVEL).to((200, 200))
    assert (runner.run.plugin.next_control().id, runner.events[-1].name) == ("31", "other_control")
    assert runner.to((0, 200)).run.plugin.next_control() is None
    assert runner.to((200, 0)).run.plugin.next_control().id == "32"


def test_the_finish_button_works_only_inside_the_finish():
    runner = Runner(LEVEL).to((200, 0)).play("finish")
    assert not runner.result
    assert not runner.to((0, 80)).wait(60).result
    assert runner.play("finish").result == ("MissingPunch", "finished")
    assert list(runner.missed) == ["32", "33"]


def test_a_track_has_finished_only_if_it_came_to_the_finish_after_its_last_punch():
    came = Runner(LEVEL).to((200, 0), (0, 80), (-100, 80)).play("end")
    assert came.result == ("MissingPunch", "finished")
    before = Runner(LEVEL).to((200, 0), (0, 80), (200, 200)).play("end")
    assert before.result == ("DidNotFinish", "track_ended")
    assert Runner(LEVEL, at=(200, 0)).to((200, 200)).play("end").run.status() == "DidNotStart"


def test_a_control_visited_twice_must_be_punched_twice():
    level = level_of("classic", *SQUARE, order=["31", "32", "31", "33"])
    assert Runner(level).to((200, 0), (200, 200), (200, 0), *ROUND[2:]).result == OK
    lazy = Runner(level).to((200, 0)).wait(100).to(*ROUND[1:]).play("finish")
    assert lazy.run.status() == "MissingPunch"
    assert lazy.missed["31"] > 150


def test_a_start_that_is_the_finish_does_not_end_the_run_at_once():
    runner = Runner(level_of("classic", *SQUARE[:4], ("F", "finish", 0, 0))).to((18, 0))
    assert runner.run.plugin.finish_clock() is None
    assert runner.to(*ROUND[:3], (0, 0)).result == OK


def test_overlapping_controls_punch_in_order_from_either_side():
    things = (SQUARE[0], ("31", "control", 110, 0), ("32", "control", 100, 0), SQUARE[4])
    assert Runner(level_of("classic", *things)).to((105, 0), (0, 80)).result == OK


@pytest.mark.parametrize(
    ("seconds", "punched"), [(30, ["31"]), (20, ["31"]), (31, []), (2, [])], ids=str
)
def test_the_path_between_fixes_punches_but_not_across_a_gap_or_a_jump(seconds, punched):
    assert Runner(LEVEL).to((150, 0)).jump(250, 0, seconds).punched == punched


def test_vague_and_out_of_date_fixes_are_ignored():
    runner = Runner(LEVEL).to((100, 0))
    assert runner.jump(200, 0, 25, accuracy=51).jump(200, 0, -60).punched == []
    assert runner.jump(200, 0, 70, accuracy=50).punched == ["31"]


def test_standing_still_adds_no_distance_and_has_no_pace():
    runner = Runner(LEVEL).to((120, 0))
    telemetry = runner.run.telemetry
    assert telemetry.pace() == pytest.approx(250, abs=2)
    for second in range(100):
        runner.jump(120 + second % 3, second % 2, 1)
    assert (telemetry.distance, telemetry.pace()) == (pytest.approx(105, abs=8), None)


@given(st.lists(st.sampled_from("abc"), max_size=6), st.lists(st.sampled_from("abc"), max_size=12))
def test_the_order_is_complete_exactly_when_it_is_a_subsequence(order, codes):
    chosen, rest = judge(order, codes), iter(codes)
    assert (None not in chosen) == all(code in rest for code in order)
    used = [punch for punch in chosen if punch is not None]
    assert used == sorted(set(used))
    assert all(punch is None or codes[punch] == code for code, punch in zip(order, chosen))
