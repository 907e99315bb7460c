"""Simulated players who take a rewarded video when a game goes wrong."""

from typing import Any

from minicade.core.rng import Rng
from minicade.core.rules import Rules
from minicade.core.run import Run, finish
from minicade.core.text import Text, Words
from minicade.kit.hints import find_hint
from minicade.studio.playtest.results import Results
from minicade.studio.playtest.tally import Tally
from minicade.studio.playtest.trials import Finding

USUAL_RATE = 0.5  # an assumption; a team should put its own figure in its place
MOST_VIDEOS = 5  # in one game

_QUESTION = Text("What do rewarded videos change?", "激励视频带来多大变化？")
_ANSWER = Text(
    "Simulated players take {rate:.0%} of the videos offered when a game goes wrong. Each cell is "
    "the pass rate without videos → with them, and the videos in a game. Bands and spikes are "
    "judged without.",
    "模拟玩家在失败或卡住时，有 {rate:.0%} 的概率看视频。每格依次是不看视频 → 看视频的通关率，"
    "以及每局看视频的次数。目标区间和难度陡增都按不看视频计算。",
)
_LEVEL = Text("Level", "关卡")


def take_video(run: Run[Any], taken: int, rate: float, rng: Rng) -> bool:
    """Give a game that was not won its reward, if one is offered and the player wants it."""
    rules = run.rules
    has_own = type(rules).reward_moves is not Rules.reward_moves
    rewards = rules.reward_moves(run.state)
    offered = bool(rewards) if has_own else run.outcome == "lost" and not taken
    if not offered or taken >= MOST_VIDEOS or rng.random() >= rate:
        return False
    if rewards:
        run.play(rewards[0])
    else:
        _go_back_to_a_win(run)
    return True


def _go_back_to_a_win(run: Run[Any]) -> None:
    """As the kit does for a game that names no rewards."""
    hint = finish(find_hint(run))
    run.rewind(max(0, len(run.log) - (hint.undo if hint else 1)))
    if hint is not None:
        run.play(hint.solution[len(run.log)])


def video_finding(results: Results, rate: float) -> Finding:
    headings: list[Words] = [_LEVEL, *(player.title for player in results.players)]
    rows: list[list[Words]] = [
        [level.trial.id, *(_cell(level.tallies[player.name]) for player in results.players)]
        for level in results.levels
    ]
    return Finding(
        "videos", _QUESTION, _ANSWER.format(rate=rate), {"rate": rate}, [headings, *rows]
    )


def _cell(tally: Tally) -> str:
    return f"{tally.rate:.0%} → {tally.rate_with_videos:.0%} ({tally.videos / tally.runs:.2f})"
