"""Add levels to a project: generated ones, and those that the game's own editor saves."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import Field

from minicade.core.rules import Json
from minicade.core.text import Text, say
from minicade.studio.generate.campaign import generate_campaign
from minicade.studio.generate.curve import DEFAULT_CURVE
from minicade.studio.levels.editing import LevelEditing, OwnLevels
from minicade.studio.levels.order import write_order
from minicade.studio.panels import Action, Call
from minicade.studio.registry import GameSource, tools_of
from minicade.studio_server.builds import Build, Builds
from minicade.support.files import MEGABYTE, read_bytes
from minicade.support.folders import child
from minicade.support.outputs import write_atomically
from minicade.support.problems import refuse

_NEW = "new-"
_NOT_TAKEN = Text(
    "the game did not take this as a new level; it may have the same one already",
    "游戏没有把它当作新关卡；可能已经有相同的关卡了",
)


def editing_of(source: GameSource) -> LevelEditing:
    """A game that ships level files needs to say nothing."""
    tools = tools_of(source)
    if tools.overrides("build_content"):
        return tools.level_editing
    make = None if tools.overrides("propose_level") else tools.level_editing.make
    return replace(tools.level_editing, make=make, no_order=None)


def own_levels(call: Call, build: Build) -> OwnLevels:
    home = build.source.project.content or child(call.folder, "content")
    return build.content.own_levels or OwnLevels(child(home, "levels"), {}, [])


class _NewLevels:
    def __init__(self, builds: Builds) -> None:
        self._builds = builds

    def generate(
        self,
        call: Call,
        more: Annotated[int, Field(ge=1, le=200)],
        difficulty: Annotated[float, Field(ge=0, le=1)] | None = None,
    ) -> Json:
        """With no `difficulty`, the levels grow harder."""
        with self._builds.using_code(call):
            build = self._builds.current(call)
            own, make = own_levels(call, build), editing_of(build.source).make
            if isinstance(make, Text):
                raise refuse(make)
            if make is None:
                return _continue_campaign(call, own, more, difficulty)
            first = _next_number(own.folder)
            orders = [
                (first + at, (at + 0.5) / more if difficulty is None else difficulty)
                for at in range(more)
            ]
            self._keep(call, build, list(call.runner.map(partial(_make, make), orders)))
        return {"added": more, "notes": []}

    def add(self, call: Call, text: str) -> Json:
        with self._builds.using_code(call):
            build = self._builds.current(call)
            saved = _new_files(own_levels(call, build).folder)
            if any(read_bytes(file, 20 * MEGABYTE) == text.encode() for file in saved):
                raise refuse(_NOT_TAKEN)
            return call.name_of(self._keep(call, build, [text])[0])

    def _keep(self, call: Call, before: Build, texts: list[str]) -> list[Path]:
        """Write level files, which the game must ship after those that it had."""
        old = own_levels(call, before)
        numbered = enumerate(texts, _next_number(old.folder))
        files = {old.folder / f"{_NEW}{number:03}.json": text for number, text in numbered}
        for file, text in files.items():
            write_atomically(file, text)
        after = self._builds.current(call)
        if after.content.levels == before.content.levels:
            raise refuse(_NOT_TAKEN)
        names = list(own_levels(call, after).names.values())
        wanted = sorted(names, key=lambda name: name not in old.names.values())
        if wanted != names:
            write_order(old.folder, wanted, old.dropped)
        return list(files)


def _continue_campaign(call: Call, own: OwnLevels, more: int, difficulty: float | None) -> Json:
    low, high = DEFAULT_CURVE.points
    curve = None if difficulty is None else str(round(low + (high - low) * difficulty))
    made = generate_campaign(
        call.folder, own.folder, len(own.names) + more, curve, runner=call.runner
    )
    call.warnings += made.warnings
    return {
        "added": sum(bool(place.file) and not place.kept for place in made.levels),
        "notes": [say(gap.describe(), call.language) for gap in made.gaps()],
    }


def _make(make: Callable[[int, float], str], order: tuple[int, float]) -> str:
    return make(*order)


def _new_files(folder: Path) -> list[Path]:
    return list(folder.glob(f"{_NEW}*.json"))


def _next_number(folder: Path) -> int:
    """It is also the next level's seed, so a dropped level never comes back."""
    endings = [file.stem.removeprefix(_NEW) for file in _new_files(folder)]
    return 1 + max((int(ending) for ending in endings if ending.isdecimal()), default=0)


def actions(builds: Builds) -> dict[str, Action]:
    new = _NewLevels(builds)
    return {"generate": Action(new.generate, "addition"), "add-level": Action(new.add, "addition")}
