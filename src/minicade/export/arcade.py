"""The arcade's front page, and which of its games a content folder is for."""

import base64
from collections.abc import Sequence
from pathlib import Path

from minicade.core.text import Text
from minicade.export.page import icon_address
from minicade.export.templating import render
from minicade.studio.registry import GameSource, owns_content
from minicade.support.problems import refuse

_NO_OWNER = Text(
    "no game recognises this content folder; name the game, as in `minicade play cats`",
    "没有游戏认得这个内容文件夹；请指明游戏，例如 `minicade play cats`",
)
_SAME_ID = Text("two of the games have the id “{id}”", "有两个游戏的 id 都是“{id}”")
_ICON_SIDE = 256


def by_address(sources: Sequence[GameSource]) -> dict[str, GameSource]:
    """Each game by its page's folder: its id, or its project's where two are one game."""
    ids = [source.game.id for source in sources]
    found: dict[str, GameSource] = {}
    for source in sources:
        address = (ids.count(source.game.id) > 1 and source.project.id) or source.game.id
        if found.setdefault(address, source) is not source:
            raise refuse(_SAME_ID.format(id=address))
    return found


def arcade_page(sources: Sequence[GameSource], head: str = "") -> str:
    """A page that links to each game at `ID/`."""
    cards = [
        {"game": each.game, "title": each.title, "address": address, "icon": _icon_address(each)}
        for address, each in by_address(sources).items()
    ]
    scripted = any(source.project.web_script for source in sources)
    return render("arcade.html", cards=cards, head=head, scripted=scripted)


def content_folders(sources: Sequence[GameSource], folder: Path | None) -> dict[str, Path]:
    """The folder, by the id of each game that takes it: a lone game, or the project's."""
    if folder is None:
        return {}
    owners = [
        s for s in sources if len(sources) == 1 or (s.project.game and s.project.is_at(folder))
    ]
    owners = owners or [s for s in sources if owns_content(s, folder)]
    if not owners:
        raise refuse(_NO_OWNER, folder)
    return {source.game.id: folder for source in owners}


def _icon_address(source: GameSource) -> str | None:
    icon = source.icon
    if icon is None or source.project.icon:
        return icon_address(icon, _ICON_SIDE) if icon else None
    return "data:image/svg+xml;base64," + base64.b64encode(icon.read_bytes()).decode()
