import csv
import json

import pytest
from lxml import etree, html

from tests.games.orient.ground import SQUARE, level_of
from tests.games.orient.tools import files
from tests.games.orient.tools.files import CODES, write

NASTY = "=1+1<img src=x onerror=alert(1)>&猫"


@pytest.fixture
def event(tmp_path):
    courses = [("Short", ["S1", "31", "F1"]), ("&lt;/script&gt;Blue", CODES)]
    (tmp_path / "runs").mkdir()
    write(tmp_path / "runs" / f"{NASTY}.gpx", files.gpx())
    write(tmp_path / "runs" / "missed.tcx", files.tcx(files.MISSED_RUN))
    write(tmp_path / "runs" / "quit.fit", files.fit(files.GOOD_RUN[:70]))
    return write(tmp_path / "c.xml", files.iof3(courses=courses)), tmp_path / "runs"


def test_course_track_and_map_print_json_and_text(cli, event, tmp_path):
    assert cli("orient", "course", event[0], "--json").json["courses"][1]["controls"] == CODES
    assert "S1 31 F1" in cli("orient", "course", event[0]).out
    assert cli("orient", "track", event[1] / "quit.fit", "--json").json["points"] == 70
    assert "70 个点" in cli("orient", "track", event[1] / "quit.fit", "--lang", "zh").out
    archive = files.kmz(files.kml([], files.overlay()), **{"map.png": files.picture()})
    assert "47.003000, 7.999000" in cli("orient", "map", write(tmp_path / "m.kmz", archive)).out


def test_one_bad_track_does_not_stop_the_others(cli, event):
    write(event[1] / "broken.gpx", "<gpx><trk>")
    done = cli("orient", "score", *event, "--course", "</script>blue", "--json")
    good, broken, missed, stopped = done.json["results"]
    assert (done.code, "broken.gpx:1" in done.err) == (1, True)
    assert (good["status"], good["timeS"]) == ("OK", pytest.approx(172.5, abs=0.5))
    assert [punch["code"] for punch in good["punches"]] == ["31", "32", "33"]
    assert (broken["status"], "not valid XML" in broken["error"]) == ("DidNotStart", True)
    assert (missed["status"], missed["missed"]) == (
        "MissingPunch",
        [{"code": "32", "closestM": 40}],
    )
    assert (stopped["status"], stopped["timeS"]) == ("DidNotFinish", None)


def test_options_change_the_rules(cli, event):
    def missed_run(*options):
        arguments = (event[0], event[1] / "missed.tcx", "--course", "</script>Blue", *options)
        return cli("orient", "score", *arguments, "--json").json["results"][0]

    assert missed_run("--radius", 45)["status"] == "OK"
    late = missed_run("--mode", "score", "--points", "up", "--time-limit", 1, "--penalty", 5)
    assert (late["status"], late["score"]) == ("OK", 40 + 40 - 2 * 5)
    assert missed_run("--mode", "coins")["score"] == 20
    assert "Short, </script>Blue" in cli("orient", "score", *event, "--course", "Red").err
    assert cli("orient", "score", *event, "--radius", "nan").code == 2


def test_written_results_keep_names_as_text(cli, event, tmp_path):
    out = tmp_path / "out"
    done = cli("orient", "score", *event, "--course", "</script>Blue", "-o", out)
    assert (done.code, "32 (40 m)" in done.out) == (0, True)
    first, second, _ = etree.parse(out / "results.xml").findall(".//{*}PersonResult")
    assert first.findtext(".//{*}Family") == NASTY
    tags = [etree.QName(child).localname for child in first.find("{*}Result")]
    assert " ".join(tags[:7]) == "StartTime FinishTime Time TimeBehind Position Status SplitTime"
    assert [split.get("status") for split in second.iter("{*}SplitTime")] == [None, "Missing", None]
    rows = list(csv.reader((out / "results.csv").read_text("utf-8-sig").splitlines()))
    assert rows[1][:4] == ["</script>Blue", "1", f"'{NASTY}", "OK"]
    page = html.fromstring((out / "results.html").read_text("utf-8"))
    assert (page.findall(".//img"), page.findtext(".//h2")) == ([], "</script>Blue")
    assert json.loads(page.findtext(".//script"))["runners"][0]["name"] == NASTY


def test_each_track_gets_the_course_that_it_fits(cli, event):
    results = cli("orient", "score", *event, "--json").json["results"]
    assert (results[0]["course"], results[2]["course"]) == ("</script>Blue", "Short")


def test_results_never_overwrite_the_course(cli, event, tmp_path):
    course = write(tmp_path / "results.xml", files.iof3())
    assert cli("orient", "score", course, event[1], "-o", tmp_path).code == 1
    assert course.read_text() == files.iof3()


def test_simulate_trades_missed_for_false_punches_and_finds_close_controls(cli, tmp_path):
    level = level_of("classic", *SQUARE[:4], ("34", "control", 20, 210), SQUARE[4])
    course = write(tmp_path / "c.json", json.dumps(level))
    arguments = ("orient", "simulate", course, "--runners", 30, "--jobs", 1)
    report = cli(*arguments, "--radius", 5, "--radius", 15, "--json").json
    small, usual = report["radii"]
    assert (small["missed"] > 10, usual["missed"], usual["visits"]) == (True, 0, 120)
    assert report["tooClose"] == [{"codes": ["33", "34"], "distanceM": 22.4}]
    assert "Too close: 33 and 34" in cli(*arguments, "--radius", 15).out


def test_simulate_counts_a_punch_from_a_passing_leg_as_false(cli, tmp_path):
    things = (SQUARE[0], ("31", "control", 100, 0), ("32", "control", 50, 45), SQUARE[4])
    course = write(tmp_path / "c.json", json.dumps(level_of("classic", *things)))
    options = ("--runners", 20, "--jobs", 1, "--radius", 10, "--radius", 40, "--json")
    small, large = cli("orient", "simulate", course, *options).json["radii"]
    assert (small["false"], list(large["falseByControl"])) == (0, ["32"])
