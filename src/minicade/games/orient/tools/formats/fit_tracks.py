"""The positions in a FIT file, as far as it is whole."""

import io
import struct
from datetime import datetime
from pathlib import Path

from minicade.core.text import Text
from minicade.support.problems import Problem, refuse

from .grids import is_degrees
from .model import Track, TrackPoint

_BAD_FIT = Text("the FIT file is damaged or cut short", "FIT 文件已损坏或不完整")
_UNFINISHED = Text(
    "the FIT file is damaged or cut short after {count} points, which are used",
    "FIT 文件在 {count} 个点之后损坏或中断，已使用这些点",
)
_SEMICIRCLE = 180 / 2**31
_DATA_SIZE = slice(4, 8)


def is_fit(data: bytes) -> bool:
    return data[8:12] == b".FIT"


def read_fit(data: bytes, path: Path) -> Track:
    import fitdecode

    if not any(data[_DATA_SIZE]):
        # A watch that stopped before it closed the file leaves the size at zero.
        data = data[:4] + struct.pack("<I", max(0, len(data) - data[0])) + data[8:]
    track = Track(path, [[]])
    # Watches write fields of odd sizes and wrong checksums, and the positions are still good.
    lenient = {
        "check_crc": fitdecode.CrcCheck.DISABLED,
        "error_handling": fitdecode.ErrorHandling.IGNORE,
    }
    try:
        with fitdecode.FitReader(io.BytesIO(data), **lenient) as frames:
            for frame in frames:
                if frame.frame_type == fitdecode.FIT_FRAME_DATA and frame.name == "record":
                    names = ("position_lat", "position_long", "timestamp")
                    _add(track, *(frame.get_value(name, fallback=None) for name in names))
    except (fitdecode.FitError, struct.error, ValueError, TypeError, LookupError, AssertionError):
        if not track.points():
            raise refuse(_BAD_FIT, path) from None
        message = _UNFINISHED.format(count=len(track.points()))
        track.warnings.append(Problem(path, None, message, "warning"))
    return track


def _add(track: Track, lat: int | None, lon: int | None, time: datetime | float | None) -> None:
    if lat is not None and lon is not None and is_degrees(lat * _SEMICIRCLE, lon * _SEMICIRCLE):
        seconds = time.timestamp() if isinstance(time, datetime) else time
        track.segments[0].append(TrackPoint(lat * _SEMICIRCLE, lon * _SEMICIRCLE, seconds))
