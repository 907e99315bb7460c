"""What a team says about the game that it publishes."""

from dataclasses import dataclass
from pathlib import Path

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.support.problems import Problem

FILE_NAME = "minicade.toml"
FORMAT = 1
ICON_FILE = "project/icon.png"  # the icon's name in the main package


@dataclass(frozen=True)
class Project:
    """The keys of a `minicade.toml`. A game without one has a project that sets nothing."""

    file: Path | None = None
    game: str | None = None  # a built-in game's id, unless the folder is a game itself
    id: str | None = None
    old_names: tuple[str, ...] = ()
    title: Text | None = None
    icon: Path | None = None
    version: str | None = None
    content: Path | None = None  # None for the game's own
    extend: bool = False
    wechat_appid: str | None = None
    wechat_rewarded_ad: str | None = None
    wechat_interstitial_ad: str | None = None
    wechat_ranking: bool = False
    wechat_events: bool = False
    wechat_age: int | None = None
    web_url: str | None = None
    web_script: Path | None = None
    warnings: tuple[Problem, ...] = ()

    @property
    def has_videos(self) -> bool:
        """On the web it is up to the script, so any script counts."""
        return bool(self.wechat_rewarded_ad or self.web_script)

    def is_at(self, folder: Path) -> bool:
        return self.file is not None and self.file.parent.resolve() == folder.resolve()

    def to_boot(self) -> Json:
        """The boot action's `project`."""
        fields = {
            "title": self.title and [self.title.en, self.title.zh],
            "icon": self.icon and ICON_FILE,
            "version": self.version,
        }
        return {name: value for name, value in fields.items() if value}


NO_PROJECT = Project()
