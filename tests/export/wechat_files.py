"""Export given content for WeChat, and measure what was written."""

import json
from unittest.mock import patch

from minicade.export.folders import LISTING
from minicade.export.wechat import export_wechat
from minicade.studio.assets.build import with_assets
from minicade.studio.registry import load_game

MB = 1_000_000


def files_in(folder):
    paths = [path for path in folder.rglob("*") if path.is_file() and path.name != LISTING]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def sizes_on_disk(folder):
    """Bytes by package, as DevTools would count them from `game.json`."""
    subpackages = json.loads((folder / "game.json").read_text())["subpackages"]
    sizes = dict.fromkeys(["main"] + [each["name"] for each in subpackages], 0)
    for path, data in files_in(folder).items():
        homes = [each["name"] for each in subpackages if path.startswith(each["root"])]
        sizes[homes[0] if homes else "main"] += len(data)
    assert all((folder / each["root"] / "game.js").is_file() for each in subpackages)
    return sizes


def export_with(content, folder, game, **options):
    content = with_assets(load_game(game).game, content, "wechat")
    with patch("minicade.export.wechat.project.build_content", return_value=content):
        return export_wechat(game, folder, **options)
