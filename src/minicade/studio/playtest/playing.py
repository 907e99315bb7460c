"""The part that workers run. They get a game's name or folder, and load it themselves."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from typing import Any

from minicade.core.rng import Rng
from minicade.core.rules import Json, Rules
from minicade.core.run import Run
from minicade.core.text import Text
from minicade.studio.blame import blaming
from minicade.studio.playtest.general_players import GENERAL_PLAYERS
from minicade.studio.playtest.plan import Plan, Strategy
from minicade.studio.playtest.tally import Tally
from minicade.studio.registry import GameSource, load_game, tools_of
from minicade.support.folders import python_files
from minicade.support.problems import refuse

_NOT_A_PLAN = Text(
    "PLAYTEST must be a minicade.studio.playtest.plan.Plan",
    "PLAYTEST 必须是 minicade.studio.playtest.plan.Plan",
)
_OTHER_EDITION = Text(
    "a worker has other source in this folder; it changed during the playtest, or is another copy",
    "某个工作进程看到的源码与这里不同：源码在试玩期间被修改了，或者那是另一份副本",
)


@dataclass(frozen=True)
class Batch:
    """Some runs of one player on one level."""

    game: str
    edition: str  # of the game's source, so that no worker or resumed sweep uses another
    level_id: str
    deals: Sequence[Json]
    player: str
    seed: int
    numbers: range


def plan_of(source: GameSource) -> Plan:
    plan = tools_of(source).playtest
    if not isinstance(plan, Plan):
        raise refuse(_NOT_A_PLAN, source.folder)
    return plan if plan.players else replace(plan, players=GENERAL_PLAYERS)


def edition_of(source: GameSource) -> str:
    """A digest of a user's Python. The runner already watches Minicade's own."""
    if source.package.startswith("minicade.games."):
        return ""
    digest = hashlib.sha256()
    for file in python_files(source.folder):
        with suppress(OSError):
            digest.update(file.read_bytes())
    return digest.hexdigest()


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
    source, plan = _loaded(batch.game, batch.edition)
    tally = Tally()
    with blaming(source.folder):
        for number in batch.numbers:
            run = play_run(batch, number)
            tally.record(number, run.outcome == "won", plan.ending(run), len(run.log))
    return tally


def play_run(batch: Batch, number: int) -> Run[Any]:
    """Its luck comes from the seed, the level, the player and the number alone."""
    source, plan = _loaded(batch.game, batch.edition)
    strategy = next(player.play for player in plan.players if player.name == batch.player)
    assert strategy is not None
    rng = Rng.seeded("playtest", batch.seed, batch.level_id, batch.player, number)
    level = batch.deals[number % len(batch.deals)]
    return play_game(source.game.rules, level, strategy, rng, plan.most_moves)


@lru_cache(maxsize=1)
def _loaded(game: str, edition: str) -> tuple[GameSource, Plan]:
    source = load_game(game)
    if edition_of(source) != edition:
        raise refuse(_OTHER_EDITION, source.folder)
    return source, plan_of(source)
