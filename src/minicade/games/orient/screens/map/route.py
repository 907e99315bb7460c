"""The way that the runner went: a trail during the run, and coloured by pace after it."""

from dataclasses import dataclass

from minicade.core.geo_scene import Place, geo_line
from minicade.core.layout import row
from minicade.core.rules import Move
from minicade.core.scene import Node, group, rect, text
from minicade.core.text import Text

from ...rules.geometry import Point, bearing, between, distance
from ...rules.plane import Plane
from ...rules.telemetry import WORST_ACCURACY_M
from .symbols import BLUE

# Slow to fast. The lines get thinner too, so colour is not the only signal.
PACE_COLOURS = ("#d7301f", "#f58a2e", "#d9b800", "#3fa65b", "#1668d9")
PACE_WIDTHS = (7.5, 6.5, 5.5, 4.5, 3.5)
_SLOW, _FAST = Text("slow", "慢"), Text("fast", "快")
_SPACING_M = 5
_CHUNK = 40
_CHUNKS_SHOWN = 15
_MOST_LINKS = 200
# Pace over less than about 40 m is mostly GPS error.
_LINK_POINTS = 6


@dataclass
class TrackPoint:
    time: float
    place: Place
    at: Point
    metres: float  # along the track


class Track:
    """For drawing. The run's log of fixes is the record, so this is never saved."""

    def __init__(self, plane: Plane) -> None:
        self.points: list[TrackPoint] = []
        self._plane = plane
        self._full_chunks: dict[int, Node] = {}

    def add(self, move: Move) -> None:
        """Take any move. Only usable fixes that have gone somewhere are kept."""
        if move[0] != "fix" or move[4] > WORST_ACCURACY_M:
            return
        point = TrackPoint(move[1], (move[2], move[3]), self._plane.metres(move[2], move[3]), 0)
        if self.points:
            step = distance(self.points[-1].at, point.at)
            if step < _SPACING_M:
                return
            point.metres = self.points[-1].metres + step
        self.points.append(point)

    def route(self) -> list[Point]:
        return [point.at for point in self.points]

    def heading(self) -> int | None:
        """The direction of travel."""
        latest = self.points[-3:]
        return bearing(latest[0].at, latest[-1].at) if len(latest) > 1 else None

    def place_at(self, time: float) -> Place:
        """Where the runner was, by bisection. The track must not be empty."""
        low, high = 0, len(self.points) - 1
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self.points[middle].time <= time else (low, middle)
        a, b = self.points[low], self.points[high]
        share = max(0.0, min(1.0, (time - a.time) / max(0.01, b.time - a.time)))
        return self._plane.degrees(*between(a.at, b.at, share))

    def trail(self) -> Node:
        """The last few kilometres, in chunks, so that a fix costs the same however long the run."""
        newest, kept = max(0, len(self.points) - 1) // _CHUNK, self._full_chunks
        shown = range(max(0, newest - _CHUNKS_SHOWN), newest)
        kept = self._full_chunks = {chunk: kept.get(chunk) or self._chunk(chunk) for chunk in shown}
        return group([kept[chunk] for chunk in shown] + [self._chunk(newest)], key="trail")

    def _chunk(self, chunk: int) -> Node:
        places = [point.place for point in self.points[chunk * _CHUNK : (chunk + 1) * _CHUNK + 1]]
        return geo_line(places, key=str(chunk), stroke=BLUE, line_width=3, alpha=0.45)


def pace_legend() -> Node:
    bands = [rect(11, width, fill=colour) for colour, width in zip(PACE_COLOURS, PACE_WIDTHS)]
    slow, fast = [text(words, 11, width=30, fill="#1d2f26") for words in (_SLOW, _FAST)]
    return group([rect(128, 22, radius=11, fill="#ffffffe6"), row(slow, *(bands + [fast]), gap=0)])


def pace_lines(track: Track) -> Node:
    """The track in five bands of speed, from under half the median to well over it."""
    every = max(_LINK_POINTS, len(track.points) // _MOST_LINKS + 1)
    starts = range(0, len(track.points) - 1, every)
    links = [track.points[at : at + every + 1] for at in starts]
    speeds = [
        (way[-1].metres - way[0].metres) / max(0.1, way[-1].time - way[0].time) for way in links
    ]
    median = sorted(speeds)[len(speeds) // 2] if speeds else 0
    runs: list[tuple[int, list[Place]]] = []
    for link, speed in zip(links, speeds):
        band = len([share for share in (0.45, 0.75, 0.93, 1.15) if speed >= share * median])
        if not runs or runs[-1][0] != band:
            runs.append((band, [link[0].place]))
        runs[-1][1].extend([point.place for point in link[1:]])
    lines = [
        geo_line(places, stroke=PACE_COLOURS[band], line_width=PACE_WIDTHS[band])
        for band, places in runs
    ]
    return group(lines, key="pace")
