"""Gather the modules that a game imports into one program."""

import ast
import base64
import importlib.util
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import minicade
from minicade.aliases import new_path
from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.export.bundler.bytecode import compiled
from minicade.export.bundler.lowering import Lowering
from minicade.export.bundler.portability import unsupported
from minicade.export.bundler.runtime_facts import MODULES
from minicade.studio.registry import GameSource
from minicade.support.files import read_text
from minicade.support.problems import InputError, Problem

PLAY = """
from minicade.core.shell import Shell
from {package}.game import GAME
call = Shell(GAME).step
"""
REPLAY = """
from minicade.core.replay import replay_json
from {package}.game import GAME
call = lambda text: replay_json(GAME.rules, text)
"""

# By default the runtime collects after nearly every step, which takes as long as the step did.
_PRELUDE = "import gc; gc.threshold(3 << 20)\ndef tidy(): pass\n"
_MINICADE = Path(minicade.__file__).parent
_SHIM = Path(__file__).with_name("dataclasses_shim.py")
_NOT_PORTABLE = Text(
    "`{name}` cannot be shipped; a game imports only its own modules, "
    "minicade.core, minicade.kit and: {allowed}",
    "`{name}` 无法随游戏发布；游戏只能导入自己的模块、minicade.core、minicade.kit 以及：{allowed}",
)


@dataclass(frozen=True)
class Program:
    files: dict[str, str]
    entry: str  # Python that defines `call(text) -> text`

    def bytecode(self) -> dict[str, bytes]:
        """What ships: each module compiled, by its path."""
        files = self.files | {"_entry.py": _PRELUDE + self.entry}
        return {path[:-2] + "mpy": compiled(path, source) for path, source in files.items()}

    def to_json(self) -> Json:
        files = {path: base64.b64encode(code).decode() for path, code in self.bytecode().items()}
        return {"files": files}


def bundle(source: GameSource, entry: str = PLAY) -> Program:
    """The game and the core, lowered. Raises `InputError` with all that is not portable."""
    entry = entry.replace("{package}", source.package)
    gatherer = _Gatherer(source)
    gatherer.follow_imports(_lowered(entry, ""), source.folder / "game.py")
    if gatherer.problems:
        raise InputError(sorted(gatherer.problems, key=lambda p: (str(p.file), p.line or 0)))
    files = gatherer.files | {"dataclasses.py": _lowered(read_text(_SHIM), "").source}
    return Program(dict(sorted(files.items())), entry)


@dataclass(frozen=True)
class _Lowered:
    source: str
    unsupported: list[tuple[int, Text]]
    imports: list[tuple[int, str, list[str]]]


@lru_cache(maxsize=1024)
def _lowered(text: str, package: str) -> _Lowered:
    """Remembered, because `play` and the Studio bundle again after every edit."""
    module = Lowering(text)
    return _Lowered(module.source(), list(unsupported(module)), list(_imports(module, package)))


class _Gatherer:
    def __init__(self, source: GameSource) -> None:
        self.files: dict[str, str] = {}
        self.problems: list[Problem] = []
        self._roots = {f"minicade.{name}": _MINICADE / name for name in ("core", "kit")}
        self._roots[source.package] = source.folder
        # A game that extends a built-in one ships that game's modules too.
        for base in type(source.game).__mro__:
            if base.__module__.startswith("minicade.games."):
                name = base.__module__.split(".")[2]
                self._roots[f"minicade.games.{name}"] = _MINICADE / "games" / name

    def follow_imports(self, module: _Lowered, file: Path) -> None:
        for line, name, members in module.imports:
            if name in MODULES:
                continue
            found = [self._add(wanted) for wanted in (name, *(f"{name}.{m}" for m in members))]
            if not any(found):
                message = _NOT_PORTABLE.format(name=name, allowed=", ".join(MODULES))
                self.problems.append(Problem(file, line, message))

    def _add(self, name: str) -> bool:
        if moved := new_path(name):
            return self._add_alias(name, moved)
        file = self._find(name)
        if file is None:
            return False
        is_package = file.name == "__init__.py"
        path = name.replace(".", "/") + ("/__init__.py" if is_package else ".py")
        if path not in self.files:
            self.files[path] = ""
            parent = name.rpartition(".")[0]
            self._add(parent)
            if file.exists():
                self.files[path] = self._lower(file, name if is_package else parent)
        return True

    def _add_alias(self, name: str, moved: str) -> bool:
        if not self._add(moved):
            return False
        self._add(name.rpartition(".")[0])
        self.files[name.replace(".", "/") + "/__init__.py"] = f"from {moved} import *\n"
        return True

    def _lower(self, file: Path, package: str) -> str:
        try:
            module = _lowered(read_text(file), package)
        except SyntaxError as error:
            self.problems.append(Problem(file, error.lineno, f"SyntaxError: {error.msg}"))
            return ""
        self.problems.extend(Problem(file, line, reason) for line, reason in module.unsupported)
        self.follow_imports(module, file)
        return module.source

    def _find(self, name: str) -> Path | None:
        for root, folder in self._roots.items():
            if name == root or name.startswith(root + "."):
                path = folder.joinpath(*name[len(root) :].split("."))
                if name != root and path.with_suffix(".py").is_file():
                    return path.with_suffix(".py")
                return path / "__init__.py" if path.is_dir() else None
        return None


def _imports(module: Lowering, package: str) -> Iterator[tuple[int, str, list[str]]]:
    for node in module.running():
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name, []) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            name = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield node.lineno, name, [alias.name for alias in node.names]
