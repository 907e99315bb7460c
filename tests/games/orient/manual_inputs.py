"""The files that Orienteer's manual takes a reader to have, for `tests/docs/inputs.py`."""

from tests.docs.pages import DOCS, blocks
from tests.games.orient.tools import files
from tests.games.orient.tools.files import write


def _example(page, language):
    return blocks(DOCS / page, language)[0]


def _runs(folder):
    folder.mkdir(exist_ok=True)
    write(folder / "王芳.gpx", files.gpx())
    write(folder / "missed.tcx", files.tcx(files.MISSED_RUN))


def _map(path):
    write(path, files.kmz(files.kml([], files.overlay()), **{"Map.png": files.picture()}))


def _event(folder):
    _runs(folder)
    write(folder / "park.xml", files.iof3())
    write(folder / "event.toml", _example("orienteer-files.md", "toml"))
    _map(folder / "park.kmz")


INPUTS = {
    "park.xml": lambda path: write(path, files.iof3()),
    "park.kmz": _map,
    "credits.csv": lambda path: write(path, _example("orienteer-events.md", "csv")),
    "run.gpx": lambda path: write(path, files.gpx()),
    "runs": _runs,
    "event": _event,
}
