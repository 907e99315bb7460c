"""Events to sound, vibration and animation."""

from dataclasses import dataclass

from minicade.core.effects import Tone
from minicade.core.text import Text

from ...rules.plugin import RunEvent


@dataclass(frozen=True)
class Cue:
    """The answer to one event. `words` may use `{value}` and `{id}`."""

    words: Text | None = None
    sound: str | None = None
    buzz: int = 0  # milliseconds; long enough to feel through a pocket at a run
    ripple: bool = False  # on the map, at the event's object
    sparks: tuple[str, ...] = ()
    alarm: bool = False


def _notes(*pitches: float, ms: int = 110, gap: int = 90) -> list[Tone]:
    return [Tone("triangle", hz, ms, delay=at * gap, volume=0.35) for at, hz in enumerate(pitches)]


SOUNDS = {
    "tap": [Tone("sine", 520, 45, volume=0.12)],
    "start": [Tone("square", 880, 420, volume=0.14)],
    # The double beep of an electronic punch.
    "punch": [Tone("square", 2093, 90, delay=delay, volume=0.14) for delay in (0, 130)],
    "other": _notes(440, ms=180),
    "coin": _notes(988, 1319, gap=70),
    "bite": [Tone("triangle", 330, 130, 700, volume=0.4)],
    "rise": _notes(659, 784, 1047, gap=70),
    "fall": _notes(523, 392),
    "fanfare": _notes(523, 659, 784, 1047, 1319, ms=260, gap=110),
    "alarm": [Tone("sawtooth", 240, 380, 110, volume=0.22)],
}

_GOLD = ("#ffc531", "#f26a1b", "#ffffff")
_FLAG = ("#f26a1b", "#ffffff", "#b0189f")
_POINTS = Text("+{value} points", "+{value} 分")

# Looked up as "name:kind" and then as "name", first among the mode's own cues.
CUES = {
    "started": Cue(Text("Go! The clock is running", "出发！开始计时"), "start", 200),
    "control_punched": Cue(_POINTS, "punch", 300, True, _FLAG),
    "item_collected": Cue(_POINTS, "coin", 90, True, _GOLD),
    "item_collected:bonus": Cue(
        Text("Bonus! +{value}", "奖励！+{value}"), "rise", 200, True, _GOLD
    ),
    "triggered": Cue(Text("Something has appeared", "有东西出现了"), "rise", 150, True),
    "zone_entered:zone": Cue(Text("Inside the zone", "已进入区域")),
    "zone_left:zone": Cue(Text("You have left the zone", "你已离开区域"), "fall", 200),
    "zone_entered:hazard": Cue(Text("Out of bounds!", "进入禁区！"), "alarm", 500, alarm=True),
    "hazard_hit": Cue(Text("Hazard! {value} points", "危险区！{value} 分")),
    "time_up": Cue(Text("Time is up", "时间到"), "alarm", 500),
}

CLASSIC_CUES = {
    "control_punched": Cue(
        Text("Control {value} punched", "第 {value} 个点已打卡"), "punch", 300, True, _FLAG
    ),
    "other_control": Cue(
        Text("Code {id} is not your next control", "{id} 号不是下一个点"), "other", 60
    ),
}
SNAKE_CUES = {
    "item_collected": Cue(
        Text("Yum! You grow", "真香！变长了"), "bite", 120, True, ("#e23d2e", "#55b948")
    ),
    "self_collision": Cue(None, "alarm", 600, alarm=True),
}
COINS_CUES = {
    "combo_started": Cue(Text("Combo ×2!", "连击 ×2！"), "rise", 60),
    "combo_broken": Cue(Text("Combo over after {value}", "连击结束，共 {value} 连"), "fall"),
    "area_cleared": Cue(
        Text("Area cleared! +{value}", "区域清空！+{value}"), "fanfare", 400, False, _GOLD
    ),
}


def cue_for(event: RunEvent, own: dict[str, Cue]) -> Cue | None:
    names = ([f"{event.name}:{event.thing.kind}"] if event.thing else []) + [event.name]
    found = [cues[name] for name in names for cues in (own, CUES) if name in cues]
    return found[0] if found else None
