"""The map during a run: the course, the trail, the runner and the camera."""

from minicade.core.app import App
from minicade.core.geo_scene import geo_mark
from minicade.core.rules import Move
from minicade.core.scene import Node, group, path
from minicade.core.text import Text

from ...rules.course import Thing
from ...rules.geometry import bearing, distance
from ...rules.race import Race
from ..map import symbols
from ..map.course_layer import CourseLayer, extent, place_of, runner_shapes
from ..map.panel import MapPanel
from ..map.route import Track
from ..map.settings import HEADING_UP
from ..map.symbols import LOCATE
from ..modes.look import Mark
from ..modes.mode import Mode
from .sensors import Sensor, Simulated

_FOLLOW = Text("Follow me", "跟随我")
_NEEDLE = [path("M0-13 5 0H-5Z", fill="#e8463a"), path("M0 13 5 0H-5Z", fill="#9aa59d")]
_MOVES_RECALLED = 1500


class RunMap:
    def __init__(self, app: App, race: Race, mode: Mode, sensor: Sensor, log: list[Move]) -> None:
        self.panel = MapPanel(app, extent(race.course), race.course.locked)
        self._race, self._look, self._sensor = race, mode.look, sensor
        self._layer = CourseLayer(race.course)
        self.track = Track(race.course.plane)
        # At a desk the whole course is in view, and a still map is easier to tap.
        self._following = sensor.name == "gps"
        self._ripple: Node | None = None
        self._ripples = 0
        for move in log[-_MOVES_RECALLED:]:
            self.track.add(move)

    def ripple(self, thing: Thing) -> None:
        self._ripples += 1
        key = f"ripple-{self._ripples}"
        self._ripple = geo_mark(place_of(thing), symbols.RIPPLE, key=key, effect="ripple")

    def shows_runner(self) -> bool:
        return self._race.telemetry.time is not None and self.panel.settings.shows_position()

    def way_to(self, target: Thing | None) -> tuple[float, float] | None:
        """The angle on the screen and the metres to an object, unless that is a secret."""
        if target is None or not self.shows_runner() or self._race.around.is_hidden(target):
            return None
        at = self._race.telemetry.at
        return bearing(at, target.at) - self.panel.camera.bearing, distance(at, target.at)

    def view(self, width: float, height: float, target: Thing | None) -> Node:
        race, look, panel = self._race, self._look, self.panel
        here = race.course.plane.degrees(race.telemetry.at[0], race.telemetry.at[1])
        shown, heading = self.shows_runner(), self._sensor.heading
        heading = self.track.heading() if heading is None else heading
        turning, is_runner = bool(panel.settings.get("headingUp")), look.draws_runner(race.plugin)
        runner = runner_shapes(here, race.telemetry.accuracy, heading)
        following = shown and (self._following or turning)
        panel.camera.centre = here if following else None
        panel.camera.bearing = (heading or 0) if turning else 0
        marks = look.marks(race.plugin)
        if target is not None:
            mark = marks.get(target.id, Mark())
            marks[target.id] = Mark("due", mark.label, mark.symbol)
        gives_away = is_runner and race.course.locked
        shapes = [
            self.track.trail() if shown else None,
            self._layer.shapes(marks, race.around),
            None if gives_away else group(look.shapes(race.plugin), key="mode"),
            self._ripple,
            self._waypoint(),
            group(runner[:1] if is_runner else runner, key="runner") if shown else None,
        ]
        needle = group(_NEEDLE, rotate=-panel.camera.bearing)
        compass = panel.button("compass", needle, HEADING_UP, self._toggle_turning, ["n"], turning)
        follow = panel.button("follow", LOCATE, _FOLLOW, self._toggle_following, ["f"], following)
        more = [compass, follow if shown else None]
        return panel.view(shapes, width, height, more, point=self._point, pan=self._stop_following)

    def _waypoint(self) -> Node | None:
        sensor = self._sensor
        if not isinstance(sensor, Simulated) or sensor.waypoint is None:
            return None
        place = sensor.plane.degrees(sensor.waypoint[0], sensor.waypoint[1])
        return geo_mark(place, symbols.WAYPOINT, key="waypoint")

    def _point(self, lat: float, lon: float) -> None:
        if isinstance(self._sensor, Simulated):
            self._sensor.run_to(lat, lon)

    def _stop_following(self) -> None:
        self._following = False

    def _toggle_following(self) -> None:
        self._following = self.panel.camera.centre is None
        if not self._following:
            self.panel.settings.choose("headingUp", False)

    def _toggle_turning(self) -> None:
        self.panel.settings.toggle("headingUp")
