"""Orienteer's sweep commands, each with its fewest rows, for `tests/cli/test_sweeps.py`."""

from tests.games.orient.tools import files


def simulate(folder):
    files.write(folder / "course.xml", files.iof3())
    return "orient simulate course.xml --runners 6 --radius 5 --radius 15 --error 9"


def score(folder):
    files.write(folder / "course.xml", files.iof3())
    files.write(folder / "=王芳.gpx", files.gpx())
    files.write(folder / "missed.tcx", files.tcx(files.MISSED_RUN))
    files.write(folder / "quit.fit", files.fit(files.GOOD_RUN[:70]))
    return "orient score course.xml =王芳.gpx missed.tcx quit.fit"


COMMANDS = {"orient simulate": (simulate, 12), "orient score": (score, 3)}
