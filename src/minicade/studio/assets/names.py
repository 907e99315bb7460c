"""The names of the pictures, sounds and music that a game has, and what to say of one it lacks."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import Literal, TypeAlias

from minicade.core.game import Game
from minicade.core.text import Text, join
from minicade.studio.assets.folder import AUDIO, PICTURES
from minicade.studio.content import Content, Package
from minicade.support.spelling import likely_word

Kind: TypeAlias = Literal["picture", "sound", "music"]

_PACKAGED_SOUND = re.compile(r"sounds/(.+)\.mp3")
_MISSING = {
    "picture": Text(
        "there is no picture “{name}” in assets/ or a loaded package",
        "assets/ 和已加载的包里都没有图片“{name}”",
    ),
    "sound": Text(
        "there is no sound “{name}” in assets/, Game.sounds or a loaded package",
        "assets/、Game.sounds 和已加载的包里都没有声音“{name}”",
    ),
    "music": Text(
        "there is no music “{name}” in assets/ or Game.music",
        "assets/ 和 Game.music 里都没有音乐“{name}”",
    ),
}
_LIKELY = Text("; did you mean “{name}”?", "；是不是想写“{name}”？")


class Names:
    """A package's pictures count once it is added. Its sounds are silent until then."""

    def __init__(self, game: Game, content: Content) -> None:
        index = content.assets
        files = [file for each in (content.main, *content.packages.values()) for file in each.files]
        packaged = [found[1] for found in map(_PACKAGED_SOUND.fullmatch, files) if found]
        self._theme: str = index["theme"]
        # A game with no music may have an attribute of its own called `music`.
        self.uses_music = bool(index["sounds"] or index["tunes"] or self._theme in packaged)
        self._known: dict[Kind, set[str]] = {
            "picture": set(index["pictures"]),
            "sound": {*index["sounds"], *packaged, *game.sounds},
            "music": {*index["sounds"], *packaged, *index["tunes"]},
        }
        self.add_pictures(content.main)

    def add_pictures(self, package: Package) -> None:
        self._known["picture"] |= {file for file in package.files if not file.endswith(".mp3")}

    def music_for(self, asked: object) -> str | None:
        """What plays on a screen with this `music`."""
        if asked == "":
            return self._theme if self._theme in self._known["music"] else None
        return asked if isinstance(asked, str) and self.uses_music else None

    def lacks(self, kind: Kind, name: str) -> bool:
        # Every button asks for "tap", and "" is the game's theme. A game needs neither.
        optional = (kind, name) in (("sound", "tap"), ("music", ""))
        return not optional and name not in self._known[kind]

    def explain(self, kind: Kind, name: str) -> Text:
        return with_likely_name(_MISSING[kind].format(name=name), name, self._known[kind])


def with_likely_name(message: Text, written: str, names: Iterable[str]) -> Text:
    known, path = sorted(names), PurePosixPath(written)
    bare = path.stem if path.suffix.lower() in PICTURES + AUDIO else path.name
    likely = likely_word(written, known) or likely_word(bare, known) or _one_off(bare, known)
    return join("", [message, _LIKELY.format(name=likely)]) if likely else message


def _one_off(written: str, names: list[str]) -> str | None:
    """In a name as short as `cat`, one wrong letter is too large a share for `likely_word`."""
    alike = (name for name in names if len(name) == len(written) > 2)
    return next((name for name in alike if sum(map(str.__ne__, name, written)) == 1), None)
