"""The tags from which a chat app makes the preview of a link."""

from urllib.parse import urljoin, urlsplit

from minicade.core.text import Text
from minicade.export.templating import render
from minicade.studio.registry import GameSource

_ARCADE = Text("Minicade", "Minicade")
_ARCADE_BLURB = Text("Small games for a spare minute.", "几分钟，玩一局。")


def open_graph(source: GameSource | None, picture: str) -> str:
    """For a game's page, or the arcade's. Most apps want the picture's whole address."""
    title, blurb = (source.title, source.game.blurb) if source else (_ARCADE, _ARCADE_BLURB)
    url = source.project.web_url if source else None
    tags = {
        "type": "website",
        "title": _both(title),
        "description": _both(blurb),
        "url": url,
        "image": _beside(url, picture) if url else picture,
    }
    return render("open_graph.html", tags={name: value for name, value in tags.items() if value})


def _both(words: Text) -> str:
    return " · ".join(dict.fromkeys([words.zh, words.en]))


def _beside(url: str, name: str) -> str:
    """A folder's address may lack its last slash."""
    path = urlsplit(url).path
    folder = path if path.endswith(("/", ".html", ".htm")) else path + "/"
    return urljoin(urljoin(url, folder), name)
