"""The solver for any game. It needs only the rules."""

from dataclasses import replace
from typing import Any

from minicade.core.rules import InvalidMove, Json, Move, Rules
from minicade.core.search import Answer, Search
from minicade.core.text import Text
from minicade.studio.solve.memory import finish_within
from minicade.support.files import MEGABYTE
from minicade.support.problems import refuse

DEFAULT_BUDGET = 200_000
MEMORY = 1024 * MEGABYTE

_FALSE_WIN = Text(
    "a win that the solver found does not win when it is played; search_copy, or dump and load,"
    " must give a whole copy that shares nothing that moves change",
    "求解器找到的解法实际走一遍并不能获胜；search_copy（或 dump 和 load）必须给出完整的副本，"
    "且不与原局面共用会被走法修改的部分",
)
_HIGH_BOUND = Text(
    "search_bound says {bound} for a position that is won in {left} moves;"
    " it must never say too many",
    "某个局面 {left} 步就能获胜，search_bound 却给出 {bound}；它绝不能高估",
)
_FALSE_DEAD_END = Text(
    "search_dead_end is true of a position that is won in {left} moves",
    "某个局面 {left} 步就能获胜，search_dead_end 却判定它无解",
)


def solve_by_rules(
    rules: Rules[Any], level: Json, budget: int = DEFAULT_BUDGET, memory: int = MEMORY
) -> Answer:
    """Exact for `budget` positions; then as many again in search of any win. `memory` is bytes."""
    search = Search(rules, level, rules.start(level))
    answer = finish_within(search, search.shortest_win(budget), memory)
    if answer.verdict == "unknown":
        answer = finish_within(search, search.any_win(budget), memory)
    if answer.moves is None:
        return answer
    if not wins(rules, level, answer.moves):
        raise refuse(_FALSE_WIN)
    if fault := hook_fault(rules, level, answer.moves):
        raise refuse(fault)
    if answer.shortest:
        return answer
    shorter = _without_detours(rules, level, answer.moves)
    return replace(answer, moves=shorter) if wins(rules, level, shorter) else answer


def wins(rules: Rules[Any], level: Json, moves: list[Move]) -> bool:
    """Whether the moves win with the last of them."""
    state = rules.start(level)
    for move in moves:
        if rules.outcome(state) != "playing":
            return False
        try:
            rules.apply(state, move)
        except InvalidMove:
            return False
    return rules.outcome(state) == "won"


def hook_fault(rules: Rules[Any], level: Json, win: list[Move]) -> Text | None:
    """What a win shows to be wrong with the hooks, on which every proof depends."""
    state = rules.start(level)
    for left, move in zip(range(len(win), 0, -1), win):
        if rules.search_dead_end(state):
            return _FALSE_DEAD_END.format(left=left)
        if (bound := rules.search_bound(state)) > left:
            return _HIGH_BOUND.format(bound=bound, left=left)
        rules.apply(state, move)
    return None


def _without_detours(rules: Rules[Any], level: Json, win: list[Move]) -> list[Move]:
    """From each position, take the move that leads furthest along the win."""
    state, places = rules.start(level), {}
    for made, move in enumerate(win, 1):
        rules.apply(state, move)
        places[rules.search_key(state)] = made
    state, shorter, made = rules.start(level), [], 0
    while made < len(win) and rules.outcome(state) == "playing":
        best = None
        for move in rules.moves(state):
            after = rules.search_copy(level, state)
            rules.apply(after, move)
            if (place := places.get(rules.search_key(after), 0)) > made:
                best, made = move, place
        if best is None:  # the key leaves out something that matters
            return win
        rules.apply(state, best)
        shorter.append(best)
    return shorter
