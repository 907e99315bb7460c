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
from minicade.studio.playtest.videos import take_video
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
    video_rate: float | None = None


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
    _play_on(run, strategy, rng, most_moves)
    return run


def _play_on(run: Run[Any], strategy: Strategy, rng: Rng, most_moves: int) -> None:
    if run.outcome == "playing":
        for move in islice(strategy(run, rng), most_moves):
            run.play(move)
            if run.outcome != "playing":
                break


def play_batch(batch: Batch) -> Tally:
    source, plan = _loaded(batch.game)
    tally = Tally()
    with blaming(source.folder):
        for number in batch.numbers:
            run = play_run(batch, number)
            won = run.outcome == "won"
            tally.record(number, won, plan.ending(run), len(run.log))
            if batch.video_rate and not won:
                tally.videos += _play_on_with_videos(batch, number, run, batch.video_rate)
                tally.video_wins += run.outcome == "won"
    return tally


def _play_on_with_videos(batch: Batch, number: int, run: Run[Any], rate: float) -> int:
    """The same game goes on, so the rates with and without videos share their luck."""
    rng, taken = Rng.seeded("videos", batch.seed, batch.level_id, batch.player, number), 0
    while run.outcome != "won" and take_video(run, taken, rate, rng):
        taken, before = taken + 1, len(run.log)
        _play_on(run, _strategy(batch), rng, batch.most_moves)
        if len(run.log) == before:  # this player has no use for the reward
            break
    return taken


def play_run(batch: Batch, number: int) -> Run[Any]:
    """Its luck comes from the seed, the level, the player and the number alone."""
    source, _ = _loaded(batch.game)
    rng = Rng.seeded("playtest", batch.seed, batch.level_id, batch.player, number)
    level = batch.deals[number % len(batch.deals)]
    return play_game(source.game.rules, level, _strategy(batch), rng, batch.most_moves)


def _strategy(batch: Batch) -> Strategy:
    _, plan = _loaded(batch.game)
    strategy = next(player.play for player in plan.players if player.name == batch.player)
    assert strategy is not None
    return strategy


@lru_cache(maxsize=1)
def _loaded(game: GameReference) -> tuple[GameSource, Plan]:
    source = load_reference(game)
    return source, plan_of(source)
