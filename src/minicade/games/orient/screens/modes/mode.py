"""A mode: a rule plugin, with its presentation, its feedback and its quick start."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from minicade.core.rules import Json
from minicade.core.text import Text

from ...rules import layouts
from ...rules.layouts import Layout
from ...rules.level import new_level
from ...rules.modes.classic import Classic
from ...rules.modes.coins import Coins
from ...rules.modes.score import Score
from ...rules.modes.snake import Snake
from ...rules.race import PluginMaker
from . import feedback
from .arcade import CoinsLook, SnakeLook
from .feedback import Cue
from .look import Look
from .races import ClassicLook, ScoreLook


@dataclass(frozen=True)
class Mode:
    """A rule plugin with its presentation, cues and quick start."""

    name: str
    title: Text
    about: Text
    symbol: str  # a name in `symbols.SYMBOLS`
    plugin: PluginMaker
    look: Look[Any]
    lay_out: Callable[[Layout], None]
    kinds: tuple[str, ...]  # the objects that the editor offers
    settings: tuple[str, ...] = ()  # and the settings
    cues: dict[str, Cue] = field(default_factory=dict)

    def quick_level(self, lat: float, lon: float, size: int, seed: int) -> Json:
        """A course within `size` metres of a place."""
        layout = Layout(lat, lon, size, seed)
        self.lay_out(layout)
        return new_level("", self.name, layout.objects, layout.settings)


_ARCADE_KINDS = ("start", "collectible", "bonus", "hazard", "trigger", "zone", "exit")

MODES = [
    Mode(
        "classic",
        Text("Classic", "经典赛"),
        Text("Find the controls in order, as fast as you can.", "按顺序找到所有检查点，越快越好。"),
        "control",
        Classic,
        ClassicLook(),
        layouts.lay_out_classic,
        ("start", "control", "finish", "hazard", "trigger", "zone"),
        cues=feedback.CLASSIC_CUES,
    ),
    Mode(
        "score",
        Text("Score", "积分赛"),
        Text("Choose your own order, and be back in time.", "自选顺序多拿分，别忘了按时返回。"),
        "bonus",
        Score,
        ScoreLook(),
        layouts.lay_out_score,
        ("start", "control", "finish", "bonus", "hazard", "trigger", "zone"),
        ("timeLimitS", "penalty", "points"),
    ),
    Mode(
        "snake",
        Text("Snake", "贪吃蛇"),
        Text(
            "Your track is your body. Eat, and never cross it.",
            "轨迹就是身体：吃苹果，别撞到自己。",
        ),
        "apple",
        Snake,
        SnakeLook(),
        layouts.lay_out_snake,
        _ARCADE_KINDS,
        ("timeLimitS", "lengthM", "growM", "windowS"),
        feedback.SNAKE_CUES,
    ),
    Mode(
        "coins",
        Text("Coins", "吃金币"),
        Text("Clear the zone in time, and chain combos.", "限时清空区域，连续收集有连击。"),
        "collectible",
        Coins,
        CoinsLook(),
        layouts.lay_out_coins,
        _ARCADE_KINDS,
        ("timeLimitS", "comboS"),
        feedback.COINS_CUES,
    ),
]
