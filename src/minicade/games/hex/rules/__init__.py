"""The rules of Hex Trails.

A level is `{"cells", "tiles", "par"}`. One without a par, such as a draft, has no move limit.
The moves are `["tap", tile]`, `["undo"]` and `["hint"]`. A video may earn `["more"]`.
"""

from minicade.core.checks import BadLevel, is_whole
from minicade.core.rules import Event, InvalidMove, Json, Move, Outcome, Rules
from minicade.core.text import Text

from .layout import read_layout
from .position import Hinted, Position, extend, is_tile, tap, undo

_BAD_PAR = Text('"par" must be a whole number above 0', '"par" 必须是正整数')


class HexRules(Rules[Position]):
    """Taps on one board of arrow tiles."""

    def start(self, level: Json) -> Position:
        layout = read_layout(level)
        par = level.get("par")
        if par is not None and not (is_whole(par) and par > 0):
            raise BadLevel(_BAD_PAR, ["par"])
        return Position(layout, par)

    def apply(self, state: Position, move: Move) -> list[Event]:
        if move == ["undo"]:
            return undo(state)
        if move == ["more"]:
            return extend(state)
        if move == ["hint"]:
            state.hinted = True
            return [Hinted()]
        if len(move) == 2 and move[0] == "tap" and is_tile(state, move[1]):
            return tap(state, move[1])
        raise InvalidMove(f"not a Hex Trails move: {move}")

    def moves(self, state: Position) -> list[Move]:
        return [] if state.moves_left() == 0 else [["tap", tile] for tile in state.remaining()]

    def reward_moves(self, state: Position) -> list[Move]:
        return [["more"]] if state.can_extend() else []

    def outcome(self, state: Position) -> Outcome:
        if not any(state.tiles):
            return "won"
        return "lost" if state.moves_left() == 0 else "playing"

    def dump(self, state: Position) -> Json:
        data = {"taps": state.taps(), "hinted": state.hinted}
        return data | {"extended": True} if state.extended else data

    def load(self, level: Json, data: Json) -> Position:
        position = self.start(level)
        position.hinted, position.extended = bool(data["hinted"]), bool(data.get("extended"))
        for tile in data["taps"]:
            self.apply(position, ["tap", tile])
        return position
