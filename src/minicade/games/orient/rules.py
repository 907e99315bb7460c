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
from .run import PluginMaker, Run
from .surroundings import Memory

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


class OrientRules(Rules[Run]):
    """Feeds a run's fixes to telemetry and to its mode's plugin."""

    def __init__(self, plugins: dict[str, PluginMaker] | None = None) -> None:
        self.plugins = plugins or PLUGINS

    def start(self, level: Json) -> Run:
        course = read_level(level)
        if course.mode not in self.plugins:
            raise BadLevel(_NO_MODE.format(mode=course.mode))
        run = Run(course, self.plugins[course.mode])
        problem = run.plugin.problem()
        if problem is not None:
            raise BadLevel(problem)
        return run

    def apply(self, state: Run, move: Move) -> list[Event]:
        if not _is_move(move):
            raise InvalidMove(f"not an Orienteer move: {move}")
        if state.is_over():
            return []
        if move[0] == "fix":
            return list(state.fix(move[1], move[2], move[3], move[4]))
        if move[0] == "tick":
            return list(state.tick(move[1]))
        endings = {"finish": state.finish, "abandon": state.abandon, "end": state.end_track}
        return list(endings[move[0]]())

    def moves(self, state: Run) -> list[Move]:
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

    def outcome(self, state: Run) -> Outcome:
        if not state.is_over():
            return "playing"
        return "won" if state.status() == "OK" else "lost"

    def dump(self, state: Run) -> Json:
        return {
            "timing": copy_json(state.timing.__dict__),
            "telemetry": copy_json(state.telemetry.__dict__),
            "around": copy_json(state.around.memory.__dict__),
            "mode": copy_json(state.plugin.state.__dict__),
        }

    def load(self, level: Json, data: Json) -> Run:
        run, memory = self.start(level), Memory()
        _restore(memory, data["around"])
        run.renew(memory)
        _restore(run.timing, data["timing"])
        _restore(run.telemetry, data["telemetry"])
        _restore(run.plugin.state, data["mode"])
        return run


def copy_json(value: Json) -> Json:
    if isinstance(value, dict):
        return {key: copy_json(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [copy_json(item) for item in value]
    return value


def _restore(target: object, data: Json) -> None:
    for name in list(target.__dict__):
        setattr(target, name, copy_json(data[name]))


def _is_move(move: Move) -> bool:
    if not isinstance(move, list) or not move or not isinstance(move[0], str):
        return False
    ranges = _ARGUMENTS.get(move[0])
    if ranges is None or len(move) != len(ranges) + 1:
        return False
    return all(is_number(value, low, high) for value, (low, high) in zip(move[1:], ranges))
