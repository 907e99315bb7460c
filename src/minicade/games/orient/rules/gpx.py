"""A run as GPX. Any program reads its points, and its `run` extension holds the rest."""

from collections.abc import Generator
from dataclasses import dataclass

from minicade.core.checks import BadLevel, is_whole
from minicade.core.dates import day_number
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


def write_gpx(
    title: str, log: list[Move], result: Result | None = None, level: Json = None
) -> Generator[None, None, str]:
    """Long work that gives GPX 1.1. With a result and its level, it replays to that result."""
    points: list[str] = []
    others: list[Json] = []
    latest = -1e12
    for count, move in enumerate(log):
        if move[0] != "fix":
            others.append([len(points), move])
        elif move[4] > WORST_ACCURACY_M or move[1] < latest:
            # To the rules, a fix that they cannot use is only the passing of time.
            others.append([len(points), ["tick", move[1]]])
        else:
            place, latest = f'lat="{move[2]:.7f}" lon="{move[3]:.7f}"', move[1]
            points.append(f"<trkpt {place}><time>{iso_time(latest)}</time></trkpt>")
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
    if not (sound and is_text(details.id) and is_text(details.runner)):
        raise BadLevel(_DAMAGED)
    if details.source not in SOURCES or not isinstance(details.moves, list):
        raise BadLevel(_DAMAGED)
    read_level(details.level)
    return details


def _escaped(text: str) -> str:
    printable = "".join(
        [letter for letter in text if letter >= " " and letter not in "\ufffe\uffff"]
    )
    return printable.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def iso_time(seconds: float) -> str:
    """MicroPython has no `datetime`."""
    days, hundredths = divmod(int(seconds * 100 + 0.5), _DAY_S * 100)
    year = 1971 + days // 365
    while day_number(f"{year}-01-01") > days:
        year -= 1
    month = 12
    while day_number(f"{year}-{month}-01") > days:
        month -= 1
    day, second = days - day_number(f"{year}-{month}-01") + 1, hundredths // 100
    clock = f"{second // 3600:02d}:{second // 60 % 60:02d}:{second % 60:02d}.{hundredths % 100:02d}"
    return f"{year}-{month:02d}-{day:02d}T{clock}Z"
