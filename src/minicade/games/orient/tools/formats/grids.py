"""Turn grid coordinates into latitude and longitude."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeAlias

from minicade.core.text import Text
from minicade.support.problems import refuse

LatLon: TypeAlias = tuple[float, float]

_UNKNOWN = Text(
    '"{crs}" is no known coordinate system; give a code such as EPSG:27700',
    "“{crs}”不是已知的坐标系；请给出 EPSG:4547 这样的代码",
)
_OUTSIDE = Text("{x:.10g}, {y:.10g} lies outside {crs}", "{x:.10g}, {y:.10g} 不在 {crs} 的范围内")
_OFF_EARTH = Text(
    "latitude {lat:.10g}, longitude {lon:.10g} is no place on Earth",
    "纬度 {lat:.10g}、经度 {lon:.10g} 不是地球上的位置",
)


def is_degrees(lat: float, lon: float) -> bool:
    return -90 <= lat <= 90 and -180 <= lon <= 360


def on_earth(lat: float, lon: float, path: Path, line: int | None) -> LatLon:
    """A checked position. Longitudes that count on past 180 are brought back."""
    if not is_degrees(lat, lon):
        raise refuse(_OFF_EARTH.format(lat=lat, lon=lon), path, line)
    return lat, lon - 360 if lon > 180 else lon


def from_grid(x: float, y: float, crs: str, path: Path, line: int | None = None) -> LatLon:
    """The position of an easting and a northing."""
    lon, lat = _transform(crs.strip())(x, y)
    if not is_degrees(lat, lon):
        raise refuse(_OUTSIDE.format(x=x, y=y, crs=crs[:60]), path, line)
    return on_earth(round(lat, 7), round(lon, 7), path, line)


@cache
def _transform(crs: str) -> Callable[[float, float], tuple[float, float]]:
    import pyproj

    try:
        source = pyproj.CRS(f"EPSG:{crs}" if crs.isdigit() else crs)
        return pyproj.Transformer.from_crs(source, "EPSG:4326", always_xy=True).transform
    except pyproj.exceptions.ProjError:
        raise refuse(_UNKNOWN.format(crs=crs[:60])) from None
