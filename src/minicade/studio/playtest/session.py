"""Run a playtest."""

from dataclasses import dataclass
from pathlib import Path

from minicade.core.text import Text
from minicade.studio.blame import blaming
from minicade.studio.content import Content, ContentRequest
from minicade.studio.game_reference import GameReference, reference_to
from minicade.studio.playtest.plan import Plan, Trial
from minicade.studio.playtest.playing import Batch, plan_of, play_batch
from minicade.studio.playtest.results import LevelResult, Results
from minicade.studio.playtest.tally import Tally
from minicade.studio.playtest.videos import USUAL_RATE, video_finding
from minicade.studio.registry import GameSource, build_content, complete_request, load_game
from minicade.studio.sweep import IN_PROCESS, Runner
from minicade.support.problems import refuse

_LEAST_BATCH = 25
_MOST_BATCHES = 40  # for one player on one level, so that the list of work stays short

_NO_LEVELS = Text(
    "the game lists no levels to test; put level files in content/levels, or fill Content.levels",
    "这个游戏没有可测试的关卡；请把关卡文件放进 content/levels，或填写 Content.levels",
)
_NO_PLAYER = Text(
    "the band of level {level} is for {player}, who is not one of the players",
    "关卡 {level} 的目标区间指定了 {player}，但没有这个玩家",
)
_BAD_BAND = Text(
    "the band of level {level} must run upwards between 0 and 1",
    "关卡 {level} 的目标区间应在 0 到 1 之间，且下限不大于上限",
)
_NO_DEALS = Text("level {level} has no deal to play", "关卡 {level} 没有可玩的对局")
_NO_STRATEGY = Text(
    "{player} has no way to play level {level}, and no figures for it",
    "{player} 在关卡 {level} 既没有玩法，也没有现成的数据",
)


@dataclass(kw_only=True)
class Playtest(Results):
    """The results, with all that it takes to play any of their games again."""

    source: GameSource
    reference: GameReference
    content: Content
    plan: Plan

    def batch(self, trial: Trial, player: str, numbers: range) -> Batch:
        most_moves = trial.most_moves or self.plan.most_moves
        games = (trial.id, trial.deals, player, self.seed, numbers)
        return Batch(self.reference, *games, most_moves, self.video_rate)


def playtest(
    game: str | Path,
    content: Path | None = None,
    runs: int | None = None,
    seed: int = 0,
    runner: Runner = IN_PROCESS,
    video_rate: float | None = None,
) -> Playtest:
    """Have each simulated player play each level `runs` times. Raises `InputError`.

    In a project with rewarded videos, or if it is given, players take `video_rate` of the offers.
    """
    source = load_game(game, content)
    request = complete_request(source, ContentRequest(content, runner=runner))
    built, plan = build_content(source, request), plan_of(source)
    with blaming(source.folder):
        trials = list(plan.trials(built, request, seed))
    if not trials:
        raise refuse(_NO_LEVELS, content or source.folder)
    for trial in trials:
        if fault := _fault(plan, trial):
            raise refuse(fault, source.folder)
    results = Playtest(
        *(source.game.id, plan.players, plan.spike, runs or plan.runs, seed, runner),
        video_rate=USUAL_RATE if video_rate is None and source.project.has_videos else video_rate,
        source=source,
        reference=reference_to(source),
        content=built,
        plan=plan,
    )
    _play(results, trials)
    with blaming(source.folder):
        results.findings = list(plan.findings(results))
    if results.video_rate is not None:
        results.findings.append(video_finding(results, results.video_rate))
    return results


def _fault(plan: Plan, trial: Trial) -> Text | None:
    band = trial.band
    if not trial.deals:
        return _NO_DEALS.format(level=trial.id)
    for player in plan.players:
        if player.play is None and player.name not in trial.measured:
            return _NO_STRATEGY.format(level=trial.id, player=player.name)
    if band and band.player not in [player.name for player in plan.players]:
        return _NO_PLAYER.format(level=trial.id, player=band.player)
    if band and not 0 <= band.low <= band.high <= 1:
        return _BAD_BAND.format(level=trial.id)
    return None


def _play(results: Playtest, trials: list[Trial]) -> None:
    numbers = range(results.runs)
    size = max(_LEAST_BATCH, -(-results.runs // _MOST_BATCHES))
    batches, totals = [], []
    for trial in trials:
        tallies = {player.name: Tally() for player in results.plan.players} | trial.measured
        results.levels.append(LevelResult(trial, tallies))
        for name in (name for name in tallies if name not in trial.measured):
            for first in numbers[::size]:
                batches.append(results.batch(trial, name, numbers[first : first + size]))
                totals.append(tallies[name])
    for tally, total in zip(results.runner.map(play_batch, batches), totals):
        total.add(tally)
