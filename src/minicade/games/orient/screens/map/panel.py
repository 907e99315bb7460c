"""The map on a screen: its background, its camera and its buttons."""

from collections.abc import Sequence

from minicade.core.app import App
from minicade.core.geo_scene import Camera, Place, geo_map, geo_picture, with_gestures
from minicade.core.icons import icon
from minicade.core.layout import column, placed, size_of, sized
from minicade.core.rules import Json
from minicade.core.scene import Handler, Node, circle, group
from minicade.core.text import Text, Words

from ...rules.plane import reaches
from ..practice import is_in_park, park_sheet
from .settings import MapDialog

_ZOOM_IN = Text("Zoom in", "放大")
_ZOOM_OUT = Text("Zoom out", "缩小")
_OPTIONS = Text("Map options", "地图选项")


class MapPanel:
    def __init__(self, app: App, places: Sequence[Place], locked: bool = False) -> None:
        self.app = app
        self.camera = Camera(places)
        if is_in_park(places[0][0], places[0][1]):
            # No online map shows an invented park.
            sheets, backgrounds = [park_sheet()], ["park", "grid"]
        else:
            sheets = _sheets_near(app.content["maps"], places)
            backgrounds = ["own", "tiles", "grid"] if sheets else ["tiles", "grid"]
        self.settings = options = MapDialog(app, backgrounds, locked)
        self._pictures = [
            geo_picture(sheet["file"], sheet["corners"], f"sheet-{count}")
            for count, sheet in enumerate(sheets)
        ]
        self._buttons: list[Node | None] = [
            self.button("map-options", "layers", _OPTIONS, lambda: app.open_dialog(options)),
            self.button("zoom-in", "plus", _ZOOM_IN, lambda: self.camera.zoom(1), ["+", "="]),
            self.button("zoom-out", "minus", _ZOOM_OUT, lambda: self.camera.zoom(-1), ["-"]),
        ]

    def view(
        self,
        shapes: Sequence[Node | None],
        width: float,
        height: float,
        more: Sequence[Node | None] = (),
        **gestures: Handler,
    ) -> Node:
        """The map, with round buttons down its right edge: options, zoom, and `more`."""
        background = self.settings.background()
        own = background in ("own", "park")
        tiles = self.settings.tiles() if background == "tiles" else None
        area = (-width / 2, -height / 2, width, height)
        layers = [group(self._pictures if own else [], key="pictures"), group(shapes, key="shapes")]
        drawn = geo_map(layers, self.camera, area, tiles, calm=self.app.settings.reduced_motion)
        buttons = column(*(self._buttons + list(more)), gap=6, key="map-buttons")
        buttons = placed(buttons, width / 2 - 30, (size_of(buttons)[1] - height) / 2 + 10)
        return sized([with_gestures(drawn, **gestures), buttons], width, height)

    def button(
        self,
        key: str,
        face: str | Node,
        label: Words,
        tap: Handler,
        keys: Sequence[str] = (),
        on: bool | None = None,
    ) -> Node:
        theme = self.app.ui.theme
        fill, ink = (theme.ink, theme.panel) if on else (theme.panel, theme.ink)
        disc = circle(21, fill=fill, shadow=("#14281e55", 5, 1), hit=(46, 46))
        drawn = icon(face, ink, size=20) if isinstance(face, str) else face
        return self.app.ui.tappable(key, label, tap=tap, face=[disc, drawn], keys=keys, checked=on)


def _sheets_near(maps: list[Json], places: Sequence[Place]) -> list[Json]:
    """The sheets of the first map that reaches any of the places."""
    for sheets in maps:
        if any(reaches(sheet["corners"], place) for sheet in sheets for place in places[:40]):
            return list(sheets)
    return []
