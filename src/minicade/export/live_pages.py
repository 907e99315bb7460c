"""The pages of `minicade play`. Each is built again when its source or content changes."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from minicade.core.text import Language, Text, say
from minicade.export.arcade import arcade_page, content_folders
from minicade.export.archives import build_archives
from minicade.export.page import Launch, game_page
from minicade.export.templating import render
from minicade.studio.content import Content, ContentRequest
from minicade.studio.registry import arcade_games, build_content, load_game
from minicade.studio.sweep import IN_PROCESS, Runner
from minicade.support.digests import file_stamp, source_digest
from minicade.support.folders import files_under
from minicade.support.problems import InputError, Problem, refuse

VERSION_PATH = "/version/"

_FIX = Text("Fix this and save: the page reloads by itself", "修改并保存后，页面会自动刷新")
_NO_LEVEL = Text(
    "there is no level {level}; the ids are: {ids}", "没有关卡 {level}；可用的有：{ids}"
)
_LEVEL_NEEDS_GAME = Text("--level needs a game", "使用 --level 时请指明游戏")


@dataclass(frozen=True)
class _Built:
    version: str
    html: str


class LivePages:
    def __init__(
        self,
        game: str | Path | None,
        launch: Launch,
        language: Language = "en",
        report: Callable[[list[Problem]], None] = lambda problems: None,
    ) -> None:
        names = arcade_games() if game is None else [game]
        sources = [load_game(name, launch.content_folder) for name in names]
        self._names = {source.game.id: name for source, name in zip(sources, names)}
        self._folders = content_folders(sources, launch.content_folder)
        if launch.level and len(self._folders) == 1:
            sources = [source for source in sources if source.game.id in self._folders]
        elif launch.level and game is None:
            raise refuse(_LEVEL_NEEDS_GAME)
        self._has_arcade = game is None and not launch.level
        self._sources = {source.game.id: source for source in sources}
        self._launch = replace(launch, in_arcade=self._has_arcade, stands_in=True)
        self._language, self._report = language, report
        self._built: dict[str, _Built] = {}
        self._building = threading.Lock()

    def prepare(self, runner: Runner = IN_PROCESS) -> None:
        """Build what the user asked for by name, so that a fault in it raises at once."""
        for game_id in self._folders if self._has_arcade else self._sources:
            version = self.version(game_id)
            self._built[game_id] = _Built(version, self._build(game_id, version, runner))

    def page(self, path: str) -> str | None:
        if path == "/" and self._has_arcade:
            return arcade_page(list(self._sources.values()))
        game_id = next(iter(self._sources)) if path == "/" else path.strip("/")
        if game_id not in self._sources:
            return None
        with self._building:
            version = self.version(game_id)
            if game_id not in self._built or self._built[game_id].version != version:
                self._built[game_id] = _Built(version, self._build_or_explain(game_id, version))
            return self._built[game_id].html

    def version(self, game_id: str) -> str:
        """Changes whenever a file of the game or its content does."""
        source = self._sources.get(game_id)
        if source is None:
            return ""
        file = source.project.file
        watched = [source.folder, file.parent if file else None, self._folders.get(game_id)]
        return "".join(_fingerprint(path) for path in dict.fromkeys(watched) if path)

    def _build_or_explain(self, game_id: str, version: str) -> str:
        try:
            return self._build(game_id, version, IN_PROCESS)
        except InputError as error:
            self._report(error.problems)
            return render(
                "problems.html",
                language=self._language,
                heading=say(_FIX, self._language),
                problems=[problem.describe(self._language) for problem in error.problems],
                head=_reload_script(game_id, version),
            )

    def _build(self, game_id: str, version: str, runner: Runner) -> str:
        folder = self._folders.get(game_id)
        source = load_game(self._names[game_id], folder)
        content = build_content(source, ContentRequest(folder, "web", runner))
        self._report(content.warnings)
        level = _level(content, self._launch)
        launch = replace(self._launch, content_folder=folder, level=level).of(source)
        archives = build_archives(source, content)
        return game_page(source.game, archives, launch, _reload_script(game_id, version))


def _level(content: Content, launch: Launch) -> str | None:
    """The id that was asked for. A bare number is the first id that ends in it."""
    if launch.level is None:
        return None
    wanted = launch.level.lower().replace(":", "-").replace("/", "-")
    matches = [name for name in content.levels if name.lower() == wanted]
    matches += [name for name in content.levels if name.endswith(f"-{wanted}")]
    if not matches:
        raise refuse(_NO_LEVEL.format(level=launch.level, ids=", ".join(content.levels)))
    return matches[0]


def _reload_script(game_id: str, version: str) -> str:
    return render("reload.html", address=VERSION_PATH + game_id, version=version)


def _fingerprint(path: Path) -> str:
    # A single pack may import the files beside it.
    files = files_under(path) if path.is_dir() else sorted(path.parent.glob("[!.]*.*"))
    return source_digest(path.parent, files, file_stamp)[:16]
