"""Every screen, by the name that others open it with."""

from collections.abc import Callable
from typing import Any

from minicade.core.app import App
from minicade.core.checks import BadLevel
from minicade.core.rules import Json
from minicade.core.screen import Screen
from minicade.core.share import BadShare

from ..rules.course import course_id
from ..rules.level import read_level
from ..rules.result_format import is_result
from .briefing import Briefing
from .editor.editor import Editor, new_course
from .home import Home
from .library import Library
from .locating import Locating
from .quick_start import QuickBriefing
from .results import past_runs
from .results.overviews import AllLists, MyRuns
from .results.past_runs import finished
from .results.result import ResultPage
from .results.standings import Standings, receive_result
from .run.running import Running
from .sharing import keep_challenge


def _shared(app: App, payload: Json) -> Screen:
    try:
        if is_result(payload):
            return receive_result(app, payload)
        keep_challenge(app, course_id(read_level(payload)))
        return Briefing(app, payload)
    except BadLevel as error:
        raise BadShare(error.reason) from None


_SCREENS: dict[str, Callable[..., Screen]] = {
    "home": Home,
    "courses": Library,
    "locating": Locating,
    "briefing": Briefing,
    "quick": QuickBriefing,
    "editor": Editor,
    "new": new_course,
    "running": Running,
    "result": lambda app, run, fresh=False: ResultPage(app, finished(run), "home", fresh),
    "runs": MyRuns,
    "lists": AllLists,
    "list": Standings,
    "shared": _shared,
}


def open_screen(app: App, name: str, *arguments: Any) -> Screen:
    past_runs.keep_latest(app)
    return _SCREENS[name](app, *arguments)
