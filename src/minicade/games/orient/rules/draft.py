"""Changes to a level, which keep its order, links and outlines in step."""

from minicade.core.rules import Json

from .book import copy_json
from .course import AREAS, DEFAULT_RADIUS_M, ONLY_ONE
from .geometry import ahead, between, distance
from .layouts import fresh_id
from .level import read_level
from .plane import Plane

_AREA_RADIUS_M = {"zone": 90, "hazard": 25}


class Draft:
    """A copy of a level. Change it through the methods or directly, and then call `check`."""

    def __init__(self, level: Json) -> None:
        self.level: Json = copy_json(level)
        controls = [item["id"] for item in level["objects"] if item["kind"] == "control"]
        self.level.setdefault("order", controls)
        self.level.setdefault("settings", {})

    def check(self) -> None:
        """Raises `BadLevel` if the changes have broken the level."""
        if self.level["objects"]:
            read_level(self.level)

    def find(self, code: str | None) -> Json:
        found = [item for item in self.level["objects"] if item["id"] == code]
        return found[0] if found else None

    def place(self, kind: str, lat: float, lon: float) -> str:
        """Add an object and give its id. A second start, finish or exit moves the first."""
        objects = self.level["objects"]
        same = [item["id"] for item in objects if item["kind"] == kind]
        if kind in ONLY_ONE and same:
            self.move(same[0], lat, lon)
            return str(same[0])
        code = fresh_id(kind, objects)
        objects.append({"id": code, "kind": kind, "lat": lat, "lon": lon})
        if kind in AREAS:
            objects[-1]["radius"] = _AREA_RADIUS_M[kind]
        if kind == "zone":
            self.toggle_shape(code)
        if kind == "control":
            self.level["order"].append(code)
        return code

    def move(self, code: str, lat: float, lon: float) -> None:
        item = self.find(code)
        corners = self._corners(item)
        item["lat"], item["lon"] = lat, lon
        self._set_corners(item, corners)

    def move_all(self, lat: float, lon: float) -> None:
        """Take the first object to a place, and the others along with it."""
        objects = self.level["objects"]
        if objects:
            old, new = Plane(objects[0]["lat"], objects[0]["lon"]), Plane(lat, lon)
            for item in objects:
                self.move(item["id"], *new.degrees(*old.metres(item["lat"], item["lon"])))

    def remove(self, code: str) -> None:
        level = self.level
        level["objects"] = [item for item in level["objects"] if item["id"] != code]
        level["order"] = [other for other in level["order"] if other != code]
        for item in level["objects"]:
            if code in item.get("reveals", []):
                item["reveals"] = [other for other in item["reveals"] if other != code]

    def radius_of(self, code: str) -> int:
        item = self.find(code)
        reach = [distance(corner, (0, 0)) for corner in self._corners(item)]
        default = self.level.get("radius", DEFAULT_RADIUS_M)
        return int((max(reach) if reach else item.get("radius", default)) + 0.5)

    def resize(self, code: str, steps: int) -> None:
        item, before = self.find(code), max(1, self.radius_of(code))
        after = max(5, before + steps * (5 if before + steps <= 50 else 20))
        scale = after / before
        self._set_corners(item, [(x * scale, y * scale) for x, y in self._corners(item)])
        item["radius"] = after

    def toggle_shape(self, code: str) -> None:
        """Turn an area from a circle into a polygon, or back."""
        item = self.find(code)
        item["radius"] = self.radius_of(code)
        if item.pop("outline", None) is None:
            self._set_corners(item, [ahead((0, 0), 45 + 90 * n, item["radius"]) for n in range(4)])

    def midpoints(self, code: str) -> list[tuple[float, float]]:
        """The middle of the edge before each corner."""
        item = self.find(code)
        corners, plane = self._corners(item), Plane(item["lat"], item["lon"])
        middles = [between(corners[at - 1], corners[at], 0.5) for at in range(len(corners))]
        return [plane.degrees(x, y) for x, y in middles]

    def bring_forward(self, code: str) -> None:
        """Swap a control's last visit with the one before it."""
        order = self.level["order"]
        place = max([at for at, other in enumerate(order) if other == code] + [0])
        if place > 0:
            order[place - 1], order[place] = order[place], order[place - 1]

    def toggle_reveal(self, trigger: str, code: str) -> None:
        hidden = self.find(trigger).setdefault("reveals", [])
        if code in hidden:
            hidden.remove(code)
        elif code != trigger and self.find(code)["kind"] != "start":
            hidden.append(code)

    def _corners(self, item: Json) -> list[tuple[float, float]]:
        plane = Plane(item["lat"], item["lon"])
        return [plane.metres(lat, lon) for lat, lon in item.get("outline", [])]

    def _set_corners(self, item: Json, corners: list[tuple[float, float]]) -> None:
        if corners:
            plane = Plane(item["lat"], item["lon"])
            item["outline"] = [list(plane.degrees(x, y)) for x, y in corners]
