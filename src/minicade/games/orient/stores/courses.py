"""The player's own courses."""

from minicade.core.checks import BadLevel
from minicade.core.rules import Json
from minicade.core.saves import Saves
from minicade.core.text import Words
from minicade.kit.drafts import Drafts

from ..rules.course_id import course_id
from ..rules.level import read_level


class OwnCourses(Drafts):
    """A course's name is part of its level, so that links and files carry it."""

    def __init__(self, saves: Saves) -> None:
        super().__init__(saves, "course")
        self.saves = saves

    def name(self, record: str) -> Words:
        return self.saves.get(record).get("name") or super().name(record)

    def rename(self, record: str, name: str) -> None:
        self.saves.put(record, self.saves.get(record) | {"name": name.strip()[:60]})

    def record_of(self, level: Json) -> str | None:
        """The record that holds this course, if one does."""
        wanted = (id_of_level(level), level.get("name"))
        for record in self.records():
            own = self.saves.get(record)
            if own.get("name") == wanted[1] and id_of_level(own) == wanted[0]:
                return record
        return None


def id_of_level(level: Json) -> str | None:
    """None for a course that is too unfinished to read."""
    try:
        return course_id(read_level(level))
    except BadLevel:
        return None
