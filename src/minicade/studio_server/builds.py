"""The game as it is now, built once for each state of the project's files."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from minicade.core.rules import Json
from minicade.export.archives import Archives, build_archives
from minicade.export.page import Launch, game_page
from minicade.studio.content import Content, ContentRequest
from minicade.studio.panels import OUTPUTS, Call
from minicade.studio.registry import GameSource, build_content, load_game
from minicade.support.digests import file_stamp, source_digest
from minicade.support.folders import files_under


@dataclass(frozen=True)
class Build:
    version: str
    source: GameSource
    content: Content


def version_of(folder: Path) -> str:
    """Changes whenever one of the project's own files does."""
    return source_digest(folder, files_under(folder, without=(OUTPUTS,)), file_stamp)[:16]


class Builds:
    def __init__(self) -> None:
        self._latest: Build | None = None
        self._shown: tuple[Build, Archives] | None = None
        self._building = threading.RLock()

    def current(self, call: Call) -> Build:
        with self._building:
            call.runner.progress(0, 0)  # a newer edit may have cancelled it while it waited
            version = version_of(call.folder)
            if self._latest is None or self._latest.version != version:
                source = load_game(call.folder)
                content = build_content(source, ContentRequest(None, "web", call.runner))
                self._latest = Build(version, source, content)
            return self._latest

    @contextmanager
    def using_code(self, call: Call) -> Iterator[None]:
        """Each action imports a project's own game afresh, so only one at a time may use it."""
        with self._building if (call.folder / "game.py").exists() else nullcontext():
            yield

    def preview(self, call: Call) -> Json:
        with self._building:
            build = self.current(call)
            if self._shown is None or self._shown[0] is not build:
                self._shown = build, build_archives(build.source, build.content)
        call.warnings += build.content.warnings
        return {"version": build.version, "levels": list(build.content.levels)}

    def page(self, level: str | None) -> str | None:
        """The last build that worked. Every level is open, and nothing is saved."""
        if self._shown is None:
            return None
        build, archives = self._shown
        if level and level not in build.content.levels:
            return None
        launch = Launch(level=level, unlock_all=True, stands_in=True).of(build.source)
        return game_page(build.source.game, archives, launch)
