"""`minicade solve` and `generate`."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from minicade.cli.groups import root
from minicade.core.text import Text, Words, join, say
from minicade.studio.command.options import (
    ContentOption,
    FolderOption,
    GameArgument,
    JsonOption,
    LangOption,
)
from minicade.studio.command.output import (
    language,
    print_json,
    print_problems,
    print_table,
    print_text,
)
from minicade.studio.command.runner import JobsOption, SchedulerOption, sweep_runner
from minicade.support.problems import InputError

if TYPE_CHECKING:
    from minicade.studio.generate.results import Campaign, Place

_SHORTEST = Text("Solvable in {moves} moves, and no fewer.", "有解：最少 {moves} 步。")
_VERDICTS = {
    "solvable": Text(
        "Solvable in {moves} moves. There may be a shorter win.",
        "有解：{moves} 步，可能还有更短的。",
    ),
    "unsolvable": Text("Unsolvable: every position was tried.", "无解：所有局面都已试过。"),
    "unknown": Text(
        "Unknown: the budget or the memory ran out before a win was found.",
        "未知：还没找到解，预算或内存就用完了。",
    ),
}
_POSITIONS = Text("{count:,} positions were looked at.", "共查看了 {count:,} 个局面。")
_GENERATING = Text("Making levels", "正在生成关卡")
_HEADINGS = (
    *(Text("Level", "关卡"), Text("Id", "id"), Text("Par", "标准步数")),
    *(Text("Curve", "目标难度"), Text("Measured", "实测难度")),
)
_MADE = Text(
    "{folder}: {kept} kept and {new} new, {near} of them within 10 points of the curve.",
    "{folder}：保留 {kept} 关，新增 {new} 关，其中 {near} 关与曲线相差不超过 10 分。",
)
_ENOUGH = Text(
    "{folder} already has {count} levels, so nothing was added. --count includes them.",
    "{folder} 里已经有 {count} 关，因此没有新增。--count 包含已有的关卡。",
)
_METHOD = Text(
    "Difficulty is the percentage of games that simulated players lose."
    " {count} candidates were measured.",
    "难度是模拟玩家未能通关的对局百分比。共测量了 {count} 个候选关卡。",
)
_DROPPED = Text("Dropped: {reasons}.", "已丢弃：{reasons}。")
_REASONS = {
    "invalid": Text("{n} turned down by the game", "{n} 个被游戏拒绝"),
    "unsolvable": Text("{n} unwinnable", "{n} 个无解"),
    "unknown": Text("{n} not solved within the budget", "{n} 个在预算内未解出"),
    "trivial": Text("{n} trivial", "{n} 个过于简单"),
    "repeated": Text("{n} repeated", "{n} 个重复"),
}
_UNPROVED = Text(
    "* The best win found, not proved shortest. A larger --budget may prove it.",
    "* 这是找到的最佳解法，尚未证明最短。调大 --budget 也许能证明。",
)


def _curve(spec: str | None) -> str | None:
    from minicade.studio.generate.curve import read_curve

    try:
        return spec if spec is None or read_curve(spec) else None
    except InputError as error:
        raise typer.BadParameter(say(error.problems[0].message, language())) from None


@root.command()
def solve(
    game: GameArgument,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A bare level, or a level file.")
    ] = None,
    level: Annotated[
        str | None, typer.Option(metavar="ID", help="One of the game's levels, in place of FILE.")
    ] = None,
    content: ContentOption = None,
    budget: Annotated[
        int | None,
        typer.Option(min=1, help="Positions for the exact search. The default is 200,000."),
    ] = None,
    save: Annotated[
        bool, typer.Option("--save", help="Write the par and solution into the level's file.")
    ] = False,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Find a level's shortest win, or prove that it has none.

    Example: minicade solve hex --level 12
    """
    from minicade.studio.solve.finding import solve_file, solve_shipped

    if file is not None and level is None:
        answer = solve_file(game, file, budget, save)
    elif level is not None and file is None:
        answer = solve_shipped(game, level, content, budget, save)
    else:
        raise typer.BadParameter("give either FILE or --level ID")
    if as_json:
        print_json(asdict(answer))
        return
    words = _SHORTEST if answer.shortest else _VERDICTS[answer.verdict]
    print_text(words.format(moves=len(answer.moves or ())))
    for number, move in enumerate(answer.moves or (), 1):
        print_text(f"{number:4}  {' '.join(map(str, move))}")
    print_text(_POSITIONS.format(count=answer.positions))


@root.command()
def generate(
    game: GameArgument,
    count: Annotated[int, typer.Option(min=1, max=2000, help="Levels in all, with those kept.")],
    output: FolderOption,
    curve: Annotated[
        str | None,
        typer.Option(
            metavar="SPEC",
            callback=_curve,
            help="Difficulties from 0 to 100, such as 10-80 or 10-60-70; /5 adds an easier level"
            " after every fifth. The default is 16-76/5.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same levels.")] = 0,
    daily: Annotated[int, typer.Option(min=0, max=2000, help="Dailies in all, in daily/.")] = 0,
    budget: Annotated[int, typer.Option(min=1, help="Positions to solve each one in.")] = 20_000,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Make a campaign of solved levels that follows a difficulty curve.

    Example: minicade generate my-game --count 60 --daily 30 -o my-game/content/levels
    """
    from minicade.studio.generate.campaign import generate_campaign

    with sweep_runner(_GENERATING, jobs, scheduler) as runner:
        campaign = generate_campaign(game, output, count, curve, seed, daily, budget, runner)
    print_problems(campaign.warnings)
    if as_json:
        print_json(campaign.to_json(language()))
    elif all(place.kept for place in campaign.levels + campaign.daily):
        print_text(_ENOUGH.format(folder=output, count=len(campaign.levels)))
    else:
        _print_campaign(campaign)
    raise typer.Exit(0 if campaign.ok else 1)


def _print_campaign(campaign: Campaign) -> None:
    rows = [_row(place) for place in campaign.levels if place.file and not place.kept]
    if rows:
        print_table(_HEADINGS, rows)
    if any(str(row[2]).endswith("*") for row in rows):
        print_text(_UNPROVED)
    print_text(_METHOD.format(count=campaign.candidates))
    dropped = [words.format(n=n) for why, words in _REASONS.items() if (n := campaign.dropped[why])]
    if dropped:
        print_text(_DROPPED.format(reasons=join(Text(", ", "，"), [*dropped])))
    for places in (campaign.levels, campaign.daily):
        new = [place for place in places if place.file and not place.kept]
        if new and new[0].file:
            kept, near = sum(place.kept for place in places), sum(not place.miss for place in new)
            folder = new[0].file.path.parent
            print_text(_MADE.format(folder=folder, new=len(new), kept=kept, near=near))
    for gap in campaign.gaps():
        print_text(gap.describe())


def _row(place: Place) -> list[Words]:
    figures = place.to_json()
    par = f"{figures['par']}{'' if figures['shortest'] else '*'}"
    measured = f"{place.difficulty:.0f}{' ✗' if place.miss else ''}"
    return [str(place.number), figures["id"], par, f"{place.target:.0f}", measured]
