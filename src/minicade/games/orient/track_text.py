"""GPX and TCX on the phone, which has no XML parser and no `datetime`.

The reader only looks for tags, so it can never expand an entity.
"""

from collections.abc import Generator

from minicade.core.checks import is_number
from minicade.core.dates import day_number
from minicade.core.rules import Move

from .telemetry import WORST_ACCURACY_M

_POINTS_A_SLICE = 100
_DAY_S = 86400


def write_gpx(name: str, moves: list[Move]) -> Generator[None, None, str]:
    """Long work that gives the usable fixes as GPX 1.1."""
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<gpx version="1.1" creator="Minicade" xmlns="http://www.topografix.com/GPX/1/1">',
        f"<trk><name>{_escaped(name)}</name><trkseg>",
    ]
    for count, move in enumerate(moves):
        if move[0] == "fix" and move[4] <= WORST_ACCURACY_M:
            place = f'lat="{move[2]:.7f}" lon="{move[3]:.7f}"'
            lines.append(f"<trkpt {place}><time>{iso_time(move[1])}</time></trkpt>")
        if count % _POINTS_A_SLICE == 0:
            yield
    return "\n".join(lines + ["</trkseg></trk></gpx>\n"])


def _escaped(text: str) -> str:
    printable = "".join(
        [letter for letter in text if letter >= " " and letter not in "\ufffe\uffff"]
    )
    return printable.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def iso_time(seconds: float) -> str:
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


def read_fixes(text: str) -> Generator[None, None, list[Move]]:
    """Long work that gives a GPX or TCX track's timed points as fixes, earliest first."""
    # Indexing a long str is slow on MicroPython, which must count characters to do it.
    data = text.encode()
    is_gpx = b"<trkpt" in data
    opening, closing = (b"<trkpt", b"</trkpt") if is_gpx else (b"<Trackpoint", b"</Trackpoint")
    found: list[tuple[float, int, float, float]] = []
    at, count = data.find(opening), 0
    while at >= 0:
        following = data.find(opening, at + 1)
        element = data[at : following if following >= 0 else len(data)].split(closing)[0]
        try:
            time, lat, lon = (_gpx_point if is_gpx else _tcx_point)(element.decode())
            if is_number(lat, -90, 90) and is_number(lon, -180, 180) and is_number(time, 0, 1e11):
                found.append((time, count, lat, lon))
        except (ValueError, IndexError):
            pass  # a point with no time or no position is no fix
        at, count = following, count + 1
        if count % _POINTS_A_SLICE == 0:
            yield
    if any(found[index] < found[index - 1] for index in range(1, len(found))):
        found.sort()
    return [["fix", time, lat, lon, 0] for time, _, lat, lon in found]


def _gpx_point(element: str) -> tuple[float, float, float]:
    tag = "".join(element.split(">")[0].split()).replace("'", '"')
    lat, lon = [float(tag.split(name + '="')[1].split('"')[0]) for name in ("lat", "lon")]
    return _seconds(_inside(element, "time")), lat, lon


def _tcx_point(element: str) -> tuple[float, float, float]:
    lat, lon = [float(_inside(element, name + "Degrees")) for name in ("Latitude", "Longitude")]
    return _seconds(_inside(element, "Time")), lat, lon


def _inside(element: str, tag: str) -> str:
    return element.split(f"<{tag}>")[1].split("<")[0].strip()


def _seconds(text: str) -> float:
    clock, offset = text[11:].upper().rstrip("Z"), 0
    for sign, factor in (("+", 60), ("-", -60)):
        if sign in clock:
            clock, zone = clock.split(sign)
            zone = zone.replace(":", "")
            offset = factor * (60 * int(zone[:2]) + int(zone[2:] or "0"))
    hours, minutes, seconds = clock.split(":")
    within_day = 3600 * int(hours) + 60 * int(minutes) + float(seconds)
    return day_number(text[:10]) * _DAY_S + within_day - offset
