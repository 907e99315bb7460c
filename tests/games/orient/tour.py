"""A route to each of Orienteer's screens."""

import tempfile
from functools import cache
from pathlib import Path

from minicade.studio.content import ContentRequest
from minicade.studio.registry import build_content, load_game
from tests.games.orient.tools import files
from tests.tour import stops


@cache
def an_event(game):
    with tempfile.TemporaryDirectory() as folder:
        files.write(Path(folder, "park.kml"), files.kml())
        files.write(Path(folder, "winner.fit"), files.fit())
        return build_content(load_game(game), ContentRequest(Path(folder)))


REPLAYING = ["courses", "course-0", "replay", "track-0"]
HANDING_IN = [*REPLAYING, 1000, 1000, "abandon", "confirm", "hand-in"]
LOCKED = ["practice", "edit", "course", "lock", "close", "play"]
RUNNING = ["practice", "simulate"]

TOUR = [
    *stops(
        "orient",
        {
            "Home": [],
            "Locating": ["quick"],
            "QuickBriefing": ["quick", "park"],
            "Briefing": ["practice"],
            "MapDialog": ["practice", "map-options"],
            "Running": RUNNING,
            "Running score": ["mode-score", *RUNNING],
            "Running snake": ["mode-snake", *RUNNING],
            "Running coins": ["mode-coins", *RUNNING],
            "Library": ["courses"],
            "Editor": ["practice", "edit"],
            "MyRuns": ["runs"],
            "AllLists": ["lists"],
            "Briefing locked": LOCKED,
            "QrDialog": [*LOCKED, "qr"],
            "Standings empty": ["practice", "results"],
            "CourseDialog": ["practice", "edit", "course"],
        },
    ),
    *stops(
        "orient",
        {
            "TrackList": ["courses", "course-0", "replay"],
            "ResultPage": [*REPLAYING, *[1000] * 15],
            "HandInDialog": HANDING_IN,
            "Standings": [*HANDING_IN, "list-here"],
            "EntryDialog": [*HANDING_IN, "list-here", "entry-0"],
            "ResultPage given up": [*REPLAYING, 1000, 1000, "abandon", "confirm", 1000],
        },
        an_event,
    ),
]
