import json
import math
import random

import pyproj
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.orient_snake_trials import as_fixes
from minicade.core.checks import BadLevel
from minicade.core.rules import InvalidMove
from minicade.games.orient.rules.draft import Draft
from minicade.games.orient.rules.level import read_level
from minicade.games.orient.rules.plane import Plane
from minicade.games.orient.screens.modes.mode import MODES
from minicade.games.orient.tools.runners import route_through, walk, with_gps_error
from tests.games.orient.ground import HOME, RULES, SQUARE, Runner, level_of

each_mode = pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.name)
JUNK = [None, True, -1, 1e300, "", "x" * 300, [], [[1]], {}, {"a": 1}]


@given(st.floats(-90, 90), st.floats(-180, 180), st.integers(0, 359), st.floats(0, 5000))
def test_the_plane_agrees_with_the_ellipsoid_everywhere(lat, lon, heading, metres):
    far_lon, far_lat, _ = pyproj.Geod(ellps="WGS84").fwd(lon, lat, heading, metres)
    plane = Plane(lat, lon)
    x, y = plane.metres(far_lat, far_lon)
    assert math.hypot(x, y) == pytest.approx(metres, abs=0.02)
    assert plane.metres(*plane.degrees(x, y)) == pytest.approx((x, y), abs=0.03)


def test_the_other_side_of_the_earth_is_far_away():
    assert math.hypot(*Plane(0, 8).metres(0, -172)) > 1e7


def test_a_seed_keeps_giving_the_same_course():
    objects = [mode.quick_level(*HOME, 140, 1)["objects"][2] for mode in MODES]
    assert [(item["lat"], item["lon"]) for item in objects] == [
        (47.0006055, 7.9991149),
        (47.0005177, 7.9996631),
        (46.9999153, 7.9982293),
        (47.0006578, 8.0011874),
    ]


@each_mode
@given(st.integers(0, 10**6), st.sampled_from([140, 280, 560]))
def test_quick_starts_are_playable_with_room_between_objects(mode, seed, size):
    course = RULES.start(mode.quick_level(-16.8, 179.9999, size, seed)).course
    for thing in course.of("control", "collectible", "bonus", "start"):
        others = [other for other in course.of("control", "hazard") if other is not thing]
        assert all(other.distance_outside(thing.at) > 10 for other in others)


@each_mode
def test_saving_and_loading_at_every_fix_changes_nothing(mode):
    level, rng = mode.quick_level(*HOME, 140, 2), random.Random(1)
    unbroken, broken = RULES.start(level), RULES.start(level)
    stops = [thing.at for thing in unbroken.course.things[:7]]
    places = with_gps_error(walk(route_through(stops, rng), 5), 5, rng)
    for fix in as_fixes(places, unbroken.course.plane):
        broken = RULES.load(level, json.loads(json.dumps(RULES.dump(broken))))
        names = [[event.name for event in RULES.apply(run, fix)] for run in (broken, unbroken)]
        assert (names[0], RULES.dump(broken)) == (names[1], RULES.dump(unbroken))
    assert unbroken.tally().punches


def test_endless_laps_do_not_grow_the_state():
    runner, sizes = Runner(level_of("classic", *SQUARE)), []
    for _ in range(2):
        for _ in range(60):
            runner.jump(200, 0, 60).jump(200, 200, 60).jump(100, 100, 60)
        sizes.append(len(json.dumps(RULES.dump(runner.run))))
    assert sizes[1] < sizes[0] + 20
    assert runner.to((0, 200), (0, 80)).run.status() == "OK"


@pytest.mark.parametrize("junk", JUNK, ids=lambda junk: repr(junk)[:12])
def test_a_damaged_level_is_played_or_refused_but_never_crashes(junk):
    good, refused = MODES[3].quick_level(*HOME, 140, 1), 0
    damaged = [junk] + [good | {name: junk} for name in good]
    damaged += [good | {"settings": {name: junk}} for name in ("timeLimitS", "points", "comboS")]
    for name in ("id", "kind", "lat", "radius", "points", "reveals", "outline", "text"):
        damaged.append(
            good | {"objects": [good["objects"][-1] | {name: junk}, *good["objects"][:-1]]}
        )
    for level in damaged:
        try:
            Runner(level).to((100, 0))
        except BadLevel:
            refused += 1
    assert refused >= 10


def test_a_newer_level_says_so():
    with pytest.raises(BadLevel, match="newer version"):
        read_level(level_of("classic", *SQUARE) | {"version": 2})


@pytest.mark.parametrize(
    "move", [[], ["fix", 1, 91, 0, 5], ["fix", 1, 0, 0], ["tick", math.nan], [[]]]
)
def test_a_malformed_move_is_refused(move):
    with pytest.raises(InvalidMove):
        RULES.apply(RULES.start(level_of("classic", *SQUARE)), move)


def test_a_draft_keeps_order_links_and_outlines_in_step():
    draft = Draft(level_of("classic", *SQUARE))
    trigger, zone = draft.place("trigger", *HOME), draft.place("zone", *HOME)
    draft.toggle_reveal(trigger, "32")
    draft.remove("32")
    draft.bring_forward("33")
    draft.resize(zone, 1)
    draft.move_all(-16.8, 179.9999)
    course = read_level(draft.level)
    assert (course.order, course.by_id[trigger].reveals) == (["33", "31"], [])
    assert course.by_id["31"].at == pytest.approx((200, 0), abs=0.1)
    assert math.hypot(*course.by_id[zone].outline[0]) == pytest.approx(110, abs=0.1)
    draft.place("control", 0, 0)
    with pytest.raises(BadLevel, match="200 km"):
        draft.check()
