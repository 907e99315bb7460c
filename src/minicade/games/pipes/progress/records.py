"""A player's records. Each level has its own in each mode."""

from minicade.core.rules import Json
from minicade.core.saves import Saves

from ..rules.attempt import Attempt
from ..rules.level_file import fingerprint

_TWO_STAR_SLACK = 4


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
    merged = {
        "turns": min(old["turns"], new["turns"]),
        "ms": min(old["ms"], new["ms"]),
        "score": max(old["score"], new["score"]),
    }
    saves.put(_name(level, level["mode"]), merged)
    return merged != old


def _name(level: Json, mode: str) -> str:
    # Shipped levels bring their fingerprint, since a phone is slow to work out dozens.
    return f"best.{level.get('fingerprint') or fingerprint(level)}.{mode}"
