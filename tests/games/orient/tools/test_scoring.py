import csv
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree, html

from minicade.core.run import finish
from minicade.core.share import encode_share
from minicade.games.orient.rules.gpx import write_gpx
from minicade.games.orient.rules.result_format import dump_result
from minicade.games.orient.rules.results import result_of
from minicade.games.orient.screens.modes.mode import MODES
from minicade.games.orient.tools.scoring import score_tracks
from tests.games.orient.ground import HOME, SQUARE, Runner, level_of
from tests.games.orient.tools import files
from tests.games.orient.tools.files import LEVEL, ROUND, write
from tests.games.orient.tools.ordinary_tracks import zipped


def saved_gpx(runner, name="", source="gps"):
    result = result_of(runner.run, name, source)
    return finish(write_gpx("run", runner.moves, result, runner.level))


def link_of(runner, name, source="gps"):
    payload = dump_result(result_of(runner.run, name, source), runner.run.course)
    return "https://example.org/orient/#play=" + encode_share("orient", payload)


def round_after(seconds, level=LEVEL):
    return Runner(level).wait(seconds).to((100, 0)).wait(seconds).to(*ROUND)


def missing_32():
    return Runner(LEVEL).to((200, 0), (160, 160), *ROUND[2:]).wait(15)


@pytest.fixture
def score(cli, tmp_path):
    (tmp_path / "runs").mkdir()
    course = write(tmp_path / "c.json", json.dumps(LEVEL))
    return lambda *more: cli("orient", "score", course, tmp_path / "runs", *more)


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.name)
@settings(max_examples=25)
@given(st.randoms(use_true_random=False))
def test_a_phones_file_scores_as_the_run_did(tmp_path_factory, mode, rng):
    level = mode.quick_level(*HOME, 140, 1)
    level["settings"]["timeLimitS"] = rng.choice([40, 150, 900])
    runner = Runner(level).jump(30, 0, 6)
    for _ in range(rng.randint(1, 12)):
        x, y = rng.choice(runner.run.course.things).at
        seconds = rng.choice([3.21, 14.5, 28.07, 45])
        if runner.run.is_over():
            break
        if rng.random() < 0.2:
            runner.play("tick", runner.time + seconds - 0.5)
        runner.jump(x, y, seconds, accuracy=rng.choice([5, 5, 5, 80]))
        if rng.random() < 0.2:
            runner.play("finish")
    runner.play("abandon")
    path = write(tmp_path_factory.getbasetemp() / "run.gpx", saved_gpx(runner, "<张 & 三>"))
    [scored] = score_tracks([level], [path]).results
    wanted = result_of(runner.run, "<张 & 三>", "gps")
    assert {name: getattr(scored, name) for name in vars(wanted)} == vars(wanted)


def test_a_phones_file_that_is_cut_short_does_not_get_the_ending(tmp_path):
    runner = Runner(LEVEL).to((200, 0), (0, 80)).play("finish")
    text = saved_gpx(runner)
    [scored] = score_tracks([LEVEL], [write(tmp_path / "t.gpx", text[:-3000])]).results
    assert (runner.run.status(), scored.status) == ("MissingPunch", "DidNotFinish")


def test_a_phones_file_names_its_course_and_can_stand_for_it(cli, tmp_path):
    level = level_of("score", *SQUARE, timeLimitS=60)
    path = write(tmp_path / "t.gpx", saved_gpx(Runner(level).to(*ROUND), "Ann"))
    [result] = cli("orient", "score", path, path, "--json").json["results"]
    assert (result["name"], result["score"], result["penalty"]) == ("Ann", 10, 20)
    assert "other settings" in cli("orient", "score", path, path, "--time-limit", 5).err
    assert "another course or mode" in cli("orient", "score", path, path, "--mode", "coins").err


def test_every_file_is_scored_or_the_same_or_skipped_with_a_reason(score, tmp_path):
    runs = tmp_path / "runs"
    (runs / "late").mkdir()
    write(runs / "a (1).gpx", files.gpx())
    write(runs / "a.gpx", files.gpx())
    write(runs / "late" / "b.fit", files.fit(files.MISSED_RUN))
    write(runs / "notes.txt", "Bring a whistle")
    write(runs / "photo.jpg", files.picture())
    write(runs / "broken.fit", files.fit()[:14])
    two = {"c.tcx": files.tcx(round_after(3).moves), "d.gpx": files.gpx(round_after(4).moves)}
    write(runs / "class.zip", zipped(**two, **{"read me.doc": "x"}))
    done = score("--json")
    assert [one["name"] for one in done.json["results"]] == ["a", "broken", "c", "d", "b"]
    skipped = {one["file"].split("runs/")[1]: one for one in done.json["skipped"]}
    assert set(skipped) == {
        "a (1).gpx",
        "notes.txt",
        "photo.jpg",
        "broken.fit",
        "class.zip/read me.doc",
    }
    assert skipped["a (1).gpx"]["sameAs"] == str(runs / "a.gpx")
    assert all(one["reason"] and name in done.err for name, one in skipped.items())
    assert done.code == 1


