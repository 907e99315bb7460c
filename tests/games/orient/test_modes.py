import pytest

from benchmarks.orient_snake_trials import CLEAN, collides
from tests.games.orient.ground import Runner, level_of

START = ("S", "start", 0, 0)
SCORED = (
    START,
    ("F", "finish", 0, 0),
    ("38", "control", 100, 0, {"points": 7}),
    ("50", "control", 0, 100),
)
APPLES = (START, ("a", "collectible", 100, 0), ("b", "collectible", -500, 0))
LOOP = ((150, 0), (150, 50), (100, 50), (100, -40))
FIELD = [(-50, -50), (250, -50), (250, 50), (-50, 50)]
COINS = (
    START,
    ("zone", "zone", 0, 0, {"outline": FIELD}),
    *((str(x), "collectible", x, 0) for x in (60, 120, 180)),
)


@pytest.mark.parametrize(
    ("scheme", "total"), [("file", 17), ("flat", 20), ("down", 80), ("up", 90)]
)
def test_score_points_come_from_the_scheme_in_any_order(scheme, total):
    runner = Runner(level_of("score", *SCORED, points=scheme)).to((0, 100), (100, 0), (0, 0))
    assert (runner.result, runner.run.tally().score) == (("OK", "finished"), total)


@pytest.mark.parametrize(("wait", "penalty"), [(17, 0), (19, 3), (77, 3), (79, 6)])
def test_score_loses_points_for_each_started_minute_late(wait, penalty):
    level = level_of("score", *SCORED, timeLimitS=60, penalty=3)
    runner = Runner(level).to((100, 0)).wait(wait).to((0, 0)).play("finish")
    assert runner.run.timing.final_clock == pytest.approx(42.5 + wait, abs=0.1)
    assert runner.run.tally().score == 7 - penalty


def test_score_goes_on_past_the_finish_until_time_is_up_there():
    runner = Runner(level_of("score", *SCORED, timeLimitS=100)).to((100, 0), (0, 0)).wait(20)
    assert not runner.result
    assert runner.play("tick", runner.time + 100).result == ("OK", "finished")
    assert (runner.run.tally().penalty, runner.names("time_up")) == (0, ["time_up"])


def test_the_snake_grows_and_is_trimmed_to_its_length():
    runner = Runner(level_of("snake", *APPLES, lengthM=60, growM=20)).to((400, 0))
    body = runner.run.plugin.state.body
    assert body[-1][0] - body[0][0] == pytest.approx(80, abs=0.1)
    assert runner.names("item_collected") == ["item_collected"]


@pytest.mark.parametrize(
    ("settings", "bitten"),
    [
        ({"lengthM": 300}, True),
        ({"lengthM": 100}, False),
        ({"windowS": 70}, True),
        ({"windowS": 20}, False),
    ],
)
def test_crossing_the_body_ends_the_run_unless_the_tail_has_gone(settings, bitten):
    runner = Runner(level_of("snake", *APPLES, **settings)).to(*LOOP)
    assert runner.result == (bitten and ("DidNotFinish", "self_collision"))
    assert bool(runner.names("self_collision")) == bitten


def test_the_way_across_a_lost_signal_is_no_part_of_the_body():
    runner = Runner(level_of("snake", *APPLES, lengthM=400)).to((50, 0)).jump(150, 0, 60)
    assert not runner.to(*LOOP[1:]).result


def test_one_wild_fix_across_the_body_is_no_collision():
    runner = Runner(level_of("snake", *APPLES, lengthM=400)).to(*LOOP[:3], (100, 12))
    assert not runner.jump(100, -18, 1).jump(96, 14, 1).to((40, 30)).result


@pytest.mark.parametrize("shape", CLEAN)
def test_gps_error_does_not_bite(shape):
    assert sum(collides(shape, seed) for seed in range(25)) == 0


def test_real_crossings_are_caught_under_gps_error():
    assert all(collides("square crossing", seed) for seed in range(25))


@pytest.mark.parametrize("shape", [{"radius": 30}, {"outline": [(20, 70), (80, 70), (50, 130)]}])
def test_a_hazard_ends_the_snake_but_not_at_its_very_edge(shape):
    runner = Runner(level_of("snake", *APPLES, ("h", "hazard", 50, 100, shape))).to((50, 72))
    assert not runner.result
    assert runner.to((50, 90)).result == ("DidNotFinish", "hazard")


def test_the_snake_wins_by_eating_all_and_then_reaching_any_exit():
    assert Runner(level_of("snake", *APPLES[:2])).to((100, 0)).result == ("OK", "cleared")
    runner = Runner(level_of("snake", *APPLES[:2], ("e", "exit", 200, 0))).to((100, 0))
    assert not runner.result
    assert runner.to((200, 0)).result == ("OK", "cleared")


def test_coins_chain_into_a_combo_and_clear_the_area():
    runner = Runner(level_of("coins", *COINS)).to((180, 0))
    assert (runner.result, runner.run.tally().score) == (("OK", "cleared"), 10 + 20 + 30 + 100)
    wanted = ["zone_entered", "combo_started", "area_cleared"]
    assert runner.names(*wanted) == wanted


@pytest.mark.parametrize(
    "lapse",
    [lambda r: r.wait(30), lambda r: r.to((120, 60)), lambda r: r.to((120, -35))],
    ids=["time", "zone", "hazard"],
)
def test_a_combo_breaks(lapse):
    level = level_of("coins", *COINS, ("h", "hazard", 120, -35, {"radius": 12, "points": 0}))
    runner = lapse(Runner(level).to((120, 0)))
    assert runner.names("combo_broken") == ["combo_broken"]
    assert runner.to((180, 0)).run.tally().score == 10 + 20 + 10 + 100


def test_a_trigger_reveals_a_bonus_that_adds_time():
    bonus = ("b", "bonus", 0, 40, {"seconds": 30})
    trigger = ("t", "trigger", 0, 100, {"reveals": ["b"]})
    runner = Runner(level_of("coins", *COINS, bonus, trigger, timeLimitS=60)).to((0, 100))
    assert (runner.punched, runner.names("triggered", "zone_left")) == (
        [],
        ["zone_left", "triggered"],
    )
    runner.to((0, 40)).wait(100)
    assert (runner.result, runner.run.timing.final_clock) == (("OK", "time_up"), 90)


def test_with_an_exit_the_coins_must_be_carried_out_in_time():
    level = level_of("coins", *COINS, ("e", "exit", 240, 0), timeLimitS=100)
    assert Runner(level).to((240, 0)).result == ("OK", "cleared")
    assert Runner(level).to((180, 0)).wait(100).result == ("DidNotFinish", "time_up")
    assert Runner(level).to((0, 40), (240, 30), (240, 0)).play("finish").result == (
        "OK",
        "finished",
    )
