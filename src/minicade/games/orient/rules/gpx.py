"""A run as GPX. Any program reads its points, and its `run` extension holds the rest."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass

from minicade.core.checks import BadLevel, is_whole
from minicade.core.dates import date_of
from minicade.core.json_text import dumps, loads
from minicade.core.rules import Json, Move
from minicade.core.text import Text

from .book import is_move
from .level import is_text, read_level
from .results import SOURCES, Result
from .telemetry import WORST_ACCURACY_M

VERSION = 1
NAMESPACE = "urn:minicade:orienteer"

_DAMAGED = Text("the file's record of its run is damaged", "文件中的跑步记录已损坏")
_NEWER = Text("the run was saved by a newer version", "这次跑步由更新的版本保存")
_POINTS_A_SLICE = 100
_DAY_S = 86400


@dataclass
class RunDetails:
    """What the points alone do not say about a run on a phone."""

    id: str
    runner: str
    source: str
    level: Json
    moves: list[Json]  # all but the fixes, each as the number of points before it and the move


def split_log(log: Iterable[Move]) -> tuple[list[Move], list[Json]]:
    """The usable fixes, and each other move with the number of fixes before it."""
    fixes: list[Move] = []
    others: list[Json] = []
    for move in log:
        if move[0] != "fix":
            others.append([len(fixes), move])
        elif move[4] > WORST_ACCURACY_M or (fixes and move[1] < fixes[-1][1]):
            # To the rules, a fix that they cannot use is only the passing of time.
            others.append([len(fixes), ["tick", move[1]]])
        else:
            fixes.append(move)
    return fixes, others


def write_gpx(
    title: str, log: Iterable[Move], result: Result | None = None, level: Json = None
) -> Generator[None, None, str]:
    """Long work that gives GPX 1.1. With a result and its level, it replays to that result."""
    (fixes, others), points = split_log(log), []
    for count, (_, time, lat, lon, _) in enumerate(fixes):
        when = iso_time(time)
        points.append(f'<trkpt lat="{lat:.7f}" lon="{lon:.7f}"><time>{when}</time></trkpt>')
        if count % _POINTS_A_SLICE == 0:
            yield
    head = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<gpx version="1.1" creator="Minicade" xmlns="http://www.topografix.com/GPX/1/1">',
        _metadata(result, level, others) if result else "",
        f"<trk><name>{_escaped(title)}</name><trkseg>",
    ]
    return "\n".join(head + points + ["</trkseg></trk></gpx>\n"])


def _metadata(result: Result, level: Json, moves: list[Json]) -> str:
    details = {"version": VERSION, "id": result.id, "runner": result.name, "source": result.source}
    record = _escaped(dumps(details | {"level": level, "moves": moves}))
    return (
        f"<metadata><author><name>{_escaped(result.name)}</name></author>"
        f"<keywords>{result.source}</keywords>\n"
        f'<extensions><run xmlns="{NAMESPACE}">{record}</run></extensions></metadata>'
    )


def read_details(text: str) -> RunDetails:
    """What a `run` extension holds. Raises `BadLevel`."""
    try:
        data = loads(text)
        if data["version"] > VERSION:
            raise BadLevel(_NEWER)
        details = RunDetails(*[data[name] for name in ("id", "runner", "source", "level", "moves")])
        sound = all(is_whole(before) and is_move(move) for before, move in details.moves)
    except BadLevel:
        raise
    except (ValueError, KeyError, TypeError):
        raise BadLevel(_DAMAGED) from None
    named = is_text(details.id) and is_text(details.runner) and details.source in SOURCES
    if not (sound and named and isinstance(details.moves, list)):
        raise BadLevel(_DAMAGED)
    read_level(details.level)
    return details


def _escaped(text: str) -> str:
    letters = [letter for letter in text if letter >= " " and letter not in "\ufffe\uffff"]
    return "".join(letters).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def iso_time(seconds: float) -> str:
    """MicroPython has no `datetime`."""
    days, hundredths = divmod(int(seconds * 100 + 0.5), _DAY_S * 100)
    second = hundredths // 100
    clock = f"{second // 3600:02d}:{second // 60 % 60:02d}:{second % 60:02d}.{hundredths % 100:02d}"
    return f"{date_of(days)}T{clock}Z"
