"""The rules of Pond.

The moves are `["day"]`; `["spore" | "dig" | "fill" | "stone", cell]`; `["move", from, to]`; and
`["warm" | "cool" | "wet" | "dry"]`. A cell is named from "A1" to "H8".
"""

from minicade.core.rules import Event, Json, Move, Outcome, Rules

from .acts import Refused, act, as_move, choices
from .day import begin, play_day
from .level import read_level
from .saving import dump_pond, load_pond
from .state import Pond


class PondRules(Rules[Pond]):
    """The player's acts on one pond, and its days."""

    def start(self, level: Json) -> Pond:
        return begin(read_level(level))

    def apply(self, state: Pond, move: Move) -> list[Event]:
        if move != ["day"]:
            return [act(state, move)]
        if state.outcome != "playing":
            return [Refused("over")]
        play_day(state)
        return []

    def moves(self, state: Pond) -> list[Move]:
        if state.outcome != "playing":
            return []
        tools = state.level.tools
        return [["day"]] + [
            as_move(tool, cells) for tool in tools for cells in choices(state, tool)
        ]

    def outcome(self, state: Pond) -> Outcome:
        return state.outcome

    def dump(self, state: Pond) -> Json:
        return dump_pond(state)

    def load(self, level: Json, data: Json) -> Pond:
        return load_pond(read_level(level), data)
