"""The device's own position and heading."""

from minicade.core.app import App
from minicade.core.checks import is_number
from minicade.core.rules import Json

from ...rules.plane import rounded, rounded_degrees
from .sensor import Listener, Sensor

_CLOCK_SLACK_S = 1


class Gps(Sensor):
    """The device's own, through the host's "location" feature.

    Its clock never pauses, and never goes back, whatever the device's clock is set to.
    """

    name = "gps"

    def __init__(self, app: App, not_before: float = 0, set_back: float = 0) -> None:
        super().__init__(app)
        self.set_back = set_back  # seconds by which the device's clock has gone back
        self._latest = not_before
        self._zeros: dict[str, float] = {}  # when each steady clock read zero
        self.heard: float | None = None  # when the last fix came, usable or not
        self.is_on = False

    def start(self, listener: Listener) -> None:
        super().start(listener)
        self.trouble, self.is_on = None, True
        self.app.device.request("watch_location", {}, None, self._fail, self._update)

    def stop(self) -> None:
        self.is_on = False
        self.app.device.request("stop_location", {})

    def now(self) -> float:
        return self._keep_up_with("play", self.app.clock)

    def _keep_up_with(self, clock: str, ms: float) -> float:
        """The device's time, moved on if it has fallen behind a clock that nobody can set."""
        now = self.app.now / 1000 + self.set_back
        least = max(self._latest, self._zeros.get(clock, -1e12) + ms / 1000)
        if now < least - _CLOCK_SLACK_S:
            self.set_back, now = self.set_back + least - now, least
        self._latest = max(self._latest, now)
        self._zeros[clock] = now - ms / 1000
        return rounded(self._latest)

    def _fail(self, reason: Json) -> None:
        self.trouble = reason if reason in ("denied", "insecure") else "unsupported"

    def _update(self, reading: Json) -> None:
        if not self.is_on:
            return
        if "uptime" in reading:
            # Unlike the play clock, this one also runs while the page is hidden.
            self._keep_up_with("uptime", reading["uptime"])
        if "heading" in reading:
            self.heading = reading["heading"]
        elif is_number(reading.get("lat"), -90, 90) and is_number(reading.get("lon"), -180, 180):
            self.trouble, self.heard = None, self.now()
            place = [rounded_degrees(reading["lat"]), rounded_degrees(reading["lon"])]
            self.listener(["fix", self.now()] + place + [rounded(min(reading["accuracy"], 1e6))])
        else:
            self.trouble = "unavailable"
