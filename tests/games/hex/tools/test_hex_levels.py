import hashlib
from itertools import pairwise

import pytest

from minicade.games.hex.rules.packing import pack
from minicade.games.hex.rules.position import wins
from minicade.games.hex.rules.solver import solve
from minicade.games.hex.rules.trails import Trails
from minicade.games.hex.tools.campaign import daily_order
from minicade.games.hex.tools.difficulty import measure
from minicade.games.hex.tools.generator import finalists, generate
from minicade.games.hex.tools.levels import built_in_levels
from minicade.games.hex.tools.shapes import SHAPES, outline
from tests.games.hex.boards import breadth_first_par, clears, taps
from tests.tour import built_in

LEVELS = built_in_levels()
DAILY = built_in_levels(daily=True)


def falls_to_easy_taps(data):
    """Whether any order of taps that leave or reach a stop wins.

    Such taps need no brake, so a tile with a clear trail may always go first.
    """
    start, tap = taps(data)

    def without_free_tiles(state):
        for index, place in enumerate(state):
            after, ending = state, "stop"
            while place and ending == "stop":
                after, ending = tap(after, index)
            if ending == "left":
                return without_free_tiles(after)
        return state

    seen, waiting = set(), [start]
    while waiting:
        state = without_free_tiles(waiting.pop())
        if not any(state):
            return True
        if state not in seen:
            seen.add(state)
            results = [tap(state, index) for index, place in enumerate(state) if place]
            waiting += [after for after, ending in results if ending == "stop"]
    return False


def test_every_par_is_proved_and_every_solution_replays():
    assert len(LEVELS) == 60
    assert len({pack(level.layout) for level in LEVELS + DAILY}) == 60 + len(DAILY)
    for level in LEVELS + DAILY:
        trails = Trails(level.layout)
        assert len(solve(trails, trails.start(), 10_000).taps) == level.par
        assert wins(level.layout, level.solution) and clears(level.to_json(), level.solution)


def test_the_first_pars_agree_with_breadth_first_search():
    for level in LEVELS[:10]:
        assert breadth_first_par(level.to_json()) == level.par


def test_easy_taps_win_the_first_15_levels_and_no_other():
    assert [falls_to_easy_taps(level.to_json()) for level in LEVELS] == [True] * 15 + [False] * 45
    assert not any(falls_to_easy_taps(level.to_json()) for level in DAILY)


def test_difficulty_rises_and_holds_when_measured_again():
    assert all(0 < b.difficulty - a.difficulty < 5 for a, b in pairwise(LEVELS))
    for level in LEVELS[4::11]:
        again = measure(Trails(level.layout), level.par, runs=150, seed=1).difficulty
        assert again == pytest.approx(level.difficulty, abs=7)


def test_levels_grow_vary_and_bring_things_in_one_at_a_time():
    assert len(LEVELS[0].layout.tiles) == 3 and len(LEVELS[-1].layout.tiles) >= 40
    outlines = {frozenset((c.q, c.r) for c in level.layout.board.cells) for level in LEVELS}
    assert len(outlines) >= 35
    firsts = {}
    for level in LEVELS:
        for cell in level.layout.board.cells:
            sort = (
                "color" if cell.color else "bend" if cell.kind in ("left", "right") else cell.kind
            )
            firsts.setdefault(sort, level.lesson)
    assert list(firsts.items())[1:] == [
        ("wall", None),
        *[(s, s) for s in ("stop", "bend", "color")],
    ]
    assert {level.lesson for level in LEVELS} == {None, *built_in("hex").main.data["lessons"]}


def test_the_baked_file_is_what_the_generator_makes():
    assert finalists(daily_order(0))[0].level.packed() == DAILY[0].packed()


@pytest.mark.parametrize(("size", "difficulty"), [(3, "easy"), (3, "expert"), (14, "hard")])
def test_generated_levels_have_their_size_and_rings(size, difficulty):
    [level] = generate(1, size, difficulty)
    assert len(level.layout.tiles) == size and wins(level.layout, level.solution)
    assert falls_to_easy_taps(level.to_json()) == (difficulty == "easy")


def test_a_seed_keeps_its_levels_and_harder_grades_measure_harder():
    made = [generate(7, 18, grade)[0] for grade in ("easy", "medium", "expert")]
    assert made[0].difficulty < made[1].difficulty < made[2].difficulty
    boards = " ".join(pack(level.layout) for level in made)
    assert hashlib.sha256(boards.encode()).hexdigest()[:12] == "900eca4c0e48"


def test_every_shape_has_about_its_size():
    for shape in SHAPES:
        for size in (20, 50, 80, 100):
            assert 0.8 * size <= len(outline(shape, size)) <= 1.9 * size
