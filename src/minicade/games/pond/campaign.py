"""The levels, the daily ponds and the sandbox, as the kit sees them."""

from typing import Any, Literal

from minicade.core.dates import day_number
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.text import Text, Words, words_from
from minicade.kit.campaign import Campaign
from minicade.kit.level import Level
from minicade.kit.sharing import id_of

from .rules.level import LEVEL_VERSION
from .sharing import pond_payload

SANDBOX_ID = "sandbox"
SANDBOX = Text("Sandbox", "沙盒")
_UNNAMED = {"daily": Text("Daily pond", "每日池塘"), "shared": Text("A shared pond", "分享的池塘")}


def level_for(
    data: Json, level_id: str, kind: Literal["level", "daily", "shared"] = "level"
) -> Level:
    """Its par is the number of acts in its recorded win."""
    par = len(data.get("solution", [])) or None
    return Level(level_id, data, kind, par, chapter=words_from(data.get("chapter")))


def sandbox(seed: int, unlimited: bool = False) -> Level:
    return Level(SANDBOX_ID, {"version": LEVEL_VERSION, "seed": seed, "unlimited": unlimited})


def name_of(level: Level) -> Words:
    return words_from(level.data.get("name")) or _UNNAMED.get(level.kind, SANDBOX)


class PondCampaign(Campaign):
    def read_levels(self) -> list[Level]:
        return [level_for(data, data["id"]) for data in self.app.content["levels"]]

    def daily(self, date: str) -> Level:
        pool = self.app.content["daily"]
        return level_for(pool[day_number(date) % len(pool)], date, "daily")

    def title(self, level: Level) -> Words:
        return name_of(level)

    def open_levels(self, stars: list[int]) -> list[bool]:
        """A player who is stuck on one lesson can go on to the next."""
        return [True] * len(stars)

    def stars(self, level: Level) -> int:
        """A win from before there were stars counts as one."""
        return super().stars(level) or int(self.app.saves.get("won." + level.id, False))

    def record_win(self, level: Level, stars: int) -> None:
        if level.id != SANDBOX_ID:
            super().record_win(level, stars)
        if self.number(level):
            self.app.saves.put("won." + level.id, True)

    def share_payload(self, level: Level, data: Json) -> Json:
        assert self.app.run is not None
        return pond_payload(level, data, self.app.run.state)

    def level_of(self, run: Run[Any]) -> Level:
        notes, data = run.notes, run.level
        if "kind" not in notes:  # it was saved before the game used the kit
            notes["kind"] = "shared" if notes["shared"] else "level"
            notes["id"] = id_of(data) if notes["shared"] else data.get("id", SANDBOX_ID)
            notes["hints"] = int(notes["guided"] and not data.get("guided"))
        return super().level_of(run)
