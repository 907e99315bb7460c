"""Orienteer as a rule book.

The moves are `["fix", seconds, lat, lon, accuracy]`, `["tick", seconds]`, `["finish"]`,
`["abandon"]` and `["end"]`, which says that a recorded track has stopped.
"""

from minicade.core.checks import BadLevel, is_number
from minicade.core.rules import Event, InvalidMove, Json, Move, Outcome, Rules
from minicade.core.text import Text

from .geometry import ahead
from .level import read_level
from .modes.classic import Classic
from .modes.coins import Coins
from .modes.score import Score
from .modes.snake import Snake
from .race import PluginMaker, Race
from .surroundings import Visits

PLUGINS: dict[str, PluginMaker] = {
    "classic": Classic,
    "score": Score,
    "snake": Snake,
    "coins": Coins,
}

_NO_MODE = Text('there is no mode called "{mode}"', "没有名为“{mode}”的玩法")
_TIME = (-1e12, 1e12)
_ARGUMENTS: dict[str, list[tuple[float, float]]] = {
    "fix": [_TIME, (-90, 90), (-180, 180), (0, 1e9)],
    "tick": [_TIME],
    "finish": [],
    "abandon": [],
    "end": [],
}


class OrientRules(Rules[Race]):
    """Feeds a run's fixes to telemetry and to its mode's plugin."""

    def __init__(self, plugins: dict[str, PluginMaker] | None = None) -> None:
        self.plugins = plugins or PLUGINS

    def start(self, level: Json) -> Race:
        course = read_level(level)
        if course.mode not in self.plugins:
            raise BadLevel(_NO_MODE.format(mode=course.mode))
        race = Race(course, self.plugins[course.mode])
        problem = race.plugin.problem()
        if problem is not None:
            raise BadLevel(problem)
        return race

    def apply(self, state: Race, move: Move) -> list[Event]:
        if not is_move(move):
            raise InvalidMove(f"not an Orienteer move: {move}")
        return [] if state.is_over() else list(state.play(move))

    def moves(self, state: Race) -> list[Move]:
        """Twenty seconds on: a step in any direction, or a dash to any object."""
        if state.is_over():
            return []
        later, course = state.timing.now + 20, state.course
        places = [course.plane.degrees(*ahead(state.telemetry.at, 90 * n, 40)) for n in range(4)]
        places += [(thing.lat, thing.lon) for thing in course.things]
        moves: list[Move] = [["fix", later, lat, lon, 5] for lat, lon in places]
        moves.append(["tick", later])
        if state.is_running() and state.plugin.finish_clock() is not None:
            moves.append(["finish"])
        return moves

    def outcome(self, state: Race) -> Outcome:
        if not state.is_over():
            return "playing"
        return "won" if state.status() == "OK" else "lost"

    def dump(self, state: Race) -> Json:
        return {
            "timing": copy_json(state.timing.__dict__),
            "telemetry": copy_json(state.telemetry.__dict__),
            "around": copy_json(state.around.visits.__dict__),
            "mode": copy_json(state.plugin.state.__dict__),
        }

    def load(self, level: Json, data: Json) -> Race:
        race, visits = self.start(level), Visits()
        _restore(visits, data["around"])
        race.renew(visits)
        _restore(race.timing, data["timing"])
        _restore(race.telemetry, data["telemetry"])
        _restore(race.plugin.state, data["mode"])
        return race


def copy_json(value: Json) -> Json:
    if isinstance(value, dict):
        return {key: copy_json(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [copy_json(item) for item in value]
    return value


def _restore(target: object, data: Json) -> None:
    for name in list(target.__dict__):
        setattr(target, name, copy_json(data[name]))


def is_move(move: Move) -> bool:
    if not isinstance(move, list) or not move or not isinstance(move[0], str):
        return False
    ranges = _ARGUMENTS.get(move[0])
    if ranges is None or len(move) != len(ranges) + 1:
        return False
    return all(is_number(value, low, high) for value, (low, high) in zip(move[1:], ranges))
