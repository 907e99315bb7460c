"""Results on the phone: past runs, handing in, and the organiser's list."""

import csv
import json

import pytest

from minicade.core.share import BadShare, encode_share
from minicade.games.orient.rules.result_format import dump_result, load_result
from minicade.games.orient.rules.results import result_of, with_credit
from tests.driving import says, tap
from tests.games.orient.ground import SQUARE, Runner, level_of
from tests.games.orient.phone import open_game, picked, shape, stand_at, the_map
from tests.games.orient.tools.files import ROUND
from tests.games.orient.tools.test_scoring import link_of, missing_32, round_after

LEVEL = level_of("classic", *SQUARE)
JUNK = [None, True, -1e300, "", "x" * 300, [], [[1]], {}, 1.5]


def open_course(level, *taps, **launch):
    return open_game(*taps, code=encode_share("orient", level), **launch)


def visit(driver, *places):
    for place in places:
        driver.now += 59_000  # waiting would draw each second
        stand_at(driver, driver.app.run.state.course.things[place], after=1)
    return driver


def test_every_run_stays_with_its_splits_and_the_same_gpx():
    driver = visit(open_course(LEVEL, "run"), 0, 1, 2, 3, 4)
    first = tap(driver, "gpx").requests[-1]["text"]
    visit(tap(driver, "again", "run"), 0, 1)
    tap(driver, "abandon", "confirm", "back")
    driver = tap(driver.reloaded(), "runs")
    assert says(driver, "Did not finish") and says(driver, "4:00")
    assert says(tap(driver, "past-1"), "2 32 +1:00")
    assert tap(driver, "gpx").requests[-1]["text"] == first
    tap(driver, "back", "delete-past-0", "confirm", "delete-past-0", "confirm")
    assert not [name for name in driver.records if name.startswith("past.")]


def test_the_last_run_of_the_first_release_becomes_a_past_run():
    driver = open_game()
    run = driver.app.start_run(LEVEL, {"sensor": "gps"})
    for move in Runner(LEVEL).to(*ROUND).moves:
        run.play(move)
    run.end()
    driver.send({"type": "sync"})
    driver = tap(driver.reloaded(), "practice", "simulate", "back", "back", "runs", "past-0")
    assert says(driver, "OK · Finished")


def test_a_link_in_mid_run_keeps_the_punches_and_leads_back():
    driver = visit(open_course(LEVEL, "run"), 0, 1)
    driver.send({"type": "open", "code": encode_share("orient", level_of("score", *SQUARE))})
    assert says(tap(driver, "last"), "Controls: 1/3")
    driver.send({"type": "open", "code": encode_share("orient", level_of("score", *SQUARE))})
    visit(tap(driver, "run"), 0, 2)
    tap(driver, "abandon", "confirm", "back")
    assert says(tap(driver.reloaded(), "runs", "going-0"), "Controls: 1/3")


def test_a_simulated_run_is_marked_in_its_result_file_and_list():
    driver = open_course(LEVEL, "simulate", "faster", "faster", "faster")
    for thing in driver.app.run.state.course.things[1:]:
        driver.input(the_map(driver), "point", thing.lat, thing.lon)
        driver.wait(3000)
    assert says(driver, "Simulated · OK")
    assert tap(driver, "gpx").requests[-1]["name"].endswith("-simulated.gpx")
    tap(driver, "hand-in").answer("Desk")
    tap(driver, "list-here", "paste").answer(link_of(round_after(99, LEVEL), "Slow"))
    wanted = ["1", "Slow", "Simulated or replayed, ranked apart", "1", "Desk"]
    assert [words for words in driver.texts() if words in wanted] == wanted


def test_a_locked_course_asks_a_name_and_shows_no_position():
    driver = open_course(LEVEL | {"locked": True})
    offered = {node.props.get("key") for node in driver.reachable()}
    assert "run" in offered and not {"simulate", "edit", "replay", "unlock"} & offered
    tap(driver, "run").answer("  Ann   Li ")
    visit(driver, 0, 1)
    assert says(driver, "Ann Li") and not says(driver, "200 m")
    tap(driver, "compass")
    assert [shape(driver, "/dot"), shape(driver, "/trail"), the_map(driver).props["centre"]] == [
        None
    ] * 3
    assert "Hide my position" not in tap(driver, "map-options").texts()


