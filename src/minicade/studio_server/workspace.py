"""One project's actions: each is kept inside the project, and an edit can be undone."""

import threading
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path

from pydantic import ConfigDict, validate_call

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.studio.panels import Action, Call
from minicade.studio_server import levels, new_levels, project, shipping
from minicade.studio_server.builds import Builds, version_of
from minicade.studio_server.confinement import confined
from minicade.studio_server.history import Edit, History
from minicade.support.digests import file_digest
from minicade.support.problems import InputError, Problem, refuse

_CHANGED = Text(
    "this was changed outside the page, so your edit was not saved",
    "它在页面之外被改动过，所以你的编辑没有保存",
)
_NO_ACTION = Text("there is no such action; reload the page", "没有这个操作；请刷新页面")
_CHECKING = ConfigDict(arbitrary_types_allowed=True)


class Conflict(InputError):
    """A file is no longer as the page last saw it."""


class Workspace:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.builds, self.phone = Builds(), shipping.Phone()
        self._history, self._editing = History(), threading.Lock()
        self._actions = {
            "state": Action(self._state),
            "undo": Action(lambda call: self._alone(self._history.undo)),
            "redo": Action(lambda call: self._alone(self._history.redo)),
            "preview": Action(self.builds.preview),
            "phone": Action(self.phone.switch),
            **project.ACTIONS,
            **shipping.actions(self.builds),
            **levels.actions(self.builds),
            **new_levels.actions(self.builds),
        }

    def perform(self, name: str, call: Call, arguments: Json, seen: dict[str, str]) -> Json:
        """`seen` has the digest of each file that an edit was made from."""
        with confined(call):
            action = self._action(name)
        run = validate_call(config=_CHECKING)(action.run)
        if action.kind == "query":
            with confined(call):
                return run(call, **arguments)
        with self._editing if action.kind == "edit" else nullcontext():
            for file, digest in seen.items():
                if file_digest(call.inside(file)) != digest:
                    raise Conflict([Problem(file, None, _CHANGED)])
            edit = Edit()
            try:
                with confined(call, edit.note):
                    result = run(call, **arguments)
            except BaseException:
                edit.finish()
                edit.revert()
                raise
            edit.finish()
            self._history.add(edit)
            call.changed = {call.name_of(path): both for path, both in edit.digests().items()}
            return result

    def _action(self, name: str) -> Action:
        if name in self._actions:
            return self._actions[name]
        panels = project.panels_of(self.folder)
        if panels is None or name not in panels.actions:
            raise refuse(_NO_ACTION)
        return panels.actions[name]

    def _alone(self, change: Callable[[], None]) -> None:
        with self._editing:
            change()

    def _state(self, call: Call) -> Json:
        with self._editing:
            history = {"canUndo": bool(self._history.done), "canRedo": bool(self._history.undone)}
            version = {"version": version_of(self.folder), "phone": self.phone.to_json()}
            return version | history | project.state(call)