def test_a_folder_with_no_tracks_is_no_runner(score):
    done = score("--json")
    assert (done.code, done.json["results"], "runs: error" in done.err) == (1, [], True)


def test_links_count_once_with_their_files_and_simulated_runs_rank_apart(score, tmp_path):
    ann, bo = round_after(5), round_after(9)
    chat = f"Ann: {link_of(ann, 'Ann')}。\r\n波：{link_of(bo, '波')}?from=group\r\n"
    chat += link_of(Runner(level_of("score", *SQUARE)).to(*ROUND), "Eve")
    write(tmp_path / "runs" / "chat.txt", chat.encode("gbk"))
    write(tmp_path / "runs" / "z.gpx", saved_gpx(ann, "Ann"))
    write(tmp_path / "runs" / "desk.gpx", saved_gpx(round_after(1), "Cy", "simulated"))
    done = score(link_of(round_after(7), "Di"), "--json", "-o", tmp_path / "out")
    places = {one["name"]: (one["place"], one["source"]) for one in done.json["results"]}
    assert places == {"Ann": (1, "gps"), "Di": (2, "gps"), "波": (3, "gps"), "Cy": (1, "simulated")}
    assert [one["line"] for one in done.json["skipped"]] == [3, None]
    assert "Eve ran another course" in done.json["skipped"][0]["reason"]
    titles = ["Test", "Test (simulated or replayed)"]
    classes = etree.parse(tmp_path / "out" / "results.xml").iterfind(".//{*}Class/{*}Name")
    assert [name.text for name in classes] == titles
    page = html.parse(tmp_path / "out" / "results.html")
    assert page.xpath("//section/h2/text()") == titles
    assert titles[1] in (tmp_path / "out" / "results.csv").read_text("utf-8-sig")
    assert titles[1] in score().out


@pytest.mark.parametrize(
    "text",
    ["name,credited\nAnn Li,32\n", "补卡名单\r\n检查点;姓名\r\n32; ann li\r\n;\r\n".encode("gbk")],
    ids=["plain", "from a spreadsheet"],
)
def test_a_corrections_file_credits_a_punch_and_every_list_says_so(score, tmp_path, text):
    write(tmp_path / "runs" / "a.txt", link_of(missing_32(), "Ann Li"))
    options = ("--corrections", write(tmp_path / "fix.csv", text), "-o", tmp_path / "out")
    [result] = score(*options, "--json").json["results"]
    assert (result["status"], result["credited"], result["missed"]) == ("OK", ["32"], [])
    assert "32 credited" in " ".join(score(*options).out.split()).replace("│ ", "")
    assert "32 credited by the organiser" in (tmp_path / "out" / "results.html").read_text("utf-8")
    [row] = csv.DictReader((tmp_path / "out" / "results.csv").read_text("utf-8-sig").splitlines())
    assert (row["place"], row["credited"], row["control_2"], row["split_s_2"]) == (
        "1",
        "32",
        "32",
        "",
    )


@pytest.mark.parametrize("cell", ['"31\n32"', ' "31, 32"'])
def test_a_cell_of_corrections_may_hold_several_lines_or_follow_a_space(score, tmp_path, cell):
    write(tmp_path / "runs" / "Ann.gpx", files.gpx(Runner(LEVEL).to(*ROUND[2:]).moves))
    sheet = write(tmp_path / "fix.csv", "name,credited\nAnn," + cell)
    [result] = score("--corrections", sheet, "--json").json["results"]
    assert result["credited"] == ["31", "32"]


def test_corrections_that_do_not_fit_name_their_lines(score, tmp_path):
    write(tmp_path / "runs" / "Ann.gpx", files.gpx(missing_32().moves))
    done = score("--corrections", write(tmp_path / "fix.csv", "name,credited\nAnne,32\nAnn,31"))
    assert 'fix.csv:2: error: no runner is called "Anne"' in done.err
    assert (done.code, 'fix.csv:3: error: "Ann" did not' in done.err) == (1, True)
    assert '"name" and "credited"' in score("--corrections", write(tmp_path / "f.csv", "a,b")).err


def test_a_content_folder_is_scored_with_its_settings_and_shown_on_its_map(cli, tmp_path):
    (tmp_path / "event").mkdir()
    write(tmp_path / "event" / "event.toml", "radius = 45\nlocked = true")
    archive = files.kmz(files.kml(more=files.overlay()), **{"map.png": files.picture()})
    write(tmp_path / "event" / "park.kmz", archive)
    track = write(tmp_path / "t.gpx", files.gpx(files.MISSED_RUN))
    done = cli("orient", "score", tmp_path / "event", track, "--json", "-o", tmp_path / "out")
    assert done.json["results"][0]["status"] == "OK"
    assert "data:image/png" in (tmp_path / "out" / "results.html").read_text("utf-8")
