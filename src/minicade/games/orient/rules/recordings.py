"""Judge a recorded track. The organiser's phone and the command line both do it here."""

from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

from minicade.core.rules import Json, Move
from minicade.core.text import Text

from .book import OrientRules
from .course import course_id, same_layout
from .gcj02 import from_gcj02, is_in_china, to_gcj02
from .gpx import RunDetails
from .level import read_level
from .race import Race
from .results import LONGEST_NAME, Result, result_of

Datum: TypeAlias = Callable[[float, float], tuple[float, float]]

OTHER_RULES = Text(
    "the runner's phone had other settings for this course, such as its radius or time limit",
    "跑者手机上这条路线的设置（如半径、时限）与此不同",
)
_OTHER_COURSE = Text(
    'the runner\'s phone had another course or mode: "{name}" ({mode})',
    "跑者手机上是另一条路线或另一种玩法：“{name}”（{mode}）",
)
_TRACK_MOVED = Text(
    "the track is in GCJ-02, as Chinese map apps save it, and was moved to WGS 84",
    "这条轨迹是国内地图软件使用的 GCJ-02 坐标，已转换为 WGS 84",
)
_COURSE_MOVED = Text(
    "the course seems to be in GCJ-02, and the track was moved to fit it",
    "路线似乎是 GCJ-02 坐标，已把轨迹平移过去",
)
_MOVES_A_SLICE = 40
_ARCHIVES = ("gz", "zip")


@dataclass
class Recording:
    id: str  # the same for two files with the same points
    fixes: Callable[[], Iterable[Move]]  # earliest first
    details: RunDetails | None = None
    datum: Datum | None = None  # moves each position

    def moves(self) -> Iterator[Move]:
        """The fixes, with a phone's other moves where it made them, and then the end."""
        for move in merged(self.fixes(), self.details.moves if self.details else []):
            if self.datum and move[0] == "fix":
                move = move[:2] + list(self.datum(move[2], move[3])) + move[4:]
            yield move
        yield ["end"]


def merged(fixes: Iterable[Move], others: list[Json]) -> Iterator[Move]:
    """The log that `split_log` took apart."""
    given, count = 0, 0
    for fix in fixes:
        while given < len(others) and others[given][0] <= count:
            yield others[given][1]
            given += 1
        count += 1
        yield fix
    # A file that is cut short must not get the ending of the whole run.
    yield from [move for before, move in others[given:] if before <= count]


@dataclass
class Judged:
    race: Race
    course: int  # an index into the levels
    recording: Recording
    warning: Text | None = None

    def result(self, file_name: str) -> Result:
        """A runner who gave no name is called after their file."""
        details = self.recording.details
        if details is None:
            found = result_of(self.race, runner_of(file_name), "file")
            return replace(found, id=self.recording.id)
        found = result_of(self.race, details.runner or runner_of(file_name), details.source)
        return replace(found, id=details.id, locked=details.level.get("locked", False))


def runner_of(file_name: str) -> str:
    parts = file_name.replace("\\", "/").split("/")[-1].split(".")
    packed = len(parts) > 2 and parts[-1].lower() in _ARCHIVES and len(parts[-2]) == 3
    return ".".join(parts[: -2 if packed else -1] or parts)[: 2 * LONGEST_NAME]


def judge(
    rules: OrientRules, levels: list[Json], recording: Recording
) -> Generator[None, None, Judged]:
    """Long work: the race on the level that the file names, or else on the one it fits best."""
    choices, warning = _courses_for(levels, recording.details)
    best = yield from _best_fit(rules, levels, choices, recording)
    best.warning = warning
    first = best.race.course.things[0]
    if recording.details or _taken(best.race) > 1 or not is_in_china(first.lat, first.lon):
        return best
    for datum, message in ((from_gcj02, _TRACK_MOVED), (to_gcj02, _COURSE_MOVED)):
        moved = yield from _best_fit(rules, levels, choices, replace(recording, datum=datum))
        # One control can lie on a wrong track by chance; two, or one and the finish, hardly.
        if _taken(moved.race) + moved.race.timing.finished >= _taken(best.race) + 2:
            return replace(moved, warning=message)
    return best


def _courses_for(levels: list[Json], details: RunDetails | None) -> tuple[list[int], Text | None]:
    every = list(range(len(levels)))
    if details is None:
        return every, None
    course = read_level(details.level)
    wanted, ids = course_id(course), [course_id(read_level(level)) for level in levels]
    alike = [at for at in every if same_layout(ids[at], wanted)]
    if not alike:
        return every, _OTHER_COURSE.format(name=course.name, mode=course.mode)
    at = min([(ids[at] != wanted, levels[at].get("name") != course.name, at) for at in alike])[2]
    return [at], None if ids[at] == wanted else OTHER_RULES


def _best_fit(
    rules: OrientRules, levels: list[Json], choices: list[int], recording: Recording
) -> Generator[None, None, Judged]:
    tried = []
    for at in choices:
        race = rules.start(levels[at])
        for count, move in enumerate(recording.moves()):
            race.play(move)
            if race.is_over():
                break
            if count % _MOVES_A_SLICE == 0:
                yield
        tried.append(Judged(race, at, recording))
    return max(tried, key=lambda judged: _fit(judged.race))


def _taken(race: Race) -> int:
    return len([punch for punch in race.tally().punches if punch.counts])


def _fit(race: Race) -> tuple[bool, int]:
    """A long course with one miss fits better than a short one that happens to lie along it."""
    missed = len(race.tally().missed)
    return race.timing.started is not None, _taken(race) - missed + race.timing.finished
