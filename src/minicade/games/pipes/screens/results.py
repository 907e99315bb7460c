"""A clear as whole numbers, which a share gives a friend to beat. A friend's may lack any."""

from minicade.core.rules import Json
from minicade.core.text import Text, Words

from ..rules.attempt import Attempt
from ..rules.timing import MODE_NAMES, RELAXED

_EASIEST_FIRST = (RELAXED, "easy", "normal", "hard")
_RESULT = Text("{turns} turns, {score} points on {mode}", "{mode}模式 {turns} 步 {score} 分")


def result_of(attempt: Attempt, mode: str) -> Json:
    figures = {"turns": attempt.turn_count(), "score": attempt.score()}
    return figures | {"mode": _EASIEST_FIRST.index(mode)}


def mode_of(result: Json) -> str:
    return _EASIEST_FIRST[result.get("mode", 0) % len(_EASIEST_FIRST)] if result else ""


def words(result: Json) -> Words:
    mode = MODE_NAMES[mode_of(result) or RELAXED]
    return _RESULT.format(turns=result.get("turns", 0), score=result.get("score", 0), mode=mode)


def rank(result: Json) -> tuple[int, ...]:
    """Fewer turns win, then the harder mode. Points compare only within a mode."""
    return -result.get("turns", 0), result.get("mode", 0), result.get("score", 0)