def test_a_locked_file_does_not_become_the_players_own():
    driver = open_game("courses", "open-file")
    driver.answer({"name": "c.json", "text": json.dumps(LEVEL | {"locked": True})})
    assert says(driver, "Locked") and not says(driver, "Unlock")
    assert says(tap(driver, "back", "received"), "Test")


def test_the_setter_cannot_change_a_locked_course_without_unlocking_it():
    driver = open_course(LEVEL, "edit", "course", "lock", "close")
    driver.input(the_map(driver), "point", 47.001, 8.001)
    assert says(tap(driver, "play"), "3 controls")
    tap(driver, "unlock", "confirm")
    driver.input(the_map(driver), "point", 47.001, 8.001)
    assert says(tap(driver, "play"), "4 controls")


def test_a_score_is_broken_down_with_its_penalty():
    level = level_of("score", *SQUARE, ("h", "hazard", 100, 100, {"points": 5}), timeLimitS=200)
    driver = visit(open_course(level, "run"), 0, 1, 2, 5, 4)
    wanted = ["2 taken +20", "Hazards −5", "Penalty for being late −10", "Score = 5"]
    assert [words for words in driver.texts() if words in wanted] == wanted


def test_a_list_is_made_from_links_alone_and_takes_a_credit_back():
    driver = open_game(code=link_of(missing_32(), "=Ann"))
    assert says(driver, "Missing punch") and not driver.app.saves.names("received.")
    tap(driver, "entry-0", "credit-0", "close")
    driver = tap(driver.reloaded(), "lists", "list-0")
    assert says(driver, "OK · 32 credited by the organiser")
    text = tap(driver, "csv").requests[-1]["text"]
    [row] = csv.DictReader(text.removeprefix("\ufeff").splitlines())
    assert (row["place"], row["name"], row["credited"]) == ("1", "'=Ann", "32")
    assert says(tap(driver, "entry-0", "credit-0", "close"), "Missing punch")
    tap(driver, "add-files").answer([picked("bo.fit", round_after(1).moves)])
    assert says(driver, "bo.fit: this phone does not have the course")


def test_the_list_says_what_became_of_each_link_and_file():
    driver = open_course(LEVEL | {"locked": True}, "results", "paste")
    ann, other = link_of(round_after(1, LEVEL), "Ann"), level_of("score", *SQUARE)
    driver.answer(ann + ann + " " + link_of(Runner(other).to(*ROUND), "Bo") + ann[:-9])
    for words in ("Ann is on the list already", "Bo ran another", "is damaged", "unlocked copy"):
        assert says(driver, words)
    bad = [{"name": "big.gpx", "problem": "too-large"}, {"name": "notes.txt", "text": "hello"}]
    tap(driver, "add-files").answer([*bad, picked("Cy.fit.gz", round_after(0, LEVEL).moves)])
    for words in ("big.gpx: it is over", "notes.txt: it holds no track", "Cy, 2:53, OK"):
        assert says(driver, words)


def test_a_credit_in_score_mode_adds_its_points_before_the_penalty():
    things = (*SQUARE[:2], ("32", "control", 200, 200, {"points": 50}), SQUARE[4])
    runner = Runner(level_of("score", *things, timeLimitS=5)).to((200, 0), (0, 80))
    result = load_result(dump_result(result_of(runner.run, "", "gps"), runner.run.course))
    assert (result.tally.score, with_credit(result, "32").tally.score) == (0, 10 + 50 - 20)
    assert with_credit(result, "31") is None


@pytest.mark.parametrize("junk", JUNK, ids=lambda junk: repr(junk)[:12])
def test_a_damaged_result_is_listed_or_refused_but_never_crashes(junk):
    runner = missing_32()
    good, refused = dump_result(result_of(runner.run, "Ann", "gps"), runner.run.course), 0
    damaged = [good | {name: junk} for name in good]
    for name in ("course", "run", "end", "punches", "missed"):
        nested = isinstance(good[name][0], list)
        values = good[name][0] if nested else good[name]
        rows = [[*values[:at], junk, *values[at + 1 :]] for at in range(len(values))]
        damaged += [good | {name: [one] if nested else one} for one in rows]
    driver = open_game()
    for payload in damaged:
        try:
            load_result(payload)
        except BadShare:
            refused += 1
        else:
            driver.send({"type": "open", "code": encode_share("orient", payload)})
            tap(driver, "csv", "entry-0", "remove", "confirm")
    assert refused >= 10
