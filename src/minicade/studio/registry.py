"""Find a game by its name or its folder, and build its content."""

import importlib
import importlib.machinery
import importlib.util
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

import minicade.games
from minicade.core.game import Game
from minicade.core.text import Text
from minicade.studio.blame import blaming
from minicade.studio.content import Content, ContentRequest
from minicade.studio.sweep.fingerprint import GAME_ORIGIN
from minicade.support.problems import refuse

_BUILT_IN = Path(minicade.games.__file__).parent
_ARCADE_ORDER = ("cats", "pipes", "hex", "pond", "orient")

_UNKNOWN = Text(
    "no such game; give one of {names}, or a folder that holds game.py",
    "没有这个游戏；请使用 {names} 之一，或一个含有 game.py 的文件夹",
)
_NO_GAME = Text("it must define GAME, an instance of Game", "必须定义 GAME，且它是 Game 的实例")
_INCOMPLETE = Text("the game must set `{name}`", "游戏必须设置 `{name}`")
_BAD_ID = Text(
    "the game's id may hold only lower-case letters, digits and _",
    "游戏的 id 只能包含小写字母、数字和 _",
)
_NO_FOLDER = Text("there is no such content folder", "找不到这个内容文件夹")
_NO_CONTENT = Text("this game takes no --content", "这个游戏不接受 --content")


@dataclass(frozen=True)
class GameSource:
    game: Game
    package: str  # the name that its modules are imported under
    folder: Path


def built_in_games() -> list[str]:
    return list(_ARCADE_ORDER)


def load_game(name: str | Path) -> GameSource:
    """A built-in game by its id, or a user's by the folder that holds its `game.py`."""
    if str(name).lower() in built_in_games():
        folder, package = _BUILT_IN / str(name).lower(), f"minicade.games.{str(name).lower()}"
    else:
        path = Path(name).resolve()
        folder = path.parent if path.name == "game.py" else path
        if not (folder / "game.py").is_file():
            raise refuse(_UNKNOWN.format(names=", ".join(built_in_games())), name)
        package = _register_package(folder)
    with blaming(folder):
        game = getattr(importlib.import_module(f"{package}.game"), "GAME", None)
    if not isinstance(game, Game):
        raise refuse(_NO_GAME, folder / "game.py")
    for required in ("id", "title", "blurb", "rules"):
        if not hasattr(game, required):
            raise refuse(_INCOMPLETE.format(name=required), folder / "game.py")
    if not re.fullmatch(r"[a-z0-9_]+", game.id):
        raise refuse(_BAD_ID, folder / "game.py")
    return GameSource(game, package, folder)


def build_content(source: GameSource, request: ContentRequest) -> Content:
    """What the game's tools module makes of its own content, or of the request's folder."""
    if request.folder is not None and not request.folder.exists():
        raise refuse(_NO_FOLDER, request.folder)
    tools = tools_of(source)
    if tools is None:
        if request.folder is not None:
            raise refuse(_NO_CONTENT, request.folder)
        return Content()
    with blaming(source.folder):
        content: Content = tools.build_content(request)
    return content


def owns_content(source: GameSource, folder: Path) -> bool:
    """Whether the game's tools module recognises a content folder as its own."""
    owns = getattr(tools_of(source), "owns_content", None)
    with blaming(source.folder):
        return owns is not None and bool(owns(folder))


def tools_of(source: GameSource) -> ModuleType | None:
    if source.game.tools is None:
        return None
    with blaming(source.folder):
        return importlib.import_module(source.game.tools, source.package)


def _register_package(folder: Path) -> str:
    """Make the folder importable, afresh, under a name that hides no other module."""
    package = re.sub(r"\W|^(?=\d)", "_", folder.name, flags=re.ASCII)
    while not _is_free(package):
        package += "_game"
    for name in [name for name in sys.modules if name.partition(".")[0] == package]:
        del sys.modules[name]
    spec = importlib.machinery.ModuleSpec(package, None, origin=GAME_ORIGIN, is_package=True)
    spec.submodule_search_locations = [str(folder)]
    sys.modules[package] = importlib.util.module_from_spec(spec)
    importlib.invalidate_caches()
    return package


def _is_free(package: str) -> bool:
    if package in sys.stdlib_module_names or package == "__main__":
        return False
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin == GAME_ORIGIN:
        return True
    return any((Path(at) / "game.py").exists() for at in spec.submodule_search_locations or ())
