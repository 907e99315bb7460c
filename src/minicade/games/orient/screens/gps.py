"""The device's own position and heading, and why there is no usable one."""

from minicade.core.app import App
from minicade.core.checks import is_number
from minicade.core.rules import Json
from minicade.core.text import Text

from ..rules.plane import rounded, rounded_degrees
from ..rules.telemetry import LONGEST_GAP_S, WORST_ACCURACY_M, Telemetry
from .run.sensors import Listener, Sensor

RETRY = Text("Try again", "重试")
SEARCHING = Text("Finding your position…", "正在定位…")
NO_SIGNAL = Text(
    "There is no signal yet. Go outdoors, under open sky.", "还没有信号。请走到户外开阔处。"
)
_WEAK = Text(
    "Weak GPS signal (±{metres} m). Keep going, towards open sky",
    "GPS 信号弱（±{metres} 米）。请继续，尽量走到开阔处",
)
_NO_POSITION = Text("Your position is not available", "无法获取你的位置")
_LOST = Text("No GPS signal. Your run is safe: keep going", "没有 GPS 信号。记录不会丢失，请继续")

_BLOCKED = {
    "denied": Text(
        "Location permission is denied. Allow location for this site in your browser's settings, "
        "and for the browser in your phone's settings. Your position stays on this device.",
        "定位权限被拒绝。请在浏览器设置里允许本网站使用位置，并在手机设置里允许浏览器定位。"
        "你的位置只保存在本机。",
    ),
    "insecure": Text(
        "Browsers give positions only over HTTPS or on localhost. Open an https:// address, "
        "such as the one that minicade play --lan prints.",
        "浏览器只在 HTTPS 或 localhost 下提供位置。请打开 https:// 地址，"
        "例如 minicade play --lan 给出的地址。",
    ),
    "unsupported": Text("This browser cannot give your position.", "这个浏览器无法提供位置。"),
}
_VAGUE = Text(
    "Accuracy is only ±{metres} m; {limit} m is needed. Find open sky, and allow precise location",
    "定位精度只有 ±{metres} 米，需要 {limit} 米以内。请到开阔处，并开启精确定位",
)
_CLOCK_SLACK_S = 1


def vague(accuracy: float) -> Text | None:
    if accuracy <= WORST_ACCURACY_M:
        return None
    return _VAGUE.format(metres=int(accuracy + 0.5), limit=WORST_ACCURACY_M)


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
        self.trouble = ""  # denied, insecure, unsupported or unavailable
        self.is_on = False

    def start(self, listener: Listener) -> None:
        super().start(listener)
        self.trouble, self.is_on = "", True
        self.app.device.request("watch_location", {}, None, self._fail, self._update)

    def stop(self) -> None:
        self.is_on = False
        self.app.device.request("stop_location", {})

    def now(self) -> float:
        return self._keep_up_with("play", self.app.clock)

    def blocked(self) -> Text | None:
        return _BLOCKED.get(self.trouble)

    def warning(self, telemetry: Telemetry) -> Text | None:
        """During a run. Once a good fix has come, permission is known not to be the trouble."""
        if self.blocked():
            return _NO_POSITION
        heard = self.heard or telemetry.time
        if self.trouble or (heard is not None and self.now() - heard > LONGEST_GAP_S):
            return NO_SIGNAL if telemetry.time is None else _LOST
        if telemetry.time is None:
            return vague(telemetry.accuracy) or SEARCHING
        return vague(telemetry.accuracy) and _WEAK.format(metres=int(telemetry.accuracy + 0.5))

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
            self.trouble, self.heard = "", self.now()
            place = [rounded_degrees(reading["lat"]), rounded_degrees(reading["lon"])]
            self.listener(["fix", self.now()] + place + [rounded(min(reading["accuracy"], 1e6))])
        else:
            self.trouble = "unavailable"
