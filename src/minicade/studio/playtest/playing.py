"""The part that workers run. They get a game's name or folder, and load it themselves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from typing import Any

from minicade.core.rng import Rng
from minicade.core.rules import Json, Rules
from minicade.core.run import Run
from minicade.core.text import Text
from minicade.studio.blame import blaming
from minicade.studio.game_reference import GameReference, load_reference
from minicade.studio.playtest.general_players import GENERAL_PLAYERS
from minicade.studio.playtest.plan import Plan, Strategy
from minicade.studio.playtest.tally import Tally
from minicade.studio.registry import GameSource, tools_of
from minicade.support.problems import refuse

_NOT_A_PLAN = Text(
    "PLAYTEST must be a minicade.studio.playtest.plan.Plan",
    "PLAYTEST 必须是 minicade.studio.playtest.plan.Plan",
)


@dataclass(frozen=True)
class Batch:
    """Some runs of one player on one level."""

    game: GameReference
    level_id: str
    deals: Sequence[Json]
    player: str
    seed: int
    numbers: range
    most_moves: int


def plan_of(source: GameSource) -> Plan:
    plan = tools_of(source).playtest
    if not isinstance(plan, Plan):
        raise refuse(_NOT_A_PLAN, source.folder)
    return plan if plan.players else replace(plan, players=GENERAL_PLAYERS)


def play_game(
    rules: Rules[Any], level: Json, strategy: Strategy, rng: Rng, most_moves: int = Plan.most_moves
) -> Run[Any]:
    """One game through the real rules, until it ends or the player stops."""
    run = Run(rules, level, None, rules.start(level))
    if run.outcome == "playing":
        for move in islice(strategy(run, rng), most_moves):
            run.play(move)
            if run.outcome != "playing":
                break
    return run


def play_batch(batch: Batch) -> Tally:
    source, plan = _loaded(batch.game)
    tally = Tally()
    with blaming(source.folder):
        for number in batch.numbers:
            run = play_run(batch, number)
            tally.record(number, run.outcome == "won", plan.ending(run), len(run.log))
    return tally


def play_run(batch: Batch, number: int) -> Run[Any]:
    """Its luck comes from the seed, the level, the player and the number alone."""
    source, plan = _loaded(batch.game)
    strategy = next(player.play for player in plan.players if player.name == batch.player)
    assert strategy is not None
    rng = Rng.seeded("playtest", batch.seed, batch.level_id, batch.player, number)
    level = batch.deals[number % len(batch.deals)]
    return play_game(source.game.rules, level, strategy, rng, batch.most_moves)


@lru_cache(maxsize=1)
def _loaded(game: GameReference) -> tuple[GameSource, Plan]:
    source = load_reference(game)
    return source, plan_of(source)
