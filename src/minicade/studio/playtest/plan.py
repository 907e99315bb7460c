"""How a game's tools say who tests it, on what, and what to look for.

Every field of a `Plan` has a default that needs only the rules.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from minicade.core.run import Run
from minicade.core.text import Text
from minicade.studio.content import Content, ContentRequest
from minicade.studio.playtest.results import Results
from minicade.studio.playtest.tally import Ending
from minicade.studio.playtest.trials import Band, Finding, Player, Strategy, Trial

__all__ = ["Band", "Finding", "Plan", "Player", "Strategy", "Trial", "patience_for"]

_LOST = Text("Lost at move {moves}", "第 {moves} 步失败")
_DEAD_END = Text("Stuck in a dead end", "走进了死局")
_UNFINISHED = Text("Stopped without a result", "没有结果就停下了")


def patience_for(par: int) -> int:
    """The moves after which a player gives up a level of this par."""
    return 3 * par + 6


def every_level(content: Content, request: ContentRequest, seed: int) -> list[Trial]:
    patience = {file.id: patience_for(file.par) for file in content.level_files if file.par}
    return [
        Trial(str(level_id), [level], most_moves=patience.get(level_id))
        for level_id, level in content.levels.items()
    ]


def plain_ending(run: Run[Any]) -> Ending:
    if run.outcome == "lost":
        return Ending(_LOST.format(moves=len(run.log)))
    is_stuck = run.outcome == "playing" and run.rules.search_dead_end(run.state)
    return Ending(_DEAD_END if is_stuck else _UNFINISHED)


def no_findings(results: Results) -> list[Finding]:
    return []


@dataclass(frozen=True)
class Plan:
    """A tools module's `PLAYTEST`: who tests the game, and on what."""

    players: Sequence[Player] = ()  # none: those for any game
    trials: Callable[[Content, ContentRequest, int], list[Trial]] = every_level
    ending: Callable[[Run[Any]], Ending] = plain_ending
    findings: Callable[[Results], list[Finding]] = no_findings
    runs: int = 100  # for each player on each level, without `--runs`
    most_moves: int = 1000  # a game that is still going then counts as not passed
    spike: float | None = 0.25  # the largest fair fall in pass rate; None if levels have no order
