"""The rules of City Cats.

A level is `{"seed", "tile": {"width", "height"}, "pieces": [{"elementId", "x", "y", "layer"}]}`.
It may set its `props`, and a piece may be `faceDown`, which hides its kind while it is covered.

The moves are `["pick", tile]`, `["undo"]`, `["remove"]` and `["shuffle"]`. A video may earn
`["revive"]` or `["more", prop]`, which `moves` leaves out.
"""

from minicade.core.checks import is_whole
from minicade.core.rules import Event, InvalidLevel, InvalidMove, Json, Move, Outcome, Rules

from .events import Matched, Picked, Refused, Removed, Rewarded, Shuffled, Undone
from .pile import Pile
from .shuffle import redeal
from .table import ALLOWANCE, MAX_USES, PROPS, REMOVED_TILES, REVIVE, TRIPLE, PastPick, Table


def pick(table: Table, tile: int) -> list[Event]:
    """Move an uncovered tile to the tray, and clear its kind if that makes three."""
    if not table.can_pick(tile):
        return [Refused(tile)]
    table.history.append(PastPick(tile, list(table.tray), list(table.bypass)))
    if len(table.history) > max(ALLOWANCE["undo"], table.allowance["undo"]):
        table.history.pop(0)
    if tile in table.bypass:
        table.bypass.remove(tile)
    else:
        table.pile.remove(tile)
    table.tray.append(tile)
    alike = table.in_tray(table.kinds[tile])
    if len(alike) < TRIPLE:
        return [Picked(tile)]
    table.tray = [other for other in table.tray if other not in alike]
    return [Picked(tile), Matched(alike)]


def undo(table: Table) -> list[Event]:
    """Take back the last pick, with its match and its covering."""
    last = table.history.pop()
    table.tray, table.bypass = last.tray, last.bypass
    if last.tile not in last.bypass:
        table.pile.put_back(last.tile)
    return [Undone(last.tile)]


def remove(table: Table) -> list[Event]:
    """Move the oldest tray tiles to the bypass."""
    moved, table.tray = table.tray[:REMOVED_TILES], table.tray[REMOVED_TILES:]
    table.bypass = table.bypass + moved
    table.history = []
    return [Removed(moved)]


def shuffle(table: Table) -> list[Event]:
    """Deal the board's kinds again."""
    redeal(table)
    table.history = []
    return [Shuffled()]


def reward(table: Table, name: str) -> list[Event]:
    """Give one more of a prop, or revive a dead end with a free Remove. Each comes once a game."""
    if not table.can_earn(name):
        return [Refused()]
    table.rewards.append(name)
    if name == REVIVE:
        return [Rewarded(name)] + remove(table)
    table.props[name] += 1
    return [Rewarded(name)]


def allowance(level: Json) -> dict[str, int]:
    """The uses of each prop that a game of this level starts with."""
    given = level.get("props", {})
    uses = {prop: given.get(prop, ALLOWANCE[prop]) for prop in ALLOWANCE}
    if not all(is_whole(count) and 0 <= count <= MAX_USES for count in uses.values()):
        raise InvalidLevel(f"a prop has from 0 to {MAX_USES} uses")
    return uses


def element_ids(level: Json) -> list[str]:
    """A level's elements. A tile's kind is an index into this list."""
    return sorted({piece["elementId"] for piece in level["pieces"]})


_PROP_RULES = {"undo": undo, "remove": remove, "shuffle": shuffle}
_REWARDS: list[Move] = [[REVIVE], ["more", "undo"], ["more", "remove"], ["more", "shuffle"]]


class CatsRules(Rules[Table]):
    """Picks and props on one deal."""

    def start(self, level: Json) -> Table:
        try:
            kind_of = {element: kind for kind, element in enumerate(element_ids(level))}
            pieces, size = level["pieces"], level["tile"]
            places = [(piece["x"], piece["y"], piece["layer"]) for piece in pieces]
            pile = Pile(places, size["width"], size["height"])
            kinds = [kind_of[piece["elementId"]] for piece in pieces]
            face_down = {tile for tile, piece in enumerate(pieces) if piece.get("faceDown")}
            uses = allowance(level)
            return Table(level.get("seed", 0), pile, kinds, face_down, uses, dict(uses))
        except (AttributeError, KeyError, TypeError, ZeroDivisionError):
            raise InvalidLevel("a deal needs a tile size and placed pieces") from None

    def apply(self, state: Table, move: Move) -> list[Event]:
        if len(move) == 2 and move[0] == "pick" and _is_tile(state, move[1]):
            return pick(state, move[1])
        if move in _REWARDS:
            return reward(state, move[-1])
        if len(move) != 1 or move[0] not in PROPS:
            raise InvalidMove(f"not a City Cats move: {move}")
        if not state.can_use(move[0]):
            return [Refused()]
        state.props[move[0]] -= 1
        return _PROP_RULES[move[0]](state)

    def moves(self, state: Table) -> list[Move]:
        picks: list[Move] = [["pick", tile] for tile in state.pickable()]
        return picks + [[prop] for prop in PROPS if state.can_use(prop)]

    def reward_moves(self, state: Table) -> list[Move]:
        return [list(move) for move in _REWARDS if state.can_earn(move[-1])]

    def outcome(self, state: Table) -> Outcome:
        if state.is_cleared():
            return "won"
        return "playing" if state.pickable() or self.moves(state) else "lost"

    def dump(self, state: Table) -> Json:
        data: Json = {
            "board": state.pile.tiles(),
            "kinds": list(state.kinds),
            "tray": list(state.tray),
            "bypass": list(state.bypass),
            "props": dict(state.props),
            "history": [[past.tile, list(past.tray), list(past.bypass)] for past in state.history],
        }
        return data | {"rewards": list(state.rewards)} if state.rewards else data

    def load(self, level: Json, data: Json) -> Table:
        table = self.start(level)
        board = set(data["board"])
        for tile in table.pile.tiles():
            if tile not in board:
                table.pile.remove(tile)
        table.kinds = list(data["kinds"])
        table.tray, table.bypass = list(data["tray"]), list(data["bypass"])
        table.props = dict(data["props"])
        table.rewards = list(data.get("rewards", []))
        table.history = [PastPick(tile, list(a), list(b)) for tile, a, b in data["history"]]
        return table


def _is_tile(table: Table, tile: object) -> bool:
    return isinstance(tile, int) and 0 <= tile < len(table.kinds)
