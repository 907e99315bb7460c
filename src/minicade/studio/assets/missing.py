"""Blame a name that a running game asked for, and lacks, on the line that asked."""

import sys
import traceback
from pathlib import Path
from types import FrameType

from minicade.core.effects import Effects
from minicade.core.game import Game
from minicade.core.scene import image
from minicade.core.shell import Shell
from minicade.core.text import Text
from minicade.studio.assets.folder import game_folders
from minicade.studio.assets.names import Kind
from minicade.studio.assets.places import place_of
from minicade.support.problems import InputError, Problem

_ASKERS = {"picture": (image.__code__, "file"), "sound": (Effects.sound.__code__, "name")}


class MissingAsset(InputError, LookupError):
    """A game showed or played something that it does not have."""


def missing_asset(
    game: Game, actions: list[str], kind: Kind, name: str, message: Text
) -> MissingAsset:
    folders = game_folders(game)
    stack = _stack_that_asked(game, actions, kind, name) if kind in _ASKERS else []
    for frame in reversed(stack):
        if any(Path(frame.filename).is_relative_to(folder) for folder in folders):
            return MissingAsset([Problem(Path(frame.filename), frame.lineno, message)])
    return MissingAsset([Problem(*place_of(folders, name), message)])


def _stack_that_asked(
    game: Game, actions: list[str], kind: Kind, name: str
) -> list[traceback.FrameSummary]:
    """Play the actions again and watch the calls, so that a game that is right pays nothing."""
    code, parameter = _ASKERS[kind]
    stack: list[traceback.FrameSummary] = []

    def watch(frame: FrameType, event: str, _: object) -> None:
        if event == "call" and frame.f_code is code and frame.f_locals[parameter] == name:
            stack[:] = traceback.extract_stack(frame)

    shell, before = Shell(game), sys.getprofile()
    sys.setprofile(watch)
    try:
        for action in actions:
            shell.step(action)
    finally:
        sys.setprofile(before)
    return stack
