"""The half of the game contract that solvers, playtests and replays need."""

from typing import Any, Generic, Literal, TypeAlias, TypeVar

Json: TypeAlias = Any
Move: TypeAlias = list[Any]
Outcome: TypeAlias = Literal["playing", "won", "lost"]

State = TypeVar("State")


class Event:
    """Something that a move caused. Screens turn events into sound and motion."""


class InvalidLevel(ValueError):
    """The data does not describe a level of this game."""


class InvalidMove(ValueError):
    """The data is no move of this game. A well-formed but illegal move is an event instead."""


class Rules(Generic[State]):
    """A game's rule book: no clock, no I/O and no global random state.

    A level is JSON that describes itself whole. A move is a JSON list that starts with
    its name, such as `["pick", 3]`. Time and position arrive as moves too.

    The `search_` methods are optional. They make the solver, the hints and the simulated players
    faster or wiser, and never change how the game plays.
    """

    def start(self, level: Json) -> State:
        """The state before the first move. Raises `InvalidLevel`."""
        raise NotImplementedError

    def apply(self, state: State, move: Move) -> list[Event]:
        """Change `state` in place and tell what happened. Raises `InvalidMove`."""
        raise NotImplementedError

    def moves(self, state: State) -> list[Move]:
        """Moves for a random or searching player, in a fixed order. Never empty while playing."""
        raise NotImplementedError

    def outcome(self, state: State) -> Outcome:
        raise NotImplementedError

    def dump(self, state: State) -> Json:
        """All that moves have changed, as JSON that shares nothing with `state`."""
        raise NotImplementedError

    def load(self, level: Json, data: Json) -> State:
        """The state that `dump` described. It shares nothing with `data`."""
        raise NotImplementedError

    def reward_moves(self, state: State) -> list[Move]:
        """Moves that a video may buy now, even in a lost game. None of them is among `moves`."""
        return []

    def search_key(self, state: State) -> object:
        """A hashable value that is equal for positions of one level that play alike.

        Leave out how the position was reached, such as a history or a count of moves.
        """
        return repr(self.dump(state))

    def search_copy(self, level: Json, state: State) -> State:
        """A state that moves can change without changing `state`."""
        return self.load(level, self.dump(state))

    def search_bound(self, state: State) -> int:
        """A win takes at least this many more moves. It must never say too many."""
        return 0

    def search_dead_end(self, state: State) -> bool:
        """True only if the position can never be won, although the game goes on."""
        return False

    def search_progress(self, state: State) -> float:
        """How well the game seems to be going, at a glance. Higher is better; it may mislead."""
        return -self.search_bound(state)
