"""Generate a campaign into a folder."""

from collections.abc import Iterator
from pathlib import Path

from minicade.core.text import Text
from minicade.studio.blame import blaming
from minicade.studio.game_reference import reference_to
from minicade.studio.generate.candidates import Candidate, Retest, level_marks, retest
from minicade.studio.generate.curve import DAILY_CURVE, read_curve
from minicade.studio.generate.difficulty import Measure
from minicade.studio.generate.pool import Pool
from minicade.studio.generate.results import Campaign, Place
from minicade.studio.generate.rounds import Rounds
from minicade.studio.generate.series import Series
from minicade.studio.levels.file import LevelFile, start_level
from minicade.studio.registry import GameSource, load_game, tools_of
from minicade.studio.sweep import IN_PROCESS, Runner
from minicade.support.outputs import refusing_unwritable
from minicade.support.problems import refuse

DEFAULT_BUDGET = 20_000
_ID_LENGTH = 10

_NO_PROPOSER = Text(
    "the game's tools have no propose_level(size, rng), which returns a random level of that size",
    "这个游戏的 tools 没有 propose_level(size, rng)；它应返回一个指定规模的随机关卡",
)
_NO_SIZES = Text("the tools' level_sizes is empty", "tools 的 level_sizes 是空的")


def generate_campaign(
    game: str | Path,
    folder: Path,
    count: int,
    curve: str | None = None,
    seed: int = 0,
    daily: int = 0,
    budget: int = DEFAULT_BUDGET,
    runner: Runner = IN_PROCESS,
) -> Campaign:
    """Add level files until the folder has `count` levels, and its pool has `daily` dailies."""
    source = load_game(game)
    tools = tools_of(source)
    if not tools.overrides("propose_level"):
        raise refuse(_NO_PROPOSER, source.folder)
    if not (sizes := list(tools.level_sizes)):
        raise refuse(_NO_SIZES, source.folder)
    is_paired = folder.name.lower() in ("levels", "daily")
    other = "levels" if folder.name.lower() == "daily" and not daily else "daily"
    both = [
        Series(folder, count, None if curve is None else read_curve(curve)),
        Series((folder.parent if is_paired else folder) / other, daily, DAILY_CURVE),
    ]
    pool = Pool(_marks_of_existing(source, both))
    with refusing_unwritable(folder):
        folder.mkdir(parents=True, exist_ok=True)

    # A longer campaign draws new candidates, and not relatives of the levels that it has.
    had = sum(len(series.existing.levels) + len(series.existing.dropped) for series in both)
    reference = reference_to(source)
    rounds = Rounds(
        reference, f"{seed} {had}", sizes, tools.overrides("alter_level"), budget, runner
    )
    picked = [member.candidate for member in rounds.fill(pool, both[0].targets + both[1].targets)]
    retests = [Retest(reference, one, is_final=True) for one in picked]
    chosen = iter(zip(picked, list(runner.map(retest, retests))))

    levels, dailies = [_write(series, chosen) for series in both]
    warnings = [problem for series in both for problem in series.existing.warnings]
    dailies = dailies if other == "daily" else []
    return Campaign(folder, levels, dailies, len(pool.members), pool.dropped, warnings)


def _marks_of_existing(source: GameSource, both: list[Series]) -> list[str]:
    """Dropped levels count too, so that one which a designer turned down does not come back."""
    rules, tools, marks = source.game.rules, tools_of(source), list[str]()
    for series in both:
        for file in series.existing.levels + series.existing.dropped:
            start_level(rules, file.level, file.path)
            with blaming(source.folder):
                marks += level_marks(rules, tools, file.level, file.solution)
    return marks


def _write(series: Series, chosen: Iterator[tuple[Candidate, Measure]]) -> list[Place]:
    places, paths = list(series.kept), series.free_paths()
    ids = {file.id for file in series.existing.levels + series.existing.dropped}
    for target in series.targets:
        file, picked_at = None, None
        if found := next(chosen, None):
            candidate, measured = found
            fields = {
                "par": len(candidate.solution),
                "solution": candidate.solution,
                "shortest": candidate.shortest,
                "target": target,
                "difficulty": measured.difficulty,
                "passRates": measured.rates,
            }
            # A kept level that was edited still has the id of what it was.
            level_id = next(mark for mark in _ids(candidate) if mark not in ids)
            file = LevelFile(next(paths), level_id, candidate.level, fields)
            file.write()
            picked_at = candidate.difficulty
        places.append(Place(len(places) + 1, target, file, picked_at=picked_at))
    series.keep_order([place.file.id for place in places if place.file])
    return places


def _ids(candidate: Candidate) -> Iterator[str]:
    digest = candidate.marks[0]
    return (digest[:length] for length in range(_ID_LENGTH, len(digest)))
