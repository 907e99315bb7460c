"""A whole event in Chromium, and that the phone and the command line give one result."""

import csv
import json

from playwright.sync_api import expect

from minicade.core.share import decode_share
from minicade.games.orient.rules.result_format import load_result
from minicade.games.orient.tools.scoring import score_tracks
from tests.games.orient.ground import SQUARE, Runner, level_of
from tests.games.orient.outdoors import COURSE_MARKS, Outdoors
from tests.games.orient.tools import files
from tests.games.orient.tools.files import LEVEL, ROUND, write
from tests.games.orient.tools.ordinary_tracks import KINDS, write_all, zipped

START, EXIT = SQUARE[0], ("E", "exit", 0, 80)
ITEMS = (START, ("a", "collectible", 200, 0), ("b", "collectible", 200, 200))
CLASSIC, SCORE = level_of("classic", *SQUARE), level_of("score", *SQUARE, timeLimitS=600)
SNAKE = level_of("snake", *ITEMS, EXIT, ("h", "hazard", 25, -100), timeLimitS=600, lengthM=900)
COINS, OPEN_COINS = level_of("coins", *ITEMS, EXIT), level_of("coins", *ITEMS)
A, B, C, HOME = ROUND
# The finish is passed, left and reached again.
TWICE_HOME = [A, HOME, (70, 100), (1, 80)]
LOOP = [(120, 0), (120, 70), (60, 70), (60, -30)]
# A place is reached after 20 s, a number is seconds of standing, and a word is a button.
ENDINGS = [
    (CLASSIC, ROUND, "OK", "finished"),
    (CLASSIC, [A, C, HOME, 30], "MissingPunch", "finished"),
    (CLASSIC, [*TWICE_HOME, "finish"], "MissingPunch", "finished"),
    (CLASSIC, [A, HOME, "abandon", "confirm"], "DidNotFinish", "abandoned"),
    (SCORE, ROUND, "OK", "finished"),
    (SCORE, [*TWICE_HOME, 700], "OK", "finished"),
    (SCORE, [A, B, 600, HOME], "OK", "finished"),
    (SCORE, [*TWICE_HOME, "finish"], "OK", "finished"),
    (SCORE, [A, HOME, "abandon", "confirm"], "DidNotFinish", "abandoned"),
    (SNAKE, [A, B, HOME], "OK", "cleared"),
    (SNAKE, [A, 700], "OK", "time_up"),
    (SNAKE, [A, HOME, "finish"], "OK", "finished"),
    (SNAKE, [(25, -100)], "DidNotFinish", "hazard"),
    (SNAKE, LOOP, "DidNotFinish", "self_collision"),
    (SNAKE, [A, HOME, "abandon", "confirm"], "DidNotFinish", "abandoned"),
    (COINS, [A, B, HOME], "OK", "cleared"),
    (COINS, [A, HOME, 700], "OK", "time_up"),
    (COINS, [A, HOME, (70, 100), 700], "DidNotFinish", "time_up"),
    (COINS, [*TWICE_HOME, "finish"], "OK", "finished"),
    (COINS, [A, HOME, "abandon", "confirm"], "DidNotFinish", "abandoned"),
    (OPEN_COINS, [A, 700], "OK", "time_up"),
]


def take(phone, steps):
    """From the start to the result."""
    for step in steps:
        if isinstance(step, tuple):
            phone.go(step, seconds=20)
        else:
            (phone.tap if isinstance(step, str) else phone.set_clock)(step)
    expect(phone.player.node("gpx"), str(steps)).to_be_enabled()


def outcome(result):
    punches = [(punch.code, int(punch.clock + 0.5), punch.counts) for punch in result.tally.punches]
    return result.status, result.reason, result.time, result.clock, result.tally.score, punches


