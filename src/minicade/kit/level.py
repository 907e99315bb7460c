"""A level as the kit handles it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from minicade.core.checks import is_whole
from minicade.core.rules import Json, Move
from minicade.core.text import Text, Words, words_from

Kind: TypeAlias = Literal["level", "daily", "shared", "draft"]

_CHAPTER = Text("Chapter {number}", "第 {number} 章")


@dataclass
class Level:
    """Progress is kept under `id`, so levels can be added, renamed and reordered."""

    id: str  # for a daily, its date
    data: Json = None  # what the rules start from; see `Campaign.start_data`
    kind: Kind = "level"
    par: int | None = None
    solution: list[Move] | None = None
    title: Words = ""
    chapter: Words = ""
    lesson: Words = ""  # shown under the board until the level is won
    extra: Json = None  # the game's own

    @property
    def slot(self) -> str:
        """Where its game in progress is kept."""
        return self.kind + "." + self.id


def level_from(entry: Json) -> Level:
    """The level that an entry of `app.content["levels"]` describes."""
    chapter = entry.get("chapter")
    return Level(
        str(entry["id"]),
        entry.get("level"),
        par=entry.get("par"),
        solution=entry.get("solution"),
        title=words_from(entry.get("title")),
        chapter=_CHAPTER.format(number=chapter) if is_whole(chapter) else words_from(chapter),
        lesson=words_from(entry.get("lesson")),
        extra=entry,
    )
