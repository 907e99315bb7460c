"""What a player has chosen and achieved. Each level has its own record in each mode."""

from minicade.core.rules import Json
from minicade.core.saves import Saves

from .attempt import Attempt
from .level_file import fingerprint
from .timing import MODES

_TWO_STAR_SLACK = 4


def stars(turns: int, fewest: int) -> int:
    """Three for the fewest turns, and two for one wasted full circle at most."""
    if turns <= fewest:
        return 3
    return 2 if turns <= fewest + _TWO_STAR_SLACK else 1


class Records:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def mode(self) -> str:
        chosen: str = self._saves.get("mode", "easy")
        return chosen

    def choose_mode(self, mode: str) -> None:
        self._saves.put("mode", mode)

    def has_learnt(self) -> bool:
        return bool(self._saves.get("learnt"))

    def note_learnt(self) -> None:
        self._saves.put("learnt", True)

    def best(self, level: Json, mode: str) -> Json:
        """`{"turns", "ms", "score"}`, each the best of any clear; or None."""
        return self._saves.get(f"best.{fingerprint(level)}.{mode}")

    def note_clear(self, level: Json, attempt: Attempt) -> bool:
        """Keep what was best in a clear, and say whether it beat an earlier one."""
        new = {"turns": attempt.turn_count(), "ms": attempt.clock, "score": attempt.score()}
        old = self.best(level, level["mode"]) or new
        best = {
            "turns": min(old["turns"], new["turns"]),
            "ms": min(old["ms"], new["ms"]),
            "score": max(old["score"], new["score"]),
        }
        self._saves.put(f"best.{fingerprint(level)}.{level['mode']}", best)
        return best != old

    def best_run(self, mode: str) -> int:
        return int(self._saves.get(f"total.{mode}", 0))

    def note_run(self, mode: str, score: int) -> None:
        self._saves.put(f"total.{mode}", max(score, self.best_run(mode)))

    def unlocked(self, levels: list[Json]) -> int:
        """How many levels are open: those up to the one after the furthest clear in any mode."""
        for index in range(len(levels) - 1, -1, -1):
            if any(self.best(levels[index], mode) for mode in MODES):
                return min(index + 2, len(levels))
        return 1

    def next_index(self, levels: list[Json], mode: str) -> int:
        """The first level not yet cleared in a mode, or the first of all."""
        for index, level in enumerate(levels):
            if not self.best(level, mode):
                return index
        return 0