def rows_of(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_phone_and_command_agree_for_every_mode_and_ending(play, site, tmp_path):
    phone = Outdoors(play, site)
    for level, steps, status, reason in ENDINGS:
        phone.open_course(level)
        phone.put((0, 0))
        phone.tap("run")
        phone.player.says("The clock starts when you leave")
        take(phone, [(25, 1), *steps])
        [scored] = score_tracks([level], [phone.download("gpx", tmp_path)]).results
        on_phone = load_result(phone.player.saved("orient", "past.result." + scored.id))
        assert (on_phone.status, on_phone.reason) == (status, reason), steps
        assert (outcome(scored), scored.warnings) == (outcome(on_phone), []), steps


def test_an_event_from_setting_the_course_to_one_list(play, site, cli, tmp_path):
    organiser = Outdoors(play, site)
    organiser.tap("courses", "new")
    for tool, x, y in (
        ("start", 90, 480),
        ("control", 250, 450),
        ("control", 230, 250),
        ("finish", 90, 280),
    ):
        organiser.tap(f"tool-{tool}")
        marks = organiser.page.locator(COURSE_MARKS)
        count = marks.count()
        organiser.page.touchscreen.tap(x, y)
        expect(marks).to_have_count(count + 1)
    organiser.tap("course", "name")
    organiser.type("校园赛")
    organiser.tap("lock")
    course = organiser.download("save", tmp_path)
    organiser.tap("close", "play", "share")
    link = organiser.link()
    level = decode_share("orient", link)
    start, one, two, finish = [
        organiser.plane.metres(at["lat"], at["lon"]) for at in level["objects"]
    ]
    beside_two = (two[0] + 25, two[1] + 25)

    handed_in = []
    phone = Outdoors(play, site)
    for name, steps in (
        ("Ann", [one, two, finish]),
        ("波", [one, beside_two, 100, finish, "finish"]),
        ("Cy", [one, two, "abandon", "confirm"]),
    ):
        phone.open_link(link)
        phone.tap("name")
        phone.type(name)
        assert not {"simulate", "edit", "replay"} & set(phone.player.keys())
        phone.put(start)
        phone.tap("run")
        phone.player.says("The clock starts when you leave")
        expect(phone.page.locator(".map-mark")).to_have_count(4)
        take(phone, [(start[0] + 30, start[1]), *steps])
        if name == "Cy":
            handed_in.append(phone.download("gpx", tmp_path))
        else:
            phone.tap("hand-in", "send")
            handed_in.append(phone.link())
    moves = Runner(level, at=start).to(one, two, finish).moves
    watch = write(tmp_path / "Di.zip", zipped(**{"20471.fit": files.fit(moves)}))

    for result_link, name in zip(handed_in, ("Ann", "波")):
        organiser.open_link(result_link)
        organiser.player.says(f"Added: {name}")
    organiser.choose_files("add-files", [handed_in[2], watch])
    expect(organiser.player.node("entry-3")).to_contain_text("Cy")
    expect(organiser.player.node("entry-2")).to_contain_text("Missing punch")
    organiser.tap("entry-2", "credit-0", "close")
    organiser.player.reload()
    organiser.tap("lists", "list-0")
    organiser.player.says("32 credited by the organiser")
    sheet = organiser.download("csv", tmp_path)
    listed = [(row["place"], row["name"], row["status"], row["credited"]) for row in rows_of(sheet)]
    assert listed == [
        ("1", "Ann", "OK", ""),
        ("2", "Di", "OK", ""),
        ("3", "波", "OK", "32"),
        ("", "Cy", "DidNotFinish", ""),
    ]
    options = ("--corrections", sheet, "--csv", tmp_path / "command.csv")
    assert cli("orient", "score", course, *handed_in, watch, *options).code == 0
    assert rows_of(tmp_path / "command.csv") == rows_of(sheet)


def test_the_phone_reads_every_ordinary_track_as_the_command_does(play, site, tmp_path):
    paths = write_all(tmp_path / "runs")
    bomb = write(tmp_path / "bomb.zip", zipped(**{"a.gpx": bytes(21_000_000)}))
    broken = write(tmp_path / "broken.zip", paths[3].read_bytes()[:-30])
    phone = Outdoors(play, site)
    phone.open_course(LEVEL)
    phone.tap("results")
    phone.choose_files("add-files", [*paths, bomb, broken])
    for words in (
        "bomb.zip: it is over",
        "broken.zip: the archive is damaged",
        "cut.gpx: the file",
    ):
        phone.player.says(words)
    rows = rows_of(phone.download("csv", tmp_path))
    assert [(row["status"], row["time_s"]) for row in rows] == [("OK", "173")] * len(KINDS)


def test_the_results_page_fits_a_phone_and_replays_on_the_map(browser, cli, tmp_path):
    course = write(tmp_path / "c.json", json.dumps(LEVEL))
    sheet = files.kmz(files.kml([], files.overlay()), **{"map.png": files.picture()})
    slow = Runner(LEVEL).to(ROUND[0]).wait(30).to(*ROUND[1:]).moves
    tracks = [
        write(tmp_path / "A runner with a very long double-barrelled name.gpx", files.gpx()),
        write(tmp_path / "slow.gpx", files.gpx(slow)),
        write(tmp_path / "missed.gpx", files.gpx(files.MISSED_RUN)),
    ]
    cli(
        "orient",
        "score",
        course,
        *tracks,
        "--map",
        write(tmp_path / "m.kmz", sheet),
        "-o",
        tmp_path,
    )
    with browser.new_context(viewport={"width": 320, "height": 568}) as context:
        page = context.new_page()
        page.goto((tmp_path / "results.html").as_uri())
        box = page.locator(".standings td:last-child").first.bounding_box()
        assert box["x"] + box["width"] <= 320 >= page.evaluate("document.body.scrollWidth")
        assert page.locator(".best-legs .best").all_inner_texts() == [
            "0:43",
            "0:50",
            "0:50",
            "0:30",
        ]
        assert page.locator(".lost").all_inner_texts() == ["+0:00", "+0:30", "–"]
        page.wait_for_function(
            """() => { const canvas = document.querySelector('canvas');
                const [red, , blue] = canvas.getContext('2d')
                    .getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data;
                return red > 240 && blue < 20 }"""
        )
