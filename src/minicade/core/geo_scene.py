"""A real map as a scene node, for games whose `features` include "map". Web only.

A place is a latitude and a longitude in WGS 84. Shapes go among the map's children, in groups
if you like: pictures lie lowest, then lines and areas in order, then marks.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypeAlias, TypedDict, Unpack

from minicade.core.scene import Handler, Node
from minicade.core.text import Words

Place: TypeAlias = Sequence[float]


class Stroke(TypedDict, total=False):
    key: str
    fill: str
    stroke: str
    line_width: float  # CSS pixels
    dash: list[float]
    alpha: float


class MarkProps(TypedDict, total=False):
    key: str
    text: Words
    ink: str  # of the text
    text_at: tuple[float, float]
    heading: float  # turns with the ground; without it the mark stays upright
    effect: Literal["pulse", "ripple"]
    above: bool  # lies over other marks, and does not shrink as the map zooms out


class Camera:
    """What the map shows. Between changes to this, the player pans and zooms freely."""

    def __init__(self, places: Sequence[Place]) -> None:
        self.centre: Place | None = None  # kept in the middle
        self.bearing: float = 0  # the direction that is up; a turned map cannot be dragged
        self._places = places
        self._fits = 0
        self._zoom_steps = 0

    def fit(self, places: Sequence[Place]) -> None:
        self._places = places
        self._fits += 1

    def zoom(self, steps: int) -> None:
        self._zoom_steps += steps

    def props(self) -> dict[str, Any]:
        aim = {"centre": self.centre, "bearing": self.bearing, "zoom_steps": self._zoom_steps}
        return aim | {"fit": self._places, "fit_token": self._fits}


def geo_map(
    shapes: Iterable[Node | None],
    camera: Camera,
    area: tuple[float, float, float, float],
    tiles: dict[str, Any] | None = None,
    ground: str = "#f4f2e8",
    calm: bool = False,
) -> Node:
    """A map in an area of the stage: left, top, width and height.

    `tiles` is `{"url", "credit", "link", "gcj02", "needs_site"}`; without it the map is a plain
    grid and uses no network. A page opened from a file shows the words of `needs_site` in place
    of the tiles. `calm` is for reduced motion.

    See `with_gestures` for `point(lat, lon)` and `pan()`.
    """
    left, top, w, h = area
    props = {"key": "map", "x": left + w / 2, "y": top + h / 2, "w": w, "h": h}
    look = {"tiles": tiles, "ground": ground, "reducedMotion": calm}
    present = [shape for shape in shapes if shape is not None]
    return Node("map", camera.props() | props | look, present)


def with_gestures(node: Node, **handlers: Handler) -> Node:
    """Let a map hear `point(lat, lon)` and `pan()`, or a mark `pick()` and `move(lat, lon)`."""
    node.props["events"] = sorted(handlers)
    node.handlers = handlers
    return node


def geo_line(places: Sequence[Place], inset: float = 0, **style: Unpack[Stroke]) -> Node:
    """A line. One with two places can stop `inset` pixels short of each."""
    return _shape("geo_line", style, {"places": places, "inset": inset})


def geo_area(places: Sequence[Place], **style: Unpack[Stroke]) -> Node:
    """A polygon on the map."""
    return _shape("geo_area", style, {"places": places})


def geo_circle(centre: Place, metres: float, **style: Unpack[Stroke]) -> Node:
    """A circle on the map, whose radius is in metres on the ground."""
    return _shape("geo_circle", style, {"places": [centre], "metres": metres})


def geo_mark(at: Place, parts: Sequence[Node], **props: Unpack[MarkProps]) -> Node:
    """A symbol from `scene.path` nodes with plain colours, in CSS pixels at street zoom."""
    drawing = [part.props for part in parts]
    return _shape("geo_mark", props, {"at": at, "parts": drawing, "silent": True})


def geo_picture(file: str, corners: Sequence[Place], key: str) -> Node:
    """A package's picture, pinned by its corners, clockwise from the top left."""
    return Node("geo_picture", {"key": key, "file": file, "corners": corners})


def _shape(kind: str, given: Any, own: dict[str, Any]) -> Node:
    return Node(kind, given | own)
