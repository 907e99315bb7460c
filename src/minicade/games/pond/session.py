"""One pond being played: its run, and the other days and ponds that the screens look at."""

from collections.abc import Generator

from minicade.core.rules import Move
from minicade.core.run import Run
from minicade.core.saves import Saves
from minicade.kit.level import Level

from .records import record_scores
from .rules.day import begin, play_day
from .rules.scores import score
from .rules.state import Picture, Pond


class PlaySession:
    """Days here are counts of days played. A "morning" is before that day's acts."""

    def __init__(self, saves: Saves, level: Level, run: Run[Pond]) -> None:
        self._saves, self.level, self.run = saves, level, run
        self.picture = run.state.picture()
        self.overlay = ""
        self.mornings: list[Picture] = [] if run.log else [self.picture]
        self.scores: list[int] = []  # once they have been worked out

    @property
    def pond(self) -> Pond:
        return self.run.state

    def note(self, name: str, value: int) -> None:
        self.run.notes[name] = value
        self.run.touch()

    def moved(self) -> None:
        """Catch up with the latest move."""
        self.picture, self.scores = self.pond.picture(), []
        if len(self.mornings) == self.pond.days_played:
            self.mornings.append(self.picture)

    def recall(self) -> Generator[None, None, None]:
        """Long work that fills `mornings`, which a reload empties."""
        if len(self.mornings) <= self.pond.days_played:
            pond = begin(self.pond.level)
            mornings = [pond.picture()]
            for move in self.run.log:
                self.run.rules.apply(pond, move)
                mornings += [pond.picture()] if move == ["day"] else []
                yield None
            self.mornings = mornings

    def _moves_before(self, morning: int) -> int:
        ends = [0] + [index + 1 for index, move in enumerate(self.run.log) if move == ["day"]]
        return ends[morning]

    def rewind(self, morning: int) -> Generator[None, None, None]:
        moves = self._moves_before(morning)
        pond = yield from self.run.state_after(moves)
        self.run.rewind(moves, pond)
        self.note("result_seen", False)
        self.picture, self.scores = pond.picture(), []
        self.mornings = self.mornings[: morning + 1]

    def without_acts(self, morning: int) -> Generator[None, None, tuple[Pond, list[Picture]]]:
        """Today's pond had the player done nothing since then, and each morning on the way."""
        pond = yield from self.run.state_after(self._moves_before(morning))
        pictures = [pond.picture()]
        while pond.days_played < self.pond.days_played:
            play_day(pond)
            pictures.append(pond.picture())
            yield None
        return pond, pictures

    def work_out_scores(self) -> Generator[None, None, None]:
        """Scores compare seasons, so a pond has none until it has seen a whole year."""
        pond = self.pond
        if not self.scores and pond.days_played >= pond.laws["year_days"]:
            untouched, _ = yield from self.without_acts(0)
            self.scores = score(pond, untouched)
            if pond.outcome != "playing":
                record_scores(self._saves, self.level, pond, self.scores)

    @property
    def is_guided(self) -> bool:
        return bool(self.run.notes.get("guided") or self.run.level.get("guided"))

    def guide(self) -> Move | None:
        """The recorded win's next move, for as long as the player has followed it."""
        pond, done = self.pond, len(self.pond.acts)
        if not self.is_guided or pond.outcome != "playing":
            return None
        first = pond.level.first_day
        recorded = [(act[0] - first, act[1:]) for act in self.run.level.get("solution", [])]
        if pond.acts != recorded[:done]:
            return None
        if done == len(recorded) or recorded[done][0] > pond.days_played:
            return ["day"]
        move: Move = recorded[done][1]
        return move if recorded[done][0] == pond.days_played else None
