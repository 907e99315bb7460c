"""How Orienteer answers `minicade solve`: a search cannot try every GPS fix, so a runner tries."""

from minicade.core.rng import Rng
from minicade.core.rules import Json
from minicade.core.search import Answer
from minicade.studio.playtest.playing import play_game

from ..rules import OrientRules
from .players.racers import EXPERT

_DEFAULT_BUDGET = 20_000


def answer(level: Json, budget: int | None) -> Answer:
    """The simulated expert's first finish. The budget counts moves."""
    rng, budget, spent = Rng.seeded("solve"), budget or _DEFAULT_BUDGET, 0
    while spent < budget:
        run = play_game(OrientRules(), level, EXPERT, rng, budget - spent)
        spent += max(1, len(run.log))
        if run.outcome == "won":
            return Answer("solvable", run.log, False, spent)
    return Answer("unknown", positions=spent)
