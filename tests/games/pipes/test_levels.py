"""The shipped levels and the dailies."""

from datetime import date, timedelta

import pytest

from minicade.games.pipes.rules.level_file import fingerprint, taps_of
from minicade.games.pipes.rules.proof import BRISK, STEADY, prove
from minicade.games.pipes.tools.game_tools import load_library
from minicade.games.pipes.tools.levels import daily
from tests.games.pipes.boards import after_taps, connects

LEVELS = load_library().levels


def pieces(level):
    return {mask.bit_count() for row in level["grid"] for mask in row}


def test_the_first_five_levels():
    figures = [(len(v["grid"]), v["minRotations"], v["cellsWet"]) for v in LEVELS[:5]]
    assert figures == [(4, 6, 7), (5, 10, 9), (5, 11, 10), (6, 12, 11), (7, 14, 13)]
    for level in LEVELS[:5]:
        last = len(level["grid"]) - 1
        assert len(level["grid"][0]) == last + 1
        assert (level["start"], level["ends"], level["timing"]) == ([0, 0], [[last, last]], {})
    assert [pieces(level) & {3, 4} for level in LEVELS[:5]] == [set(), set(), {3}, {4}, {3, 4}]


@pytest.mark.parametrize("number", range(1, 73))
def test_a_level_starts_unsolved_and_is_playable_in_time(number):
    level = LEVELS[number - 1]
    assert not connects(level["grid"], level)
    assert connects(after_taps(level, level["solution"]), level)
    assert prove(level, "easy", taps_of(level), STEADY)
    assert prove(level, "normal", taps_of(level), BRISK if number <= 5 else STEADY)
    assert prove(level, "hard", taps_of(level), BRISK)


def test_later_levels_have_several_ends_or_need_hurrying():
    assert [len(level["ends"]) for level in LEVELS[5:12]] == [2, 1, 4, 1, 4, 2, 5]
    for mode, pace in [("easy", STEADY), ("normal", STEADY), ("hard", BRISK)]:
        slow = [v["id"] for v in LEVELS[5:12] if not prove(v, mode, taps_of(v), pace, False)]
        assert slow == ["9", "11", "12"]


def test_each_chapter_brings_in_one_idea():
    chapters = [LEVELS[at : at + 10] for at in range(12, 72, 10)]
    assert [level["id"] for level in LEVELS] == [str(number) for number in range(1, 73)]
    assert len({fingerprint(level) for level in LEVELS}) == 72
    for number, chapter in enumerate(chapters):
        assert len({level["chapter"]["en"] for level in chapter}) == 1 and "lesson" in chapter[0]
        for level in chapter:
            laid = sum(mask > 0 for row in level["grid"] for mask in row)
            assert laid > level["cellsWet"] or number == 0
            assert bool(pieces(level) & {3, 4}) == (number >= 2)
            assert (not prove(level, "normal", taps_of(level), STEADY, False)) == (number == 3)
            assert (len(level["ends"]) > 1) == (number >= 4)
            assert 4 in pieces(level) or number < 5


def test_three_years_of_dailies_start_unsolved_and_are_playable_in_time():
    seen = set()
    for day in range(1096):
        level = daily((date(2026, 12, 1) + timedelta(day)).isoformat())
        assert [len(row) for row in level["grid"]] == [6] * 6
        assert not connects(level["grid"], level)
        assert connects(after_taps(level, level["solution"]), level)
        assert prove(level, "normal", taps_of(level), STEADY)
        seen.add(fingerprint(level))
    assert len(seen) == 1096


def test_a_date_keeps_its_level():
    dates = ["2027-01-01", "2028-02-29", "2029-07-15"]
    assert [fingerprint(daily(day)) for day in dates] == ["ca85668d", "aea3d556", "dafb5cc9"]
