"""The part that workers run: propose levels until one is worth measuring, and measure it."""

import hashlib
import json
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from minicade.core.rng import Rng
from minicade.core.rules import InvalidLevel, Json, Move, Rules
from minicade.core.text import Text
from minicade.studio.blame import blaming
from minicade.studio.game_reference import GameReference, load_reference
from minicade.studio.generate.difficulty import Measure, is_trivial, measure
from minicade.studio.registry import tools_of
from minicade.studio.solve.general import wins
from minicade.studio.tools import Tools
from minicade.support.problems import refuse

RETEST_RUNS = 100  # for each player

_PROPOSALS = 40  # in one attempt, unless they use up its budget of positions first
# More runs for each player, and the points from a wanted difficulty within which they are worth it.
_STAGES = ((6, 100), (18, 18))

_NOT_JSON = Text("a proposed level is not JSON: {cause}", "提议的关卡不是 JSON：{cause}")


@dataclass(frozen=True)
class Attempt:
    """An order for one candidate: a new level of this size, or else `parent` altered."""

    game: GameReference
    seed: str
    size: int
    parent: Json
    budget: int
    wanted: tuple[float, ...]  # the difficulties that the campaign still lacks


@dataclass(frozen=True)
class Candidate:
    level: Json
    solution: list[Move]
    shortest: bool
    marks: tuple[str, ...]  # a level that shares one is a repeat
    difficulty: float
    runs: int  # for each player, that the difficulty comes from


@dataclass
class Outcome:
    candidate: Candidate | None = None
    dropped: Counter[str] = field(default_factory=Counter)  # proposals, by reason


@dataclass(frozen=True)
class Retest:
    game: GameReference
    candidate: Candidate
    is_final: bool  # on runs that have no part in picking the level


def make_candidate(attempt: Attempt) -> Outcome:
    source, outcome = load_reference(attempt.game), Outcome()
    rules, tools, rng = source.game.rules, tools_of(source), Rng.seeded("propose", attempt.seed)
    spent = 0
    with blaming(source.folder):
        while outcome.dropped.total() < _PROPOSALS and spent < attempt.budget:
            level = _proposal(rules, tools, attempt, rng)
            if level is None:
                outcome.dropped["invalid"] += 1
                continue
            answer = tools.solve_level(rules, level, attempt.budget)
            spent += answer.positions
            if answer.moves is None:
                outcome.dropped[answer.verdict] += 1
            elif is_trivial(rules, level, len(answer.moves)):
                outcome.dropped["trivial"] += 1
            else:
                marks = level_marks(rules, tools, level, answer.moves)
                measured = _difficulty(rules, tools, level, len(answer.moves), attempt)
                outcome.candidate = Candidate(
                    level, answer.moves, answer.shortest, marks, *measured
                )
                break
    return outcome


def retest(order: Retest) -> Measure:
    source, one = load_reference(order.game), order.candidate
    with blaming(source.folder):
        plan, seed = tools_of(source).playtest, f"{order.is_final} {one.marks[0]}"
        return measure(source.game.rules, plan, one.level, len(one.solution), RETEST_RUNS, seed)


def level_marks(
    rules: Rules[Any], tools: Tools, level: Json, solution: list[Move] | None
) -> tuple[str, ...]:
    """Digests of the level's key, and of how it opens and is won, which ignores its trimmings."""
    facts = [tools.level_key(level)]
    if solution and wins(rules, level, solution):
        start = rules.start(level)
        facts.append([rules.dump(start), rules.moves(start), solution])
    texts = [json.dumps(fact, sort_keys=True) for fact in facts]
    return tuple(hashlib.sha256(text.encode()).hexdigest() for text in texts)


def _proposal(rules: Rules[Any], tools: Tools, attempt: Attempt, rng: Rng) -> Json:
    """As it will be read back from its file, or None if the tools or the rules turn it down."""
    if attempt.parent is None:
        level = tools.propose_level(attempt.size, rng)
    else:
        level = tools.alter_level(_as_read(attempt.parent), rng)
    if (level := _as_read(level)) is not None:
        try:
            rules.start(level)
        except InvalidLevel:
            return None
    return level


def _as_read(level: object) -> Json:
    try:
        return json.loads(json.dumps(level, allow_nan=False))
    except (TypeError, ValueError) as error:
        raise refuse(_NOT_JSON.format(cause=error)) from None


def _difficulty(
    rules: Rules[Any], tools: Tools, level: Json, par: int, attempt: Attempt
) -> tuple[float, int]:
    """The difficulty, and the runs that it was worth."""
    difficulty, done = 0.0, 0
    for runs, worth_within in _STAGES:
        if all(abs(difficulty - wanted) > worth_within for wanted in attempt.wanted):
            break
        more = measure(rules, tools.playtest, level, par, runs, f"{done} {attempt.seed}")
        difficulty, done = (difficulty * done + more.difficulty * runs) / (done + runs), done + runs
    return difficulty, done
