import random

from benchmarks.hex_detours import survey
from minicade.core.run import finish
from minicade.games.hex.rules import HexRules
from minicade.games.hex.rules.hints import Adviser
from minicade.games.hex.rules.outlook import Outlook
from minicade.games.hex.rules.position import Position, tap, undo
from minicade.games.hex.rules.solver import solve
from minicade.games.hex.rules.trails import Trails
from minicade.games.hex.tools.levels import built_in_levels

LEVELS = built_in_levels()


def ask(adviser, position):
    return finish(adviser.hint(position.taps()))


def test_hints_from_the_start_win_at_par():
    for level in LEVELS[::6]:
        position = Position(level.layout, level.par)
        adviser = Adviser(position, Trails(level.layout), level.solution)
        for _ in range(level.par):
            tap(position, ask(adviser, position).tile)
        assert not position.remaining()


def test_hints_lead_to_a_win_after_any_random_taps():
    dice, undone = random.Random(5), 0
    for level in LEVELS[15::2]:
        position = Position(level.layout, level.par)
        adviser = Adviser(position, Trails(level.layout), level.solution)
        for _ in range(dice.randint(1, 12)):
            tap(position, dice.choice(position.remaining()))
        hint = ask(adviser, position)
        undone += bool(hint.undo)
        for _ in range(hint.undo):
            undo(position)
        while HexRules().outcome(position) == "playing":
            tap(position, ask(adviser, position).tile)
        assert HexRules().outcome(position) == "won"
    assert 0 < undone < len(LEVELS[15::2])


def test_the_way_back_ends_at_the_last_position_that_can_be_won():
    dice, lost = random.Random(8), 0
    for level in LEVELS[15:40:2]:
        position, trails = Position(level.layout, level.par), Trails(level.layout)
        while HexRules().outcome(position) == "playing":
            tap(position, dice.choice(position.remaining()))
        if position.remaining():
            lost += 1
            for _ in range(ask(Adviser(position, trails, level.solution), position).undo - 1):
                undo(position)
            for verdict in ("impossible", "solved"):
                steps = trails.steps_of(position)
                assert solve(trails, steps, 20_000, position.moves_left()).verdict == verdict
                undo(position)
    assert lost > 8


def test_the_outlook_counts_stops_and_rings_and_never_promises_too_little():
    dice, exact, seen = random.Random(3), 0, 0
    for level in LEVELS[6::5]:
        position, trails = Position(level.layout, level.par), Trails(level.layout)
        outlook = Outlook(position, trails, par_is_proved=True)
        for right in level.solution[:-1]:
            tile = dice.choice(position.remaining()) if dice.random() < 0.2 else right
            tap(position, tile)
            best = solve(trails, trails.steps_of(position), 20_000, position.moves_left())
            stars = position.stars(len(best.taps)) if best.verdict == "solved" else 0
            assert outlook.stars() >= stars
            exact, seen = exact + (outlook.stars() == stars), seen + 1
    assert exact > 0.95 * seen


def test_too_many_bumps_must_be_undone_as_far_as_the_limit_needs():
    level = LEVELS[15]
    position = Position(level.layout, level.par)
    adviser = Adviser(position, Trails(level.layout), level.solution)
    tile = next(t for t in position.remaining() if is_bump(position, t))
    for _ in range(8):
        tap(position, tile)
    hint = ask(adviser, position)
    assert (hint.tile, hint.undo, hint.certain) == (None, 3, True)


def is_bump(position, tile):
    slid = tap(position, tile)[0]
    undo(position)
    return not slid.left and len(slid.path) == 1


def test_one_move_off_the_solution_hints_point_forward():
    detours = [detour for level in (LEVELS[24], LEVELS[-1]) for detour in survey(level, every=4)]
    winnable = [detour for detour in detours if detour.verdict != "impossible"]
    assert len(winnable) > 300
    assert sum(detour.forward for detour in winnable) >= 0.9 * len(winnable)
    assert not any(detour.forward for detour in detours if detour.verdict == "impossible")
