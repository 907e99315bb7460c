"""Search for a winning play, and check recorded ones."""

from dataclasses import dataclass

from minicade.core.rng import Rng
from minicade.core.text import Text
from minicade.support.problems import Problem
from minicade.support.progress import Progress, no_progress

from ..rules.acts import as_move, choices
from ..rules.day import begin
from ..rules.goals import shortfall
from ..rules.level import Level
from ..rules.state import Act, Pond
from .levels import LevelFile, line_of
from .replays import play_until, relive

DEFAULT_TRIES = 1500

_IDLE_WIN = Text("the level is won by doing nothing", "什么都不做也能过关")
_NO_SOLUTION = Text(
    "no solution is recorded; `minicade pond solve` searches for one",
    "没有记录解法；可用 `minicade pond solve` 搜索",
)
_LOSES = Text("the recorded solution does not win", "记录的解法不能过关")
_REFUSED = Text(
    "the solution's act “{move}” on day {day} is not allowed",
    "解法中第 {day} 天的行动“{move}”不被允许",
)


@dataclass(frozen=True)
class _Attempt:
    pond: Pond
    distance: int  # the least that the goals were missed by, on a day when they counted


def _attempt(level: Level, acts: list[Act]) -> _Attempt:
    pond = begin(level)
    misses = []
    for _ in relive(pond, acts, level.days):
        misses.append(sum(shortfall(pond, goal) for goal in level.goals))
        if pond.outcome != "playing":
            break
    if pond.outcome == "won":
        return _Attempt(pond, 0)
    return _Attempt(pond, 1 + (misses[-1] if level.hold else min(misses)))


def _varied(level: Level, acts: list[Act], rng: Rng) -> list[Act]:
    """The play with an act dropped, or one added, or both. Early days are likelier."""
    acts = list(acts)
    if acts and rng.below(2):
        acts.pop(rng.below(len(acts)))
    day = rng.below(1 + rng.below(level.days)) if rng.below(3) else rng.below(level.days)
    tool = rng.choice(level.tools)
    if places := choices(play_until(begin(level), acts, day), tool):
        acts.append((day, as_move(tool, rng.choice(places))))
    return acts


def find_win(
    level: Level, tries: int = DEFAULT_TRIES, progress: Progress = no_progress
) -> list[Act] | None:
    """A winning play with no needless act, found by hill climbing. None proves nothing."""
    rng = Rng.seeded("pond solver", level.seed)
    best = _attempt(level, [])
    for done in range(tries if level.tools else 0):
        if best.distance == 0:
            break
        progress(done, tries)
        other = _attempt(level, _varied(level, best.pond.acts, rng))
        if other.distance <= best.distance:
            best = other
    return without_needless_acts(level, best.pond.acts) if best.distance == 0 else None


def without_needless_acts(level: Level, acts: list[Act]) -> list[Act]:
    for index in range(len(acts)):
        shorter = _attempt(level, acts[:index] + acts[index + 1 :])
        if shorter.distance == 0:
            return without_needless_acts(level, shorter.pond.acts)
    return acts


def check_level(entry: LevelFile) -> list[Problem]:
    """A level must be lost by doing nothing, and won by its recorded solution."""
    problems = []
    if _attempt(entry.level, []).distance == 0:
        problems.append(Problem(entry.file, line_of(entry.file, ["goals"]), _IDLE_WIN))
    if entry.solution is None:
        return [*problems, Problem(entry.file, None, _NO_SOLUTION, "warning")]
    played = _attempt(entry.level, entry.solution)
    due = [act for act in entry.solution if act[0] < played.pond.days_played]
    line = line_of(entry.file, ["solution"])
    for (day, move), done in zip(due, [*played.pond.acts, None]):
        if (day, move) != done:
            refused = _REFUSED.format(move=" ".join(move), day=entry.level.first_day + day)
            return [*problems, Problem(entry.file, line, refused)]
    if played.distance:
        problems.append(Problem(entry.file, line, _LOSES))
    return problems
