"""A player's records. Each level and each series has its own in each mode."""

from minicade.core.rules import Json
from minicade.core.saves import Saves
from minicade.core.text import Text

from ..rules.attempt import Attempt
from ..rules.level_file import fingerprint
from ..rules.timing import MODE_NAMES, RELAXED

EASIEST_FIRST = (RELAXED, "easy", "normal", "hard")  # a shared result's mode is a place in these

_TWO_STAR_SLACK = 4
_RESULT = Text("{turns} turns, {score} points on {mode}", "{mode}模式 {turns} 步 {score} 分")


def stars(turns: int, fewest: int) -> int:
    """Three for the fewest turns, and two for one wasted full circle at most."""
    if turns <= fewest:
        return 3
    return 2 if turns <= fewest + _TWO_STAR_SLACK else 1


def best(saves: Saves, level: Json, mode: str) -> Json:
    """`{"turns", "ms", "score"}`, each the best of any clear; or None."""
    return saves.get(_name(level, mode))


def best_stars(saves: Saves, level: Json) -> int:
    """For a solved level, in its own mode."""
    record = best(saves, level, level["mode"])
    return stars(record["turns"], level["minRotations"]) if record else 0


def note_clear(saves: Saves, level: Json, attempt: Attempt) -> bool:
    """Keep what was best in a clear, and say whether it beat an earlier one."""
    new = {"turns": attempt.turn_count(), "ms": attempt.clock, "score": attempt.score()}
    old = best(saves, level, level["mode"]) or new
    merged = {name: (max if name == "score" else min)(old[name], new[name]) for name in new}
    saves.put(_name(level, level["mode"]), merged)
    return merged != old


def mode_of(result: Json) -> str:
    """A result that came with a friend's level may lack any field."""
    return EASIEST_FIRST[result.get("mode", 0) % len(EASIEST_FIRST)]


def result_words(result: Json) -> Text:
    turns, score = result.get("turns", 0), result.get("score", 0)
    return _RESULT.format(turns=turns, score=score, mode=MODE_NAMES[mode_of(result)])


def _name(level: Json, mode: str) -> str:
    # Shipped levels bring their fingerprint, since a phone is slow to work out dozens.
    return f"best.{level.get('fingerprint') or fingerprint(level)}.{mode}"


class RunningScore:
    """The score that is summed over a run through a series. It waits while the player is away.

    A run only goes forwards. A level that lies behind it is played for its own records.
    """

    def __init__(self, saves: Saves, suffix: str, level_ids: list[str]) -> None:
        self._saves, self._ids = saves, level_ids
        self._run, self._best = "running." + suffix, "total." + suffix

    def waiting_at(self) -> str | None:
        """The id of the run's next level. There is none before a run, or after its last level."""
        level_id: str | None = self._saves.get(self._run, {}).get("level")
        return level_id if level_id in self._ids else None

    def score(self) -> int:
        return int(self._saves.get(self._run, {}).get("score", 0))

    def best(self) -> int:
        return int(self._saves.get(self._best, 0))

    def includes(self, level_id: str) -> bool:
        waiting = self.waiting_at()
        return level_id in self._ids[self._ids.index(waiting) if waiting else 0 :]

    def carried_to(self, level_id: str) -> int:
        return self.score() if self.waiting_at() and self.includes(level_id) else 0

    def wait_at(self, level_id: str | None, score: int) -> None:
        self._saves.put(self._run, {"level": level_id, "score": score})

    def note_clear(self, level_id: str, points: int) -> None:
        if self.includes(level_id):
            score, following = self.carried_to(level_id) + points, self._ids.index(level_id) + 1
            self.wait_at(self._ids[following] if following < len(self._ids) else None, score)
            self._saves.put(self._best, max(score, self.best()))
