"""Find a game by its name, its folder or its project, and build its content."""

import importlib
import importlib.machinery
import importlib.util
import re
import sys
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from minicade.core.game import Game
from minicade.core.text import Text
from minicade.studio import built_in
from minicade.studio.blame import blaming
from minicade.studio.built_in import built_in_games
from minicade.studio.content import Content, ContentRequest
from minicade.studio.project import FILE_NAME, NO_PROJECT, Project, read_project
from minicade.studio.project.model import ICON_FILE
from minicade.studio.sweep.fingerprint import GAME_ORIGIN
from minicade.studio.tools import ModuleTools, Tools
from minicade.support.folders import python_files
from minicade.support.problems import refuse

_UNKNOWN = Text(
    "no such game; give one of {names}, or a folder that holds game.py or minicade.toml",
    "没有这个游戏；请使用 {names} 之一，或一个含有 game.py 或 minicade.toml 的文件夹",
)
_NO_GAME = Text("it must define GAME, an instance of Game", "必须定义 GAME，且它是 Game 的实例")
_INCOMPLETE = Text("the game must set `{name}`", "游戏必须设置 `{name}`")
_BAD_ID = Text(
    "the game's id may hold only lower-case letters, digits and _",
    "游戏的 id 只能包含小写字母、数字和 _",
)
_NO_FOLDER = Text("there is no such content folder", "找不到这个内容文件夹")
_WHICH_GAME = Text(
    'the folder has no game.py, so name its game, as in game = "cats"',
    '文件夹里没有 game.py，请写明是哪个游戏，例如 game = "cats"',
)
_TWO_GAMES = Text(
    "the folder has a game.py of its own, so leave out `game`",
    "文件夹里有自己的 game.py，请删去 `game`",
)
_ICON_SIDE = 256


@dataclass(frozen=True)
class GameSource:
    game: Game
    package: str  # the name that its modules are imported under
    folder: Path
    project: Project = NO_PROJECT

    @property
    def name(self) -> str:
        """What `load_game` finds the game's code by."""
        return self.folder.name if self.package.startswith(built_in.PACKAGE) else str(self.folder)

    @property
    def title(self) -> Text:
        return self.project.title or self.game.title

    @property
    def icon(self) -> Path | None:
        own = self.folder / "icon.svg"
        return self.project.icon or (own if own.is_file() else None)


def load_game(name: str | Path, content: Path | None = None) -> GameSource:
    """A built-in game by its id, or the game of a folder with `game.py` or `minicade.toml`.

    A built-in game takes its project from the `content` folder, if that is a project of it.
    """
    if str(name).lower() in built_in_games():
        return with_project_of(_built_in(str(name).lower()), content)
    path = Path(name).parent if Path(name).name in ("game.py", FILE_NAME) else Path(name)
    project = read_project(path) or NO_PROJECT
    has_code = (path / "game.py").is_file()
    if project.game and has_code:
        raise refuse(_TWO_GAMES, project.file)
    if project.game:
        source = _built_in(project.game)
    elif has_code:
        source = _imported(_register_package(path.resolve()), path.resolve())
    elif project.file:
        raise refuse(_WHICH_GAME, project.file)
    else:
        raise refuse(_UNKNOWN.format(names=", ".join(built_in_games())), name)
    return replace(source, project=project)


def with_project_of(source: GameSource, content: Path | None) -> GameSource:
    """The game with the content folder's project, if it has none and that one is for it."""
    project = read_project(content) if content and not source.project.file else None
    return replace(source, project=project) if project and project.game == source.name else source


def _built_in(game: str) -> GameSource:
    return _imported(f"{built_in.PACKAGE}.{game}", built_in.FOLDER / game)


def _imported(package: str, folder: Path) -> GameSource:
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


def complete_request(source: GameSource, request: ContentRequest) -> ContentRequest:
    """The request, with what the project says where it says nothing itself."""
    project = source.project
    folder = request.folder
    if folder is None or project.is_at(folder):
        folder = project.content or folder
        # A project may do no more than give the built-in content a title.
        if folder and project.extend and not owns_content(source, folder):
            folder = None
    request = replace(request, game_folder=source.folder, rules=source.game.rules)
    return replace(request, folder=folder, extend=request.extend or project.extend)


def build_content(source: GameSource, request: ContentRequest) -> Content:
    """What the game's tools make of its own content, its project's, or the request's folder."""
    if request.folder is not None and not request.folder.exists():
        raise refuse(_NO_FOLDER, request.folder)
    from minicade.studio.assets.build import with_assets  # its libraries are slow to import

    with blaming(source.folder):
        content = tools_of(source).build_content(complete_request(source, request))
    content = with_assets(source.game, content, request.target, source.folder)
    icon, main = source.project.icon, content.main
    if icon:
        from minicade.studio.project.icons import icon_png  # Pillow is slow to import

        main = replace(main, files=main.files | {ICON_FILE: icon_png(icon, _ICON_SIDE)})
    # To a game's tools, the icon is a picture that they have no use for.
    warnings = [each for each in content.warnings if not icon or each.file != icon]
    return replace(content, main=main, warnings=[*source.project.warnings, *warnings])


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
    _drop_stale_bytecode(folder)
    spec = importlib.machinery.ModuleSpec(package, None, origin=GAME_ORIGIN, is_package=True)
    spec.submodule_search_locations = [str(folder)]
    sys.modules[package] = importlib.util.module_from_spec(spec)
    importlib.invalidate_caches()
    return package


def _drop_stale_bytecode(folder: Path) -> None:
    """Python misses an edit that keeps a file's size and comes within a second of the last."""
    for file in python_files(folder):
        cached = Path(importlib.util.cache_from_source(str(file)))
        with suppress(OSError):
            if file.stat().st_mtime_ns >= cached.stat().st_mtime_ns:
                cached.unlink()


def _is_free(package: str) -> bool:
    if package in sys.stdlib_module_names or package == "__main__":
        return False
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin == GAME_ORIGIN:
        return True
    return any((Path(at) / "game.py").exists() for at in spec.submodule_search_locations or ())
