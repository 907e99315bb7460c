"""The questions that Pipe Rotate's report answers."""

from collections import Counter
from functools import partial
from itertools import pairwise
from typing import TypeAlias

from minicade.core.text import Text, Words, join
from minicade.studio.playtest.plan import Finding
from minicade.studio.playtest.results import LevelResult, Results
from minicade.studio.playtest.tally import Tally, median
from minicade.studio.statistics import wilson_interval

from ...rules.timing import DIFFICULTIES, MODE_NAMES
from .newcomers import TUTORIAL_S, seconds_to_clear

ByMode: TypeAlias = dict[str, list[LevelResult]]

_FIRST_LEVELS = 3
_NEWCOMERS_WANTED = 0.8
_CLEAR_DIFFERENCE = 0.1  # in mean pass rate

_YES, _NO = Text("Yes", "是"), Text("No", "否")
_MODE = Text("Difficulty", "难度")
_HOW_LONG = Text("How long does a level take?", "一关要玩多久？")
_SO_LONG = Text(
    "Median seconds of a clear, GET READY included, from the shortest level to the longest.",
    "过关用时的中位数（秒，含准备时间），从最短的一关到最长的一关。",
)
_CASUAL_TAKES = Text(
    "On Easy, {span} s for a casual player. ", "简单难度下，普通型玩家用 {span} 秒。"
)
_TOO_STEEP = Text("Is the step from level 4 to 5 too steep?", "第 4 关到第 5 关的跨度太大吗？")
_THE_STEP = Text(
    "{verdict}. The largest fall for a casual or expert player is {fall:.0f} points, "
    "and a spike is a fall of over {limit:.0f}.",
    "{verdict}。普通型和高手型最多下降 {fall:.0f} 个百分点，超过 {limit:.0f} 才算陡增。",
)
_DIFFER = Text("Do the three difficulties differ in practice?", "三种难度实际上有区别吗？")
_THEY_DIFFER = Text(
    "{verdict}. For the player who feels it most, the mean pass rate falls by {falls} points "
    "from Easy to Normal and from Normal to Hard.",
    "{verdict}。从简单到普通、从普通到困难，受影响最大的玩家平均通关率分别下降 {falls} 个百分点。",
)
_NEWCOMERS = Text(
    "Do four in five new players clear three levels within five minutes?",
    "五分之四的新玩家能在五分钟内过三关吗？",
)
_SO_MANY = Text(
    "{verdict}. {rate:.1%} of {runs} casual players do (99% interval {low:.1%}–{high:.1%}). "
    "They start on Easy and retry each failure, after {tutorial} s allowed for the tutorial.",
    "{verdict}。{runs} 名普通型玩家中有 {rate:.1%} 做到（99% 置信区间 {low:.1%}–{high:.1%}）。"
    "他们从简单难度开始，失败就重试，另计 {tutorial} 秒教程时间。",
)
_MEDIAN = Text(" The median is {seconds} s in all.", "总用时的中位数是 {seconds} 秒。")


def findings(results: Results) -> list[Finding]:
    modes = {
        mode: [level for level in results.levels if level.trial.deals[0]["mode"] == mode]
        for mode in DIFFICULTIES
    }
    newcomers = results.series()[MODE_NAMES["easy"]]
    found = [_durations(results, modes)]
    if len(modes["easy"]) >= 5:
        found.append(_fourth_step(results, modes))
    found.append(_difficulties(results, modes))
    if len(newcomers) >= _FIRST_LEVELS:
        found.append(_newcomers(results, newcomers[:_FIRST_LEVELS]))
    return found


def _table(results: Results, cells: dict[str, dict[str, str]]) -> list[list[Words]]:
    """A row for each difficulty, and a column for each player."""
    rows: list[list[Words]] = [[MODE_NAMES[mode], *row.values()] for mode, row in cells.items()]
    return [[_MODE, *(player.title for player in results.players)], *rows]


def _by_player(levels: list[LevelResult]) -> dict[str, list[Tally]]:
    return {name: [level.tallies[name] for level in levels] for name in levels[0].tallies}


def _durations(results: Results, modes: ByMode) -> Finding:
    def span(tallies: list[Tally]) -> list[float]:
        seconds = [tally.seconds for tally in tallies if tally.seconds is not None]
        return [min(seconds), max(seconds)] if seconds else []

    spans = {
        mode: {name: span(tallies) for name, tallies in _by_player(levels).items()}
        for mode, levels in modes.items()
    }
    cells = {
        mode: {name: "–".join(f"{s:.0f}" for s in ends) or "–" for name, ends in row.items()}
        for mode, row in spans.items()
    }
    lead = _CASUAL_TAKES.format(span=cells["easy"]["casual"]) if spans["easy"]["casual"] else ""
    answer = join("", [lead, _SO_LONG])
    return Finding("levelSeconds", _HOW_LONG, answer, spans, _table(results, cells))


def _fourth_step(results: Results, modes: ByMode) -> Finding:
    steps = {mode: _by_player(levels[3:5]) for mode, levels in modes.items()}
    minded = [row[name] for row in steps.values() for name in ("casual", "expert")]
    too_steep = any(results.is_spike(*pair) for pair in minded)
    fall = max(0, *(fourth.rate - fifth.rate for fourth, fifth in minded))
    limit = 100 * (results.spike_limit or 0)
    answer = _THE_STEP.format(verdict=_YES if too_steep else _NO, fall=100 * fall, limit=limit)
    cells = {
        mode: {name: f"{pair[0].rate:.0%} → {pair[1].rate:.0%}" for name, pair in row.items()}
        for mode, row in steps.items()
    }
    data = {"tooSteep": too_steep, "largestFall": round(fall, 4)}
    return Finding("stepFrom4To5", _TOO_STEEP, answer, data, _table(results, cells))


def _difficulties(results: Results, modes: ByMode) -> Finding:
    means = {
        mode: {
            name: round(sum(tally.rate for tally in tallies) / len(tallies), 4)
            for name, tallies in _by_player(levels).items()
        }
        for mode, levels in modes.items()
    }
    falls = [
        max(easier[name] - harder[name] for name in easier)
        for easier, harder in pairwise(means.values())
    ]
    differ = min(falls) >= _CLEAR_DIFFERENCE
    listed = join(Text(" and ", " 和 "), [f"{100 * fall:.0f}" for fall in falls])
    answer = _THEY_DIFFER.format(verdict=_YES if differ else _NO, falls=listed)
    cells = {mode: {name: f"{x:.0%}" for name, x in row.items()} for mode, row in means.items()}
    data = {"differ": differ, "meanPassRates": means}
    return Finding("difficulties", _DIFFER, answer, data, _table(results, cells))


def _newcomers(results: Results, levels: list[LevelResult]) -> Finding:
    task = partial(seconds_to_clear, [level.trial.deals[0] for level in levels], results.seed)
    times = Counter(s for s in results.runner.map(task, range(results.runs)) if s is not None)
    runs, rate = results.runs, times.total() / results.runs
    low, high = wilson_interval(times.total(), runs)
    verdict = _YES if rate >= _NEWCOMERS_WANTED else _NO
    answer = _SO_MANY.format(
        verdict=verdict, rate=rate, runs=runs, low=low, high=high, tutorial=TUTORIAL_S
    )
    seconds = median(times) if times else None
    data = {"share": round(rate, 4), "interval": [round(low, 4), round(high, 4)]}
    answer = join("", [answer, _MEDIAN.format(seconds=seconds) if times else ""])
    return Finding("newPlayers", _NEWCOMERS, answer, data | {"medianSeconds": seconds})
