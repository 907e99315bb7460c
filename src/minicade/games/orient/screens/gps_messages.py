"""Explain why there is no usable position."""

from minicade.core.text import Text

from ..rules.telemetry import LONGEST_GAP_S, WORST_ACCURACY_M, Telemetry
from .sensors import Gps, Sensor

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


def blocked(trouble: str | None) -> Text | None:
    """Trouble that waiting will not mend."""
    return _BLOCKED.get(trouble or "")


def warning(sensor: Sensor, telemetry: Telemetry) -> Text | None:
    """During a run. Once a good fix has come, permission is known not to be the trouble."""
    if not isinstance(sensor, Gps):
        return None
    if blocked(sensor.trouble):
        return _NO_POSITION
    heard = sensor.heard or telemetry.time
    if sensor.trouble or (heard is not None and sensor.now() - heard > LONGEST_GAP_S):
        return NO_SIGNAL if telemetry.time is None else _LOST
    if telemetry.time is None:
        return vague(telemetry.accuracy) or SEARCHING
    return vague(telemetry.accuracy) and _WEAK.format(metres=int(telemetry.accuracy + 0.5))


def vague(accuracy: float) -> Text | None:
    if accuracy <= WORST_ACCURACY_M:
        return None
    return _VAGUE.format(metres=int(accuracy + 0.5), limit=WORST_ACCURACY_M)
