"""Players for any game. They know nothing but the contract."""

from collections import deque
from collections.abc import Iterator
from typing import Any

from minicade.core.rng import Rng
from minicade.core.rules import Move
from minicade.core.run import Run
from minicade.core.text import Text
from minicade.studio.playtest.lookahead import CARELESS, CASUAL, EXPERT
from minicade.studio.playtest.positions import Position, positions_of
from minicade.studio.playtest.trials import Player

_BUDGET = 6000  # moves tried in one game; each turn spends half of what is left
_ALWAYS_TRIED = 8


def play_at_random(run: Run[Any], rng: Rng) -> Iterator[Move]:
    while moves := run.rules.moves(run.state):
        yield rng.choice(moves)


def play_by_search(run: Run[Any], rng: Rng) -> Iterator[Move]:
    budget = _BUDGET
    while moves := run.rules.moves(run.state):
        search = _Search(run, rng)
        win = search.nearest_win(budget * 3 // 8) or search.lucky_win(budget // 8)
        budget //= 2
        yield from win or [search.safe_move(moves)]


class _Search:
    """Tries moves on copies of the present state."""

    def __init__(self, run: Run[Any], rng: Rng) -> None:
        self._rules, self._level, self._rng = run.rules, run.level, rng
        self._positions = positions_of(run.rules, run.level)
        self._present = self._positions.of(run.state)

    def nearest_win(self, tries: int) -> list[Move]:
        """Breadth first, which suits puzzles with short solutions."""
        seen = set()
        queue: deque[tuple[Position, list[Move]]] = deque([(self._present, [])])
        while queue and tries > 0:
            position, way = queue.popleft()
            moves = self._positions.moves(position)
            for number in self._shuffled(len(moves))[:tries]:
                tries -= 1
                after = self._positions.after(position, number)
                if after.outcome == "won":
                    return [*way, moves[number]]
                if after.outcome == "playing" and after not in seen:
                    seen.add(after)
                    queue.append((after, [*way, moves[number]]))
        return []

    def lucky_win(self, tries: int) -> list[Move]:
        """Random games to the end, which suit long games with many ways to win."""
        rules = self._rules
        while tries > 0:
            state = rules.search_copy(self._level, self._present.state)
            way: list[Move] = []
            while len(way) < tries and rules.outcome(state) == "playing":
                way.append(self._rng.choice(rules.moves(state)))
                rules.apply(state, way[-1])
            if rules.outcome(state) == "won":
                return way
            tries -= len(way)
        return []

    def safe_move(self, moves: list[Move]) -> Move:
        """One that does not lose at once, if a few tries find one."""
        for number in self._shuffled(len(moves))[:_ALWAYS_TRIED]:
            if self._positions.after(self._present, number).outcome != "lost":
                break
        return moves[number]

    def _shuffled(self, count: int) -> list[int]:
        numbers = list(range(count))
        self._rng.shuffle(numbers)
        return numbers


_LOOKS = Text(
    "Looks up to {depth} moves ahead, and slips on {slips:.0%} of moves. Never undoes.",
    "最多往后想 {depth} 步，{slips:.0%} 的走法会失误，从不撤销。",
)
SKILLED_PLAYERS = tuple(
    Player(name, _LOOKS.format(depth=play.depth, slips=play.slips), play, play is not CARELESS)
    for name, play in (("careless", CARELESS), ("casual", CASUAL), ("expert", EXPERT))
)
GENERAL_PLAYERS = (
    *SKILLED_PLAYERS,
    Player(
        "random",
        Text("Makes any move that the rules offer.", "从规则允许的走法中随便选一个。"),
        play_at_random,
        minds_spikes=False,
    ),
    Player(
        "search",
        Text(
            "Tries up to {count} moves ahead on copies of the game, so it sees what is hidden.",
            "在对局的副本上最多试走 {count} 步，因此也能看到隐藏的信息。",
        ).format(count=_BUDGET),
        play_by_search,
    ),
)
