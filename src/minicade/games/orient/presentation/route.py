"""The way that the runner went: a trail during the run, and coloured by pace after it."""

from minicade.core.geo_scene import Place, geo_line
from minicade.core.layout import row
from minicade.core.scene import Node, group, rect, text
from minicade.core.text import Text

from .symbols import BLUE
from .track import Track

# Slow to fast. The lines get thinner too, so colour is not the only signal.
PACE_COLOURS = ("#d7301f", "#f58a2e", "#d9b800", "#3fa65b", "#1668d9")
PACE_WIDTHS = (7.5, 6.5, 5.5, 4.5, 3.5)
_SLOW, _FAST = Text("slow", "慢"), Text("fast", "快")
_CHUNK = 40
_CHUNKS_SHOWN = 15
_MOST_LINKS = 200
# Pace over less than about 40 m is mostly GPS error.
_LINK_POINTS = 6


class Trail:
    """The last few kilometres, in chunks, so that a fix costs the same however long the run."""

    def __init__(self, track: Track) -> None:
        self._track = track
        self._full: dict[int, Node] = {}

    def shapes(self) -> Node:
        newest = max(0, len(self._track.points) - 1) // _CHUNK
        shown = range(max(0, newest - _CHUNKS_SHOWN), newest)
        self._full = {chunk: self._full.get(chunk) or self._chunk(chunk) for chunk in shown}
        return group([self._full[chunk] for chunk in shown] + [self._chunk(newest)], key="trail")

    def _chunk(self, chunk: int) -> Node:
        points = self._track.points[chunk * _CHUNK : (chunk + 1) * _CHUNK + 1]
        places = [(point.lat, point.lon) for point in points]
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
            runs.append((band, [(link[0].lat, link[0].lon)]))
        runs[-1][1].extend([(point.lat, point.lon) for point in link[1:]])
    lines = [
        geo_line(places, stroke=PACE_COLOURS[band], line_width=PACE_WIDTHS[band])
        for band, places in runs
    ]
    return group(lines, key="pace")
