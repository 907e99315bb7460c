"""A level is `{"cards": [fruit]}`, with each fruit twice. A move is `["turn", place]`."""

from dataclasses import dataclass

from minicade.core.rules import Event, InvalidLevel, InvalidMove, Json, Move, Outcome
from minicade.kit.plain_rules import PlainRules

FRUITS = ("apple", "pear", "orange", "grapes", "melon", "cherries")


@dataclass
class Table:
    cards: list[str]
    found: list[int]
    turned: list[int]  # two that differ stay face up until the next move


class Matched(Event):
    pass


class PairsRules(PlainRules[Table]):
    def start(self, level: Json) -> Table:
        cards = level["cards"]
        if not cards or any(card not in FRUITS or cards.count(card) != 2 for card in cards):
            raise InvalidLevel(f"the cards must be pairs of {FRUITS}")
        return Table(cards, [], [])

    def apply(self, state: Table, move: Move) -> list[Event]:
        if move not in self.moves(state):
            raise InvalidMove(f"{move} cannot be played")
        state.turned = (state.turned if len(state.turned) == 1 else []) + [move[1]]
        if [state.cards[place] for place in state.turned] != [state.cards[move[1]]] * 2:
            return [Event()]
        state.found, state.turned = sorted(state.found + state.turned), []
        return [Matched()]

    def moves(self, state: Table) -> list[Move]:
        face_up = state.found + state.turned
        return [["turn", place] for place in range(len(state.cards)) if place not in face_up]

    def outcome(self, state: Table) -> Outcome:
        return "won" if len(state.found) == len(state.cards) else "playing"
