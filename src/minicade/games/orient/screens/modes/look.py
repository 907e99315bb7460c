"""The contract of a mode's presentation."""

from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from minicade.core.scene import Node
from minicade.core.text import Text, Words

from ...rules.course import Thing
from ...rules.plugin import Plugin
from ..wording import clock_text

Rule = TypeVar("Rule", bound=Plugin)

TIME = Text("Time", "用时")
TIME_LEFT = Text("Time left", "剩余时间")
SCORE = Text("Score", "得分")
TO_FINISH = Text("Now run to the finish", "现在跑向终点")
TO_EXIT = Text("Now run to the exit", "现在跑向出口")


@dataclass(frozen=True)
class Mark:
    """How an object is drawn."""

    state: Literal["open", "due", "done", "gone"] = "open"
    label: str = ""
    symbol: str = ""  # a name in `symbols.SYMBOLS`, if not the object's kind


@dataclass(frozen=True)
class Gauge:
    """One HUD item."""

    label: Words
    value: Words
    alarm: bool = False


@dataclass(frozen=True)
class Hint:
    """What to do next, and where."""

    words: Words
    target: Thing | None = None


class Look(Generic[Rule]):
    """Reads a plugin's state, and changes nothing."""

    ranks_by_time = False

    def caution(self, plugin: Rule) -> Words | None:
        """A rule that the runner must know before the start."""
        return None

    def marks(self, plugin: Rule) -> dict[str, Mark]:
        """By object id. An object with no mark is drawn open."""
        return {}

    def result_marks(self, plugin: Rule) -> dict[str, Mark]:
        """After the run, what was taken shows with a tick."""
        marks = self.marks(plugin).items()
        return {code: Mark("done") if mark.state == "gone" else mark for code, mark in marks}

    def draws_runner(self, plugin: Rule) -> bool:
        """Whether `shapes` shows the runner, in place of the usual dot."""
        return False

    def shapes(self, plugin: Rule) -> list[Node]:
        """Map shapes beyond the objects, each with a key."""
        return []

    def gauges(self, plugin: Rule, clock: float) -> list[Gauge]:
        """Up to four. The first is drawn largest."""
        raise NotImplementedError

    def hint(self, plugin: Rule) -> Hint:
        raise NotImplementedError


def countdown(limit: float, clock: float) -> Gauge:
    if clock <= limit:
        return Gauge(TIME_LEFT, clock_text(limit - clock), limit - clock <= 30)
    return Gauge(Text("Late", "已超时"), "+" + clock_text(clock - limit), True)
