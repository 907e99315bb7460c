"""Orienteer's content: the practice park, and an organiser's courses, maps and tracks."""

from pathlib import Path

import minicade.games.orient
from minicade.games.orient.game import PRACTICE
from minicade.games.orient.mode import MODES
from minicade.games.orient.practice import PARK_FILE, practice_level
from minicade.studio.content import Content, ContentRequest, Package
from minicade.studio.orient.event import Event
from minicade.studio.orient.event import owns_content as owns_content
from minicade.studio.orient.players import PLAYTEST as PLAYTEST

_PARK = Path(minicade.games.orient.__file__).parent / "content" / PARK_FILE


def build_content(request: ContentRequest) -> Content:
    """A file that cannot be used is a warning, unless nothing in the folder can."""
    event = Event()
    if request.folder is not None:
        event.read(request.folder)
    data = {
        "courses": event.courses,
        "order": list(event.courses),
        "maps": event.maps,
        "tracks": event.tracks,
        "tiles": event.settings.tile_source(),
        "background": event.settings.background,
    }
    levels = {PRACTICE + mode.name: practice_level(mode) for mode in MODES} | event.courses
    main = Package(data, event.pictures | {PARK_FILE: _PARK.read_bytes()})
    return Content(main, event.packages, levels, event.warnings)
