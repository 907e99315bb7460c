"""One game in progress: a level, the moves made, and the state that they led to."""

from collections.abc import Generator
from typing import Generic

from minicade.core.rules import Event, Json, Move, Outcome, Rules, State


class Run(Generic[State]):
    """Made by `App.start_run`. Moves go through `play`, so that they are logged and saved."""

    def __init__(self, rules: Rules[State], level: Json, notes: Json, state: State) -> None:
        self.rules = rules
        self.level = level
        self.notes = notes  # the screen's own data, such as which level this is; saved too
        self.state = state
        self.log: list[Move] = []
        self.slot = ""  # games in different slots are kept side by side
        self.ended = False
        self.unsaved_from: int | None = 0  # the first move that storage does not have
        self._checkpoints: dict[int, Json] = {}

    @property
    def outcome(self) -> Outcome:
        return self.rules.outcome(self.state)

    @property
    def unfinished(self) -> bool:
        """Whether discarding it would cost the player moves."""
        return bool(self.log) and not self.ended

    def play(self, move: Move) -> list[Event]:
        events = self.rules.apply(self.state, move)
        self.touch()
        self.log.append(move)
        return events

    def end(self) -> None:
        """Do not resume this run after a reload. Its replay can still be exported."""
        self.ended = True
        self.touch()

    def touch(self) -> None:
        """Have the run saved after this step. Call it after changing `notes`."""
        if self.unsaved_from is None or self.unsaved_from > len(self.log):
            self.unsaved_from = len(self.log)

    def checkpoint(self) -> None:
        """Remember the present state, so that going back to it or past it replays little."""
        self._checkpoints[len(self.log)] = self.rules.dump(self.state)

    def state_after(self, moves: int) -> Generator[None, None, State]:
        """Long work that gives a new state, as it was after the first `moves` moves."""
        start = max([at for at in self._checkpoints if at <= moves], default=-1)
        if start < 0:
            state = self.rules.start(self.level)
        else:
            state = self.rules.load(self.level, self._checkpoints[start])
        for move in self.log[max(start, 0) : moves]:
            self.rules.apply(state, move)
            yield
        return state

    def rewind(self, moves: int, state: State | None = None) -> None:
        """Keep only the first `moves` moves. Pass `state` if `state_after` has made it."""
        self.state = finish(self.state_after(moves)) if state is None else state
        self.log = self.log[:moves]
        self._checkpoints = {at: data for at, data in self._checkpoints.items() if at <= moves}
        self.touch()


def finish(work: Generator[object, None, State]) -> State:
    """Do long work at once, and give its result."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: State = stop.value
        return result
