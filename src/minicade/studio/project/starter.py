"""Write a first `minicade.toml`."""

import re
import secrets
from pathlib import Path

from minicade.studio.project.model import FILE_NAME, FORMAT
from minicade.support.names import comparable
from minicade.support.outputs import write_atomically

_TEMPLATE = """\
format = {format}
{first}
id = "{id}"  # names the saves, so keep it once you have players
version = "0.1.0"
# title = {{ en = "My Game", zh = "我的游戏" }}
{more}
[wechat]
# appid = "wx0123456789abcdef"

[web]
# url = "https://example.org/my-game/"  # where share links point
"""
_FOR_CONTENT = """\
# icon = "icon.png"
# extend = true  # add to the built-in content; the default replaces it
"""


def start_project(folder: Path, game: str | None = None) -> Path:
    """Make a project of a built-in game's content or, with no `game`, of a starter game."""
    words = re.findall(r"[^\W_]+", comparable(folder.resolve().name).lower()[:40])
    # Games on one host share its storage, and many teams call a folder `my-game`.
    project_id = "-".join([*words, secrets.token_hex(3)])
    text = _TEMPLATE.format(
        format=FORMAT,
        first=f'game = "{game}"' if game else 'icon = "icon.svg"',
        id=project_id,
        more=_FOR_CONTENT if game else "",
    )
    write_atomically(folder / FILE_NAME, text)
    return folder / FILE_NAME
