"""Course files and tracks as the tools see them, whatever their format."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from minicade.core.rules import Json
from minicade.support.problems import Problem

from .grids import LatLon


@dataclass(frozen=True)
class Control:
    code: str
    position: LatLon | None  # None if the file places it only on the paper map
    points: float | None = None


@dataclass(frozen=True)
class CourseDefinition:
    name: str
    codes: list[str]  # start and finish included
    points: dict[str, float] = field(default_factory=dict)
    any_order: bool = False
    extras: list[Json] = field(default_factory=list)  # level objects other than controls
    level: Json = None  # if the file is a level already


@dataclass
class CourseFile:
    path: Path
    controls: list[Control]
    courses: list[CourseDefinition]
    warnings: list[Problem] = field(default_factory=list)

    def to_json(self) -> Json:
        controls = []
        for control in self.controls:
            lat, lon = control.position or (None, None)
            controls.append({"code": control.code, "lat": lat, "lon": lon})
        courses = [{"name": course.name, "controls": course.codes} for course in self.courses]
        return {"controls": controls, "courses": courses}


class TrackPoint(NamedTuple):
    lat: float
    lon: float
    time: float | None  # seconds since 1970
    accuracy: float = 0  # metres, or 0 if the file does not say
