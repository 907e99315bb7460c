"""Find a game by its name or its folder, and build its content."""

import importlib
import importlib.machinery
import importlib.util
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from minicade.core.game import Game
from minicade.core.text import Text
from minicade.studio import built_in
from minicade.studio.blame import blaming
from minicade.studio.built_in import built_in_games
from minicade.studio.content import Content, ContentRequest
from minicade.studio.sweep.fingerprint import GAME_ORIGIN
from minicade.studio.tools import ModuleTools, Tools
from minicade.support.problems import refuse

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


@dataclass(frozen=True)
class GameSource:
    game: Game
    package: str  # the name that its modules are imported under
    folder: Path


def load_game(name: str | Path) -> GameSource:
    """A built-in game by its id, or a user's by the folder that holds its `game.py`."""
    if str(name).lower() in built_in_games():
        folder = built_in.FOLDER / str(name).lower()
        package = f"{built_in.PACKAGE}.{folder.name}"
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


def arcade_games() -> list[str]:
    """The built-in games, in the order in which the arcade shows them."""
    return sorted(built_in_games(), key=lambda name: load_game(name).game.arcade_order)


def build_content(source: GameSource, request: ContentRequest) -> Content:
    """What the game's tools module makes of its own content, or of the request's folder."""
    if request.folder is not None and not request.folder.exists():
        raise refuse(_NO_FOLDER, request.folder)
    with blaming(source.folder):
        return tools_of(source).build_content(request)


def owns_content(source: GameSource, folder: Path) -> bool:
    with blaming(source.folder):
        return tools_of(source).owns_content(folder)


def tools_of(source: GameSource) -> Tools:
    if source.game.tools is None:
        return Tools()
    # A relative name counts from the game that set it, which a subclass may have inherited.
    owner = next(base for base in type(source.game).__mro__ if "tools" in vars(base))
    inherited = owner.__module__.startswith(built_in.PACKAGE) and "tools" not in vars(source.game)
    package = owner.__module__.rpartition(".")[0] if inherited else source.package
    with blaming(source.folder):
        module = importlib.import_module(source.game.tools, package)
    tools = getattr(module, "TOOLS", None)
    return tools if isinstance(tools, Tools) else ModuleTools(module)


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
