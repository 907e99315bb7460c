"""A level's positions, each worked out once for all the games that simulated players play on it."""

from typing import Any

from minicade.core.rules import Json, Move, Rules

_MOST_TEXT = 8_000_000  # characters of dumps, which stand in for the memory that is held


class Position:
    """What a player can tell of one state. `after[n]` follows `moves[n]`, once it was tried."""

    __slots__ = ("after", "is_dead_end", "key", "moves", "outcome", "progress", "state")

    def __init__(self, rules: Rules[Any], state: Any) -> None:
        self.state = state
        self.outcome = rules.outcome(state)
        self.key = rules.search_key(state)
        playing = self.outcome == "playing"
        self.is_dead_end = playing and rules.search_dead_end(state)
        self.progress = rules.search_progress(state) if playing else 0
        self.moves: list[Move] | None = None
        self.after: list[Position | None] = []


class Positions:
    """Told apart by their whole dump, so no game depends on those that were played before it."""

    def __init__(self, rules: Rules[Any], level: Json) -> None:
        self.rules, self.level = rules, level
        self._known: dict[str, Position] = {}
        self._text = 0

    def of(self, state: Any) -> Position:
        """The position of a game in progress."""
        if self._text > _MOST_TEXT:
            self._known, self._text = {}, 0
        return self._position(self.rules.search_copy(self.level, state))

    def moves(self, position: Position) -> list[Move]:
        if position.moves is None:
            position.moves = self.rules.moves(position.state)
            position.after = [None] * len(position.moves)
        return position.moves

    def after(self, position: Position, number: int) -> Position:
        """Where the position's move of that number leads."""
        move = self.moves(position)[number]
        reached = position.after[number]
        if reached is None:
            state = self.rules.search_copy(self.level, position.state)
            self.rules.apply(state, move)
            reached = position.after[number] = self._position(state)
        return reached

    def _position(self, state: Any) -> Position:
        text = repr(self.rules.dump(state))
        if text not in self._known:
            self._known[text] = Position(self.rules, state)
            self._text += len(text)
        return self._known[text]


_latest: list[Positions] = []


def positions_of(rules: Rules[Any], level: Json) -> Positions:
    """The same for one level's games in a row."""
    if not (_latest and _latest[0].rules is rules and _latest[0].level is level):
        _latest[:] = [Positions(rules, level)]
    return _latest[0]
