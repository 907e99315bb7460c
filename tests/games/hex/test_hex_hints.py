import random

from minicade.core.run import finish
from minicade.games.hex.hints import Adviser
from minicade.games.hex.rules import HexRules, Position, tap, undo
from minicade.games.hex.tools.hint_survey import survey
from minicade.games.hex.tools.levels import built_in_levels

LEVELS = built_in_levels()


def ask(adviser, position):
    return finish(adviser.hint(position.taps()))


def test_hints_from_the_start_win_at_par():
    for level in LEVELS[::6]:
        position = Position(level.layout, level.par)
        adviser = Adviser(position, level.solution)
        for _ in range(level.par):
            tap(position, ask(adviser, position).tile)
        assert not position.remaining()


def test_hints_lead_to_a_win_after_any_random_taps():
    dice, undone = random.Random(5), 0
    for level in LEVELS[15::2]:
        position = Position(level.layout, level.par)
        adviser = Adviser(position, level.solution)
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


def test_too_many_bumps_must_be_undone_as_far_as_the_limit_needs():
    level = LEVELS[15]
    position = Position(level.layout, level.par)
    adviser = Adviser(position, level.solution)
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
