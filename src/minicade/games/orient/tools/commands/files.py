"""`minicade orient course`, `track` and `map`."""

from pathlib import Path
from typing import Annotated

import typer

from minicade.core.text import Text
from minicade.studio.command.options import JsonOption, LangOption
from minicade.studio.command.output import (
    print_json,
    print_problems,
    print_table,
    print_text,
    problems_json,
)

from . import orient

CourseArgument = Annotated[
    Path, typer.Argument(metavar="COURSE", help="IOF XML, KML, KMZ, GPX, GeoJSON or a level.")
]
CrsOption = Annotated[
    str | None, typer.Option(help="The system of grid coordinates, such as EPSG:27700.")
]
_TRACK_SUMMARY = Text("{points} points, {time}, {length}", "{points} 个点，{time}，{length}")
_SHEET = Text(
    "{width} × {height} pixels, corners {corners}", "{width} × {height} 像素，四角 {corners}"
)


@orient.command()
def course(
    file: CourseArgument,
    crs: CrsOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """List a file's controls and courses.

    Example: minicade orient course park.xml --crs EPSG:27700
    """
    from ..courses import read_courses

    found = read_courses(file, crs)
    print_problems(found.warnings)
    if as_json:
        print_json(found.to_json() | {"problems": problems_json(found.warnings)})
        return
    print_table(
        [Text("Code", "编号"), Text("Latitude", "纬度"), Text("Longitude", "经度")],
        ([one.code, *(f"{part:.6f}" for part in one.position or ())] for one in found.controls),
    )
    rows = ([one.name, " ".join(one.codes)] for one in found.courses)
    print_table([Text("Course", "路线"), Text("Controls", "检查点")], rows)


@orient.command()
def track(
    file: Annotated[Path, typer.Argument(help="GPX, TCX, FIT or KML, perhaps as .gz or .zip.")],
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Measure a recorded track.

    Example: minicade orient track run.gpx --json
    """
    from minicade.support.problems import Problem

    from ...screens.wording import clock_text, metres_text
    from ..tracks import read_track

    found = read_track(file)
    print_problems(found.warnings)
    if (reason := found.unusable()) is not None:
        print_problems([Problem(file, None, reason, "warning")])
    summary = found.to_json()
    if as_json:
        print_json(summary)
        return
    time = "–" if summary["durationS"] is None else clock_text(summary["durationS"])
    length = metres_text(summary["lengthM"])
    print_text(_TRACK_SUMMARY.format(points=summary["points"], time=time, length=length))


@orient.command("map")
def map_command(
    file: Annotated[Path, typer.Argument(help="A KMZ, a GeoTIFF, or an image with a world file.")],
    crs: CrsOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Say where on Earth a map lies.

    Example: minicade orient map park.jpg --crs EPSG:27700
    """
    from ..maps import read_map

    found = read_map(file, crs)
    print_problems(found.warnings)
    if as_json:
        print_json(found.to_json())
        return
    for sheet in found.sheets:
        corners = "; ".join(f"{lat:.6f}, {lon:.6f}" for lat, lon in sheet.corners)
        print_text(_SHEET.format(width=sheet.size[0], height=sheet.size[1], corners=corners))
