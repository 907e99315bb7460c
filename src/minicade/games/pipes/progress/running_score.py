"""The score that is summed over a run through a series. It waits while the player is away."""

from minicade.core.rules import Json
from minicade.core.saves import Saves


class RunningScore:
    """A run only goes forwards. A level that lies behind it is played for its own records."""

    def __init__(self, saves: Saves, suffix: str, level_ids: list[str]) -> None:
        self._saves, self._ids = saves, level_ids
        self._run, self._best = "running." + suffix, "total." + suffix

    def waiting_at(self) -> str | None:
        """The id of the run's next level. There is none before a run, or after its last level."""
        level_id: str | None = self._record()["level"]
        return level_id if level_id in self._ids else None

    def score(self) -> int:
        return int(self._record()["score"])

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

    def _record(self) -> Json:
        return self._saves.get(self._run, {"level": None, "score": 0})
