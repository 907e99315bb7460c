import json

import pytest

from minicade.games.pond.tools.game_tools import TOOLS
from minicade.games.pond.tools.levels import BUILT_IN_LEVELS
from minicade.studio.content import ContentRequest
from tests.driving import says, tap
from tests.games.pond.driving import CONTENT, dumped, launched, opened, play_out, pond, shown

DAY_MS = 86_400_000


def test_a_finished_pond_is_kept_with_its_scores_and_can_be_opened_again():
    driver = play_out(opened("long-winter"))
    ended, best = dumped(driver), driver.app.saves.get("best")
    assert len(best) == 3 and says(driver, f"Stability {best[0]}")
    driver = tap(tap(driver, "next", "close", "day").reloaded(), "back", "back", "past")
    assert says(driver, f"Best: Stability {best[0]} · Resilience {best[1]}")
    tap(driver, "past-0", "play-on")
    assert dumped(driver) == ended
    assert shown(tap(driver, "report"), "species-tree")
    tap(driver, "back", "back", "back", "past", "delete-past-0", "confirm")
    assert driver.app.saves.names("past.") == [] and driver.app.saves.get("best") == best


def test_a_worse_pond_leaves_the_best_scores_alone():
    driver = play_out(opened("long-winter"))
    best = driver.app.saves.get("best")
    tap(driver, "close", "goals", "restart", "confirm")
    assert says(play_out(driver, []), "Not this time")
    assert driver.app.saves.get("best") == best and len(driver.app.saves.names("past.")) == 2


def test_a_lost_pond_can_be_rewound_and_won():
    driver = tap(play_out(opened("first-spore"), []), "back-in-time")
    driver.input(driver.find("slider"), "drag", -500, 0)
    assert says(play_out(tap(driver, "go-on")), "The pond did it")
    assert driver.app.saves.get("stars.first-spore") == 3


def test_more_acts_earn_fewer_stars():
    acts = [[1, "spore", "F4"], [1, "spore", "B3"]]
    assert says(play_out(opened("first-spore"), acts), "2 of 3 stars")


def test_the_sandbox_a_level_and_the_daily_each_keep_their_own_pond():
    driver = tap(opened("sandbox"), "day", "back", "levels", "level-rainmaker", "close", "day")
    tap(driver, "day", "back", "back", "daily", "play", "close", "day", "back", "back")
    driver = tap(driver.reloaded(), "levels", "level-rainmaker")
    assert pond(driver).days_played == 2
    tap(driver, "back", "back", "sandbox", "begin", "cancel", "continue")
    assert (pond(driver).level.seed, pond(driver).day) == (1, 1)


def test_dailies_make_a_streak_and_count_for_the_day_they_began():
    driver = tap(launched(), "daily", "play", "close")
    first = driver.app.run.level
    driver.wait(DAY_MS)
    tap(play_out(driver), "next")
    assert driver.app.saves.names("daily.") == ["daily.2027-01-15"]
    play_out(tap(driver, "play", "close"))
    assert driver.app.run.level != first and says(tap(driver, "next"), "Streak: 2")


def test_the_last_win_leads_to_the_ending(tmp_path):
    (tmp_path / "only.json").write_bytes(min(BUILT_IN_LEVELS.iterdir()).read_bytes())
    driver = opened("first-spore", TOOLS.build_content(ContentRequest(tmp_path)))
    assert says(tap(play_out(driver), "next"), "Every pond is alive")


def test_a_win_follows_a_levels_id_and_not_its_file(tmp_path):
    level = json.loads(min(BUILT_IN_LEVELS.iterdir()).read_text(encoding="utf-8"))
    (tmp_path / "99-renamed.json").write_text(json.dumps(level))
    records = tap(play_out(opened("first-spore")), "close", "back").records
    driver = launched(TOOLS.build_content(ContentRequest(tmp_path)), records=records)
    assert says(tap(driver, "levels"), "The First Spore, 3 of 3 stars")


def test_a_level_reports_its_start_and_end_with_its_acts():
    driver = play_out(opened("first-spore", services={"events": True}))
    start, end = [json.dumps(request) for request in driver.requests]
    assert "first-spore" in start and '"moves": 1' in end and '"won"' in end


def saved_before_the_kit(level, moves, **notes):
    driver = launched()
    notes = {"guided": False, "shared": False, "away": False, "briefed": True} | notes
    run = driver.app.start_run(level, notes)
    for move in moves:
        run.play(move)
    driver.send({"type": "wake"})
    return driver.reloaded()


@pytest.mark.parametrize("away", [False, True])
@pytest.mark.parametrize(
    ("level", "notes", "words"),
    [
        (CONTENT.levels["mud-paradox"], {"guided": True}, "Tap Next day"),
        ({"version": 1, "seed": 3}, {"shared": True}, "A shared pond"),
        ({"version": 1, "seed": 3}, {}, "Sandbox"),
        ({"version": 1, "seed": 3, "id": "gone", "name": {"en": "Gone", "zh": "去"}}, {}, "Gone"),
    ],
)
def test_a_pond_from_before_the_kit_goes_on(level, notes, words, away):
    driver = saved_before_the_kit(level, [["day"]], away=away, **notes)
    tap(driver, *["play"][:away], "day")
    assert says(driver.reloaded(), words) and pond(driver).days_played == 2


def test_a_finished_pond_from_before_the_kit_joins_the_past_ones():
    moves = [["spore", "F4"]] + [["day"]] * 7
    driver = tap(saved_before_the_kit(CONTENT.levels["first-spore"], moves, away=True), "play")
    assert len(driver.app.saves.names("past.")) == 1
