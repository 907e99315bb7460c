"""The player's and the organiser's choices about the map, and the dialog that makes them."""

from minicade.core.app import App
from minicade.core.dialogs import SHEET_WIDTH, column_sheet
from minicade.core.rules import Json
from minicade.core.scene import Node, text
from minicade.core.screen import Screen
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
_BAD_ADDRESS = Text(
    "A tile address starts with https:// and holds {z}, {x} and {y}.",
    "瓦片地址应以 https:// 开头，并包含 {z}、{x} 和 {y}。",
)

_TITLE = Text("Map", "地图")
_NAMES = {
    "park": Text("Park", "公园"),
    "own": Text("Event", "赛事图"),
    "tiles": Text("Online", "在线"),
    "grid": Text("Grid", "网格"),
}
_ABOUT = {
    "park": Text("An invented park. It needs no network.", "虚构的公园，无需联网。"),
    "own": Text("The organiser's map. It needs no network.", "组织者提供的地图，无需联网。"),
    "tiles": Text(
        "The tile server sees which area you look at.", "瓦片服务器会知道你在看哪片区域。"
    ),
    "grid": Text("A plain grid. It needs no network.", "纯网格，无需联网。"),
}
_ADDRESS = Text("Tile address", "瓦片地址")
_ASK_ADDRESS = Text("Tile address (empty for the default)", "瓦片地址（留空则恢复默认）")
_ASK_CREDIT = Text("Credit to show for these tiles", "这些瓦片的版权署名")
_GCJ = Text("Chinese tiles (GCJ-02)", "国内瓦片（GCJ-02）")
HEADING_UP = Text("Heading up", "前进方向朝上")
_HIDE_ME = Text("Hide my position", "隐藏我的位置")


def is_tile_address(url: str) -> bool:
    fields = "{z}" in url and "{x}" in url and ("{y}" in url or "{-y}" in url)
    return fields and url.split("://")[0] in ("https", "http")


class MapDialog(Screen):
    """It reads the choices too. What the player has not chosen follows the organiser's content."""

    def __init__(self, app: App, offered: list[str], locked: bool) -> None:
        super().__init__(app)
        self._offered = offered  # the backgrounds that this place has
        self._locked = locked  # the course allows no position on the map
        tiles = app.content["tiles"] or OPEN_STREET_MAP
        self._defaults = {"background": app.content["background"], "tiles": tiles}
        self._defaults["gcj02"] = tiles.get("gcj02", False)

    def get(self, name: str) -> Json:
        return self.app.saves.get("map." + name, self._defaults.get(name))

    def choose(self, name: str, value: Json) -> None:
        """None goes back to the default."""
        if value is None:
            self.app.saves.delete("map." + name)
        else:
            self.app.saves.put("map." + name, value)

    def toggle(self, name: str) -> None:
        self.choose(name, not self.get(name))

    def background(self) -> str:
        """The player's choice, or the first on offer where that one is not."""
        chosen: str = self.get("background")
        return chosen if chosen in self._offered else self._offered[0]

    def tiles(self) -> dict[str, Json]:
        tiles = dict(self.get("tiles")) | {"gcj02": self.get("gcj02")}
        needs_site = "openstreetmap.org/" in tiles["url"]
        return tiles | {"needs_site": self.app.say(_NEEDS_SITE)} if needs_site else tiles

    def shows_position(self) -> bool:
        return not self._locked and not self.get("hideMe")

    def view(self) -> list[Node | None]:
        ui, offered, chosen = self.app.ui, self._offered, self.background()

        def switch(name: str, label: Text) -> Node:
            return ui.switch(name, label, on=bool(self.get(name)), tap=lambda: self.toggle(name))

        def choose(index: int) -> None:
            self.choose("background", "own" if offered[index] == "park" else offered[index])

        names = [_NAMES[name] for name in offered]
        rows = [
            ui.choices("background", names, offered.index(chosen), choose=choose),
            text(_ABOUT[chosen], 13, width=SHEET_WIDTH, fill=ui.theme.soft_ink),
            switch("headingUp", HEADING_UP),
            None if self._locked else switch("hideMe", _HIDE_ME),
            switch("gcj02", _GCJ),
            ui.button("address", _ADDRESS, tap=self._ask_address, w=SHEET_WIDTH, h=44),
        ]
        return [column_sheet(self.app, *rows, title=_TITLE, gap=6)]

    def _ask_address(self) -> None:
        self.app.ask_text(_ASK_ADDRESS, self._ask_credit, self.get("tiles")["url"])

    def _ask_credit(self, typed: str) -> None:
        url = typed.strip()
        if url == self.get("tiles")["url"]:
            return

        def keep(credit: str) -> None:
            self.choose("tiles", {"url": url, "credit": credit.strip()[:200]})
            self.choose("background", "tiles")

        if not url:
            self.choose("tiles", None)
        elif is_tile_address(url):
            self.app.ask_text(_ASK_CREDIT, keep, "© " + url.split("/")[2])
        else:
            self.app.notify(_BAD_ADDRESS)
