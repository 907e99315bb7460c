"""Give each level the GET READY at which casual players pass it as often as the curve says."""

from bisect import bisect_left
from functools import partial
from pathlib import Path

from minicade.core.rng import Rng
from minicade.core.rules import Json
from minicade.studio.playtest.playing import play_game
from minicade.studio.sweep import IN_PROCESS, Runner
from minicade.support.outputs import write_outputs

from ...rules import PipesRules
from ...rules.level_file import VERSION
from ...rules.proof import STEADY, prove, too_fast_on
from ...rules.timing import DIFFICULTIES
from ..levels import file_text
from ..players.hands import CASUAL
from .boards import Recipe, propose
from .chapters import CHAPTERS

CHAPTER_LEVELS = 10
LEVELS = CHAPTER_LEVELS * len(CHAPTERS)

_FIRST_RATE, _LAST_RATE = 0.99, 0.39
_BEND = 1.3  # above 1, the curve falls slowly at first
_NEW_IDEA = 0.04  # a chapter's first level is this much easier
_FINALE_LEVELS, _FINALE = 5, 0.05  # and the last few are this much harder
_TOLERANCE = 0.025
_READY = range(2500, 7001, 250)
_LONGEST_READY = 5500  # a level that needs more begins with a dull wait
_FILL_STEPS = range(-200, 201, 50)
_ROUGH_RUNS, _FINE_RUNS = 60, 400


def wanted_rate(index: int) -> float:
    """How often a casual player should pass the campaign's level of this index on Normal."""
    rate = _FIRST_RATE - (_FIRST_RATE - _LAST_RATE) * float((index / (LEVELS - 1)) ** _BEND)
    rate -= _FINALE if index >= LEVELS - _FINALE_LEVELS else 0
    return min(_FIRST_RATE, rate + (_NEW_IDEA if index % CHAPTER_LEVELS == 0 else 0))


def pass_rate(level: Json, runs: int) -> float:
    """Every level meets the same players, whose luck is not that of any playtest."""
    games = (play_game(PipesRules(), level, CASUAL, Rng.seeded("tuning", n)) for n in range(runs))
    return sum(game.outcome == "won" for game in games) / runs


def write_campaign(folder: Path, seed: int, count: int, runner: Runner = IN_PROCESS) -> None:
    """Write the first `count` levels, as `01.json` and onwards."""
    levels = runner.map(partial(make_level, seed), range(count))
    files = {
        folder / f"{n:02}.json": file_text(level).encode() for n, level in enumerate(levels, 1)
    }
    write_outputs(files)


def level_file_text(seed: int, difficulty: float) -> str:
    """A level for a designer's own folder, so without a chapter's words."""
    level = make_level(-seed, round(difficulty * (LEVELS - 1)))  # seed 1 is the built-in campaign
    return file_text({name: level[name] for name in ("version", "grid", "start", "ends", "timing")})


def make_level(seed: int, index: int) -> Json:
    """The level file for one place in the campaign, counted from 0."""
    chapter, place = CHAPTERS[index // CHAPTER_LEVELS], index % CHAPTER_LEVELS
    recipe, rng = Recipe(chapter, place / (CHAPTER_LEVELS - 1)), Rng.seeded("pipes", seed, index)
    names = vars(chapter.level_names)
    words = {
        "name": {language: names[language].split(",")[place] for language in ("en", "zh")},
        "chapter": {"en": chapter.name.en, "zh": chapter.name.zh},
    }
    if place == 0:
        words["lesson"] = {"en": chapter.lesson.en, "zh": chapter.lesson.zh}
    while True:
        if proposed := propose(recipe, rng):
            board, taps = proposed
            fill = round(recipe.share(chapter.fill) / 50) * 50 + rng.choice(_FILL_STEPS)
            if set(_needs_hurry(board.to_json(), taps, fill)) != {chapter.needs_hurry}:
                continue
            level = _timed(board.to_json(), taps, fill, wanted_rate(index))
            if level and level["timing"]["ready"] <= _LONGEST_READY:
                return {"version": VERSION} | words | level


def _timed(board: Json, taps: list[int], fill: int, wanted: float) -> Json:
    """The board with timings that meet the curve and the proof of time, or None."""
    levels = [board | {"timing": {"ready": ready, "fill": fill}} for ready in _READY]
    fair = levels[bisect_left(levels, True, key=lambda level: not too_fast_on(level, taps)) :]
    if not fair or pass_rate(fair[0], _ROUGH_RUNS) > wanted + 3 * _TOLERANCE:
        return None
    at = bisect_left(fair, wanted, key=lambda level: pass_rate(level, _ROUGH_RUNS))
    for _ in range(3):
        if not 0 <= at < len(fair):
            break
        error = pass_rate(fair[at], _FINE_RUNS) - wanted
        if abs(error) <= _TOLERANCE:
            return fair[at]
        at += 1 if error < 0 else -1
    return None


def _needs_hurry(board: Json, taps: list[int], fill: int) -> list[bool]:
    """For each difficulty, whether the clock runs out on water that is left to itself."""
    joined = board | {"timing": {"ready": 90_000, "fill": fill}}
    return [prove(joined, mode, taps, STEADY, may_hurry=False) is None for mode in DIFFICULTIES]
