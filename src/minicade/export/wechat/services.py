"""The services that a project turns on, less those that its game never calls."""

from dataclasses import dataclass

from minicade.core.ranking import Ranking
from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.export.bundler import Program
from minicade.studio.registry import GameSource
from minicade.support.problems import Problem

_UNUSED = Text(
    "wechat.{key} is set, but this game does not use that service, so it stays off",
    "设置了 wechat.{key}，但这个游戏没有用到这项服务，因此不会启用",
)


@dataclass(frozen=True)
class Services:
    rewarded_ad: str | None
    interstitial_ad: str | None
    rankings: tuple[Ranking, ...]
    events: bool
    age: int | None
    warnings: list[Problem]

    def to_json(self) -> Json:
        """The host's `WeChatServices`."""
        fields = {
            "rewardedAd": self.rewarded_ad,
            "interstitialAd": self.interstitial_ad,
            "ranking": bool(self.rankings),
            "events": self.events,
            "age": self.age,
        }
        return {name: value for name, value in fields.items() if value}


def services_of(source: GameSource, program: Program) -> Services:
    """A program holds only the modules that its game imports."""
    project = source.project
    has_levels = "minicade/core/level_events.py" in program.files
    usable = {
        "rewarded_ad": "minicade/core/videos.py" in program.files,
        "interstitial_ad": has_levels,
        "ranking": "minicade/core/friends.py" in program.files and bool(source.game.rankings),
        "events": has_levels,
    }
    wanted = {key: value for key in usable if (value := getattr(project, f"wechat_{key}"))}
    on = {key: value for key, value in wanted.items() if usable[key]}
    unused = [_UNUSED.format(key=key) for key in wanted if key not in on]
    return Services(
        on.get("rewarded_ad"),
        on.get("interstitial_ad"),
        source.game.rankings if "ranking" in on else (),
        "events" in on,
        project.wechat_age,
        [Problem(project.file, None, words, "warning") for words in unused],
    )
