"""A game's web page."""

import base64
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from minicade.core.game import Game
from minicade.export.archives import Archives
from minicade.export.host_files import host_file, licence_notices
from minicade.export.templating import render
from minicade.export.web_services import script_config, stand_in_config
from minicade.studio.project import NO_PROJECT, Project
from minicade.studio.project.icons import icon_png
from minicade.studio.registry import GameSource, tools_of
from minicade.support.names import readable
from minicade.support.problems import InputError

_FAVICON_SIDE = 64


@dataclass(frozen=True)
class Launch:
    """How a page starts. A jump to a level, or unlocking all, leaves the save alone."""

    content_folder: Path | None = None
    level: str | None = None
    unlock_all: bool = False
    in_arcade: bool = False  # the arcade's page is one folder up
    project: Project = NO_PROJECT
    stands_in: bool = False  # a panel takes the place of the project's services

    def of(self, source: GameSource) -> "Launch":
        """This launch, for a game and its project."""
        project = source.project
        if project.id and project.content:
            # Before it was a project, a source tree was exported by the folder deep inside it.
            with suppress(InputError):
                inner = readable(tools_of(source).files.locate(project.content).resolve().name)
                project = replace(project, old_names=(inner, *project.old_names))
        return replace(self, project=project)

    def save_prefix(self, game: Game) -> str | None:
        if self.level or self.unlock_all:
            return None
        return _prefix(game, self._save_names()[0])

    def older_prefixes(self, game: Game) -> list[str]:
        """Where the saves were before the project had its id, the likeliest first."""
        current, *older = self._save_names()
        return [_prefix(game, name) for name in dict.fromkeys(older) if name != current]

    def _save_names(self) -> list[str]:
        """The name that the saves have, and then those that they had."""
        project, given = self.project, self.content_folder
        home = project.file and project.file.parent
        folder = given or (home if project.game else None)
        name = readable(folder.resolve().name) if folder else ""
        if given and not (home and given.resolve().is_relative_to(home.resolve()) and project.game):
            # A designer's levels must not inherit the progress made on the game's own.
            return [f"{project.id}@{name}", name] if project.id else [name]
        return [project.id, name, *project.old_names] if project.id else [name]


def _prefix(game: Game, name: str) -> str:
    return f"minicade:{game.id}@{name}:" if name else f"minicade:{game.id}:"


def icon_address(icon: Path | None, side: int) -> str:
    if icon is None:
        return "data:,"
    return "data:image/png;base64," + base64.b64encode(icon_png(icon, side)).decode()


def game_page(
    game: Game,
    archives: Archives,
    launch: Launch,
    head: str = "",
    publish: Callable[[bytes], str] | None = None,
) -> str:
    """The page. Archives are inline, unless `publish` stores each and gives its address."""
    inline: dict[str, str] = {}

    def embed(archive: bytes) -> str:
        name = f"archive-{len(inline)}"
        inline[name] = base64.b64encode(archive).decode()
        return f"#{name}"

    place = publish or embed
    config = {
        "savePrefix": launch.save_prefix(game),
        "olderPrefixes": launch.older_prefixes(game),
        "project": launch.project.to_boot(),
        "shareUrl": launch.project.web_url,
        "level": launch.level,
        "unlockAll": launch.unlock_all,
        "inArcade": launch.in_arcade,
        "runtime": place(archives.runtime),
        "main": place(archives.main),
        "packages": {name: place(archive) for name, archive in archives.packages.items()},
    }
    config |= (
        stand_in_config(launch.project, game) if launch.stands_in else script_config(launch.project)
    )
    return render(
        "game.html",
        title=launch.project.title or game.title,
        favicon=icon_address(launch.project.icon, _FAVICON_SIDE),
        theme=game.theme,
        head=head,
        config=config,
        inline=inline,
        host=host_file("web.js").decode(),
        licences=licence_notices(game.features, archives.licences),
    )
