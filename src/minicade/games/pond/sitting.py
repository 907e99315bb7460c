"""One pond being played: its run, and the other days and ponds that the screens look at."""

from collections.abc import Generator

from minicade.core.app import App
from minicade.core.rules import Json, Move
from minicade.core.run import Run
from minicade.core.text import Text

from .records import record_species, record_win
from .rules import DayPassed
from .rules.day import begin, play_day
from .rules.history import relive
from .rules.state import Picture, Pond

SANDBOX = Text("Sandbox", "沙盒")
_SHARED = Text("A shared pond", "分享的池塘")
_CHECKPOINT_DAYS = 10


def level_text(level: Json, field: str) -> Text:
    return Text(level[field]["en"], level[field]["zh"])


class Sitting:
    """Days here are counts of days played. A "morning" is before that day's acts."""

    def __init__(self, app: App, run: Run[Pond]) -> None:
        self.app = app
        self.run = run
        self.picture = run.state.picture()
        self.overlay = ""
        self.mornings: list[Picture] = [] if run.log else [self.picture]

    @property
    def pond(self) -> Pond:
        return self.run.state

    @property
    def level_id(self) -> str | None:
        """None for a pond that is not one of the content's levels."""
        level_id: str | None = self.run.level.get("id")
        return level_id

    @property
    def title(self) -> Text:
        if self.level_id is not None:
            return level_text(self.run.level, "name")
        return _SHARED if self.run.notes["shared"] else SANDBOX

    def note(self, name: str, value: bool) -> None:
        self.run.notes[name] = value
        self.run.touch()

    def act(self, move: Move) -> None:
        self.run.play(move)
        self.picture = self.pond.picture()

    def pass_day(self) -> Picture | None:
        """Play a day, keep what it found, and give the pond as it was at dusk."""
        pond, known = self.pond, len(self.pond.species) if self.pond.days_played else 0
        (event,) = self.run.play(["day"])
        self.picture = pond.picture()
        if len(self.mornings) == pond.days_played:
            self.mornings.append(self.picture)
        if pond.days_played % _CHECKPOINT_DAYS == 0:
            self.run.checkpoint()
        if len(pond.species) > known:
            record_species(self.app.saves, pond.species[known:])
        if pond.outcome == "won" and self.level_id is not None:
            record_win(self.app.saves, self.level_id)
        return event.dusk if isinstance(event, DayPassed) else None

    def recall(self) -> Generator[None, None, None]:
        """Long work that fills `mornings`, which a reload empties."""
        if len(self.mornings) <= self.pond.days_played:
            pond = begin(self.pond.level)
            mornings = [pond.picture()]
            for _ in relive(pond, self.pond.acts, self.pond.days_played):
                mornings.append(pond.picture())
                yield None
            self.mornings = mornings

    def _moves_before(self, morning: int) -> int:
        ends = [0] + [index + 1 for index, move in enumerate(self.run.log) if move == ["day"]]
        return ends[morning]

    def rewind(self, morning: int) -> Generator[None, None, None]:
        moves = self._moves_before(morning)
        pond = yield from self.run.state_after(moves)
        self.run.rewind(moves, pond)
        self.picture = pond.picture()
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

    def guide(self) -> Move | None:
        """The recorded win's next move, for as long as the player has followed it."""
        pond = self.pond
        if not self.run.notes["guided"] or pond.outcome != "playing":
            return None
        first = pond.level.first_day
        recorded = [(act[0] - first, act[1:]) for act in self.run.level.get("solution", [])]
        done = len(pond.acts)
        if pond.acts != recorded[:done]:
            return None
        if done == len(recorded) or recorded[done][0] > pond.days_played:
            return ["day"]
        move: Move = recorded[done][1]
        return move if recorded[done][0] == pond.days_played else None
