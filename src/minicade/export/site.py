"""A static site that installs to the home screen and works offline, under any sub-path."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from minicade.export.arcade import arcade_page, by_address, content_folders
from minicade.export.archives import build_archives
from minicade.export.folders import write_folder
from minicade.export.host_files import licence_notices
from minicade.export.open_graph import open_graph
from minicade.export.page import Launch, game_page
from minicade.export.result import Exported
from minicade.export.templating import render
from minicade.studio.content import ContentRequest
from minicade.studio.project.icons import icon_png
from minicade.studio.registry import GameSource, arcade_games, build_content, load_game
from minicade.studio.sweep import IN_PROCESS, Runner

_ARCADE_ICON = Path(__file__).with_name("templates") / "icon.svg"
_ARCADE_COLOUR = "#211a33"
_ICON_SIZES = (192, 512)
_PICTURE = "icon-512.png"  # beside each page, for the preview of a link to it


def export_site(
    games: Sequence[str | Path],
    output: Path,
    content: Path | None = None,
    runner: Runner = IN_PROCESS,
) -> Exported:
    """Write the games (all the built-in ones if none is named) behind an arcade page.

    A single game is the site's front page.
    """
    sources = [load_game(game, content) for game in dict.fromkeys(games or arcade_games())]
    folders = content_folders(sources, content)
    alone = sources[0] if len(sources) == 1 else None
    head = render("install.html", root="" if alone else "../")
    assets: dict[str, bytes] = {}
    pages: dict[str, bytes] = {}
    sizes, warnings, fonts = {}, [], []

    def publish(archive: bytes) -> str:
        # A name that follows the content is never stale, and lets games share the runtime.
        name = f"assets/{_digest(archive)}.bin"
        assets[name] = archive
        return name if alone else f"../{name}"

    for address, source in by_address(sources).items():
        folder = folders.get(source.game.id)
        built = build_content(source, ContentRequest(folder, "web", runner))
        archives = build_archives(source, built)
        launch = Launch(folder, in_arcade=alone is None).of(source)
        tags = open_graph(source, _PICTURE)
        page = game_page(source.game, archives, launch, head + tags, publish).encode()
        if alone is None:
            assets[f"{address}/{_PICTURE}"] = icon_png(source.icon or _ARCADE_ICON, _ICON_SIZES[-1])
        pages["index.html" if alone else f"{address}/index.html"] = page
        sizes["runtime"] = len(archives.runtime)
        sizes[address] = sum(map(len, [page, archives.main, *archives.packages.values()]))
        warnings += built.warnings
        fonts += archives.licences
    if alone is None:
        front = render("install.html", root="") + open_graph(None, _PICTURE)
        pages["index.html"] = arcade_page(sources, front).encode()
    features = sorted({feature for source in sources for feature in source.game.features})
    files = (
        assets
        | _app_files(alone)
        | {"licences.txt": licence_notices(features, fonts).encode()}
        | pages
    )
    files["sw.js"] = _service_worker(files)
    write_folder(output, files)
    sizes["site"] = sum(map(len, files.values())) - sum(sizes.values())
    return Exported(output, sizes, warnings)


def _app_files(alone: GameSource | None) -> dict[str, bytes]:
    """The web app manifest and its icons."""
    icon = (alone and alone.icon) or _ARCADE_ICON
    names = dict.fromkeys([alone.title.zh, alone.title.en] if alone else ["Minicade"])
    colour = alone.game.theme.ground if alone else _ARCADE_COLOUR
    manifest = {
        "name": " ".join(names),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "icons": [
            {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
            for size in _ICON_SIZES
        ],
    }
    icons = {f"icon-{size}.png": icon_png(icon, size) for size in _ICON_SIZES}
    return icons | {"manifest.webmanifest": json.dumps(manifest, indent=1).encode()}


def _service_worker(files: dict[str, bytes]) -> bytes:
    version = _digest("".join(name + _digest(data) for name, data in files.items()).encode())
    return render("sw.js", version=version, files=list(files)).encode()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
