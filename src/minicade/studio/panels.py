"""How a game brings its own areas to the Studio's page."""

import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from minicade.core.rules import Json
from minicade.core.text import Language, Text
from minicade.studio.sweep import IN_PROCESS, Runner
from minicade.support.cache import cache_folder
from minicade.support.digests import file_digest, file_stamp
from minicade.support.folders import real_path
from minicade.support.names import readable
from minicade.support.outputs import write_atomically
from minicade.support.problems import InputError, Problem, refuse

OUTPUTS = "dist"  # the project's folder for exports and reports

_OUTSIDE = Text("this is outside the project", "它在项目文件夹之外")


class Call:
    """One request from the page. Its runner's `progress` raises once the page has cancelled."""

    def __init__(self, folder: Path, language: Language, runner: Runner = IN_PROCESS) -> None:
        self.folder, self.language, self.runner = folder, language, runner
        self.warnings: list[Problem] = []
        self.changed: dict[str, list[str]] = {}  # by an edit: each file's digest before and after

    def inside(self, name: str | Path) -> Path:
        """A path in the project, also once links are followed. Raises `InputError`."""
        path = self.folder / name
        if not self.holds(path):
            raise refuse(_OUTSIDE, readable(str(name)))
        return path

    def holds(self, path: Path) -> bool:
        return "\0" not in str(path) and real_path(path).is_relative_to(self.folder)

    def seen(self, file: Path) -> dict[str, str]:
        """What the page gives back with an edit, to show that the file has not changed since."""
        return {self.name_of(file): file_digest(file) if self.holds(file) else ""}

    @contextmanager
    def uploaded(self, name: str, data: bytes) -> Iterator[Path]:
        """An upload as a file, for a while. Problems in it get the name that it came with."""

        def named(problems: list[Problem]) -> list[Problem]:
            return [replace(each, file=name) if each.file == file else each for each in problems]

        file = cache_folder() / "uploads" / secrets.token_hex(16)
        write_atomically(file, data)
        try:
            yield file
        except InputError as error:
            raise InputError(named(error.problems)) from None
        finally:
            file.unlink()
        self.warnings[:] = named(self.warnings)

    def name_of(self, path: Path | str) -> str:
        """As the page shows a path, and gives it back."""
        is_inside = Path(path).is_relative_to(self.folder)
        return readable(Path(path).relative_to(self.folder).as_posix() if is_inside else str(path))

    def picture(self, path: Path | None) -> Json:
        """What the page needs to show one of the project's pictures as it is now."""
        return path and {"file": self.name_of(path), "stamp": file_stamp(path)}

    def problem(self, problem: Problem) -> Json:
        named = replace(problem, file=problem.file and self.name_of(problem.file))
        return named.to_json(self.language)


@dataclass(frozen=True)
class Action:
    """A function of a `Call` and of the page's arguments, which its annotations check.

    An `edit` can be undone, and is rolled back if it fails. So can an `addition`, which only makes
    new files and so lets edits go on meanwhile.
    """

    run: Callable[..., Json]
    kind: Literal["query", "edit", "addition"] = "query"


@dataclass(frozen=True)
class Panels:
    """`PANELS` in a built-in game's `tools/panels`, whose `page/main.tsx` draws them."""

    # It has `problems`, and `fields`: for each file, the input that is written from each line on.
    state: Callable[[Call], Json]
    actions: Mapping[str, Action]
