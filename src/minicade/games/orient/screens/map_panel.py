"""The map on a screen: its background, its camera and its buttons."""

from collections.abc import Sequence

from minicade.core.app import App
from minicade.core.geo_scene import Camera, Place, geo_map, geo_picture, with_gestures
from minicade.core.icons import icon
from minicade.core.rules import Json
from minicade.core.scene import Handler, Node, circle, group
from minicade.core.stage import WIDTH
from minicade.core.text import Text, Words

from ..rules.plane import reaches
from .map_dialog import MapDialog
from .map_settings import MapSettings
from .practice import is_in_park, park_sheet

_ZOOM_IN = Text("Zoom in", "放大")
_ZOOM_OUT = Text("Zoom out", "缩小")
_OPTIONS = Text("Map options", "地图选项")


class MapPanel:
    def __init__(self, app: App, places: Sequence[Place]) -> None:
        self.app = app
        self.camera = Camera(places)
        self.settings = MapSettings(app)
        if is_in_park(places[0][0], places[0][1]):
            # No online map shows an invented park.
            sheets, self._backgrounds = [park_sheet()], ["park", "grid"]
        else:
            sheets = _sheets_near(app.content["maps"], places)
            self._backgrounds = ["own", "tiles", "grid"] if sheets else ["tiles", "grid"]
        self._pictures = [
            geo_picture(sheet["file"], sheet["corners"], f"sheet-{count}")
            for count, sheet in enumerate(sheets)
        ]

    def view(
        self, shapes: Sequence[Node | None], top: float, bottom: float, **gestures: Handler
    ) -> Node:
        stage, background = self.app.stage, self.settings.background_among(self._backgrounds)
        own = background in ("own", "park")
        tiles = self.settings.tiles() if background == "tiles" else None
        area = (-stage.margin, top, stage.full_width, bottom - top)
        layers = [group(self._pictures if own else [], key="pictures"), group(shapes, key="shapes")]
        node = geo_map(layers, self.camera, area, tiles, calm=self.app.settings.calm)
        return with_gestures(node, **gestures)

    def overhang(self) -> float:
        """How far past each side of the stage the map's controls stand."""
        return min(self.app.stage.margin, 240)

    def buttons(self, top: float, more: Sequence[Node | None] = ()) -> Node:
        """Round buttons down the map's right edge: options, zoom, and from the fourth on `more`."""
        column: list[Node | None] = [
            self.button("map-options", "layers", _OPTIONS, 0, self._open_options),
            self.button("zoom-in", "plus", _ZOOM_IN, 1, lambda: self.camera.zoom(1), ["+", "="]),
            self.button("zoom-out", "minus", _ZOOM_OUT, 2, lambda: self.camera.zoom(-1), ["-"]),
        ]
        x = WIDTH + self.overhang() - 30
        return group(column + list(more), key="map-buttons", x=x, y=top + 32)

    def button(
        self,
        key: str,
        face: str | Node,
        label: Words,
        place: int,
        tap: Handler,
        keys: Sequence[str] = (),
        on: bool | None = None,
    ) -> Node:
        theme = self.app.ui.theme
        fill, ink = (theme.ink, theme.panel) if on else (theme.panel, theme.ink)
        disc = circle(21, fill=fill, shadow=("#14281e55", 5, 1), hit=(46, 46))
        drawn = icon(face, ink, size=20) if isinstance(face, str) else face
        return self.app.ui.tappable(key, label, 0, 48 * place, tap, [disc, drawn], keys, checked=on)

    def _open_options(self) -> None:
        self.app.open_dialog(MapDialog(self.app, self.settings, self._backgrounds))


def _sheets_near(maps: list[Json], places: Sequence[Place]) -> list[Json]:
    """The sheets of the first map that reaches any of the places."""
    for sheets in maps:
        if any(reaches(sheet["corners"], place) for sheet in sheets for place in places[:40]):
            return list(sheets)
    return []
