"""The player's and the organiser's choices about the map."""

from collections.abc import Sequence

from minicade.core.app import App
from minicade.core.rules import Json
from minicade.core.text import Text

OPEN_STREET_MAP = {
    "url": "https://tile.openstreetmap.org/{z}/{x}/{y}.png",
    "credit": "© OpenStreetMap contributors",
    "link": "https://www.openstreetmap.org/copyright",
}
_NEEDS_SITE = Text(
    "OpenStreetMap gives no tiles to a page opened from a file, so this is a grid.",
    "直接打开的网页文件无法获取 OpenStreetMap 瓦片，因此显示网格。",
)


def is_tile_address(url: str) -> bool:
    fields = "{z}" in url and "{x}" in url and ("{y}" in url or "{-y}" in url)
    return fields and url.split("://")[0] in ("https", "http")


class MapSettings:
    """What the player has not chosen follows the organiser's content."""

    def __init__(self, app: App, locked: bool) -> None:
        self.locked = locked  # the course allows no position on the map
        self._app = app
        self._event_tiles = app.content["tiles"] or OPEN_STREET_MAP
        self._defaults = {"background": app.content["background"], "tiles": self._event_tiles}
        self._defaults["gcj02"] = self._event_tiles.get("gcj02", False)

    def get(self, name: str) -> Json:
        return self._app.saves.get("map." + name, self._defaults.get(name))

    def choose(self, name: str, value: Json) -> None:
        """None goes back to the default."""
        if value is None:
            self._app.saves.delete("map." + name)
        else:
            self._app.saves.put("map." + name, value)

    def toggle(self, name: str) -> None:
        self.choose(name, not self.get(name))

    def background_among(self, offered: Sequence[str]) -> str:
        """The player's choice, or the first on offer where that one is not."""
        chosen: str = self.get("background")
        return chosen if chosen in offered else offered[0]

    def tiles(self) -> dict[str, Json]:
        tiles = dict(self.get("tiles")) | {"gcj02": self.get("gcj02")}
        needs_site = "openstreetmap.org/" in tiles["url"]
        return tiles | {"needs_site": self._app.say(_NEEDS_SITE)} if needs_site else tiles

    def shows_position(self) -> bool:
        return not self.locked and not self.get("hideMe")
