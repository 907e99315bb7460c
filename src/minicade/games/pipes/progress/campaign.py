"""One series of levels in one mode: the chapters, or the Classic run that has none."""

from typing import Any

from minicade.core.app import App
from minicade.core.checks import BadLevel
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.share import BadShare
from minicade.core.text import Text, Words, words_from
from minicade.kit.campaign import Campaign
from minicade.kit.level import Level
from minicade.kit.sharing import id_of

from ..rules.level_file import read_level
from ..rules.timing import MODES
from . import records

CLASSIC = Text("Classic run", "经典闯关")
CANNOT_PLAY = Text("This level cannot be played: {cause}.", "这个关卡不能玩：{cause}。")
_CLASSIC_LEVEL = Text("Classic {number}", "经典第 {number} 关")


class ModeLevel(Level):
    """Each mode keeps its own game in progress."""

    @property
    def slot(self) -> str:
        return f"{self.kind}.{self.id}.{self.data['mode']}"


def level_in_mode(level_id: str, data: Json, kind: Any, mode: str) -> Level:
    title, chapter, lesson = [words_from(data.get(name)) for name in ("name", "chapter", "lesson")]
    return ModeLevel(level_id, data | {"mode": mode}, kind, None, None, title, chapter, lesson)


def chosen_mode(app: App) -> str:
    return str(app.saves.get("mode", "easy"))


class PipesCampaign(Campaign):
    def __init__(self, app: App, in_chapters: bool = True, mode: str = "") -> None:
        kinds = {"chapter" in entry for entry in app.content["levels"]}
        self.has_two_series = len(kinds) == 2
        self.in_chapters = in_chapters if self.has_two_series else True in kinds
        self.is_classic = self.has_two_series and not in_chapters
        self.mode = mode or chosen_mode(app)
        super().__init__(app)
        suffix = f"chapters.{self.mode}" if self.in_chapters else self.mode
        self.running = records.RunningScore(app.saves, suffix, [level.id for level in self.levels])

    def read_levels(self) -> list[Level]:
        return [
            level_in_mode(entry["id"], entry, "level", self.mode)
            for entry in self.app.content["levels"]
            if ("chapter" in entry) == self.in_chapters
        ]

    def find(self, level_id: str) -> Level | None:
        """It may be of the other series."""
        found = [entry for entry in self.app.content["levels"] if entry["id"] == level_id]
        other = level_in_mode(level_id, found[0], "level", self.mode) if found else None
        return super().find(level_id) or other

    def title(self, level: Level) -> Words:
        if level.kind == "level" and self.is_classic:
            return _CLASSIC_LEVEL.format(number=self.number(level) or level.id)
        return super().title(level)

    def stars(self, level: Level) -> int:
        if level.kind == "daily":
            return super().stars(level)
        return records.best_stars(self.app.saves, level.data)

    def record_win(self, level: Level, stars: int) -> None:
        """A level's stars follow from its records. A daily's are also kept for the calendar."""
        if level.kind == "daily":
            super().record_win(level, stars)

    def open_levels(self, stars: list[int]) -> list[bool]:
        """Those up to the one after the furthest clear in any mode."""
        saves, furthest = self.app.saves, len(self.levels) - 1
        while furthest >= 0 and not self.app.unlock_all:
            if any(records.best(saves, self.levels[furthest].data, mode) for mode in MODES):
                break
            furthest -= 1
        return [place <= furthest + 1 for place in range(len(self.levels))]

    def next_level(self, after: Level | None = None) -> Level | None:
        if after is not None:
            following = self.number(after)
            return self.levels[following] if 0 < following < len(self.levels) else None
        waiting = self.running.waiting_at()
        return self.find(waiting) if waiting else super().next_level()

    def has_daily(self) -> bool:
        return True

    def daily(self, date: str) -> Level:
        """It has no board until `PipesRoutes.prepare` has made one."""
        return Level(date, kind="daily")

    def level_of(self, run: Run[Any]) -> Level:
        if "id" not in run.notes:
            self._take_up_first_release(run)
        kind, level_id, data = run.notes["kind"], run.notes["id"], run.level
        if kind == "daily":
            return Level(level_id, data, kind)
        listed = self.find(level_id) if kind == "level" else None
        if listed and data["mode"] == self.mode:
            return listed
        return level_in_mode(level_id, listed.data if listed else data, kind, data["mode"])

    def _take_up_first_release(self, run: Run[Any]) -> None:
        """Its notes held the running score, and named a kind of screen."""
        notes, data = run.notes, run.level
        if notes["kind"] == "campaign":
            level = Level(data["id"])
            series = PipesCampaign(self.app, "chapter" in data, data["mode"])
            series.running.wait_at(level.id, notes["score"])
        elif notes["kind"] == "trial":
            level = Level("", kind="draft")
        else:
            date = notes["date"]
            level = self.daily(date) if date else self.shared_level(data)
        run.notes = self.notes(level)
        run.touch()

    def share_payload(self, level: Level, data: Json) -> Json:
        return read_level(data)

    def shared_level(self, payload: Json) -> Level:
        """It has no solution until `PipesRoutes.prepare` has found one."""
        try:
            data = read_level(payload)
        except BadLevel as error:
            raise BadShare(CANNOT_PLAY.format(cause=error.reason)) from None
        return Level(id_of(data), data, "shared", title=words_from(data.get("name")))
