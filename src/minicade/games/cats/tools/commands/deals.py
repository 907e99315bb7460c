"""`minicade cats deal`, `bake`, `solve` and `playtest`."""

from pathlib import Path
from typing import Annotated

import typer

from minicade.core.dates import daily_seed
from minicade.core.text import Text
from minicade.studio.command.options import ContentOption, JsonOption, LangOption, calendar_date
from minicade.studio.command.output import (
    language,
    print_json,
    print_problems,
    print_table,
    print_text,
    problems_json,
)
from minicade.studio.command.runner import CsvOption, JobsOption, SchedulerOption, sweep_runner

from . import cats

PileArgument = Annotated[
    Path, typer.Argument(metavar="FILE", help='JSON with "tile" and "pieces", as `deal` prints.')
]

_BAKING = Text("Baking deals", "正在生成牌局")
_DEAL = Text(
    "{city}, seed {seed}: {tiles} tiles. The simulated reference player wins {rate:.1%},"
    " the attentive player {attentive:.1%}, and the casual player, with props, {casual:.1%}.",
    "{city}，种子 {seed}：共 {tiles} 张牌。模拟的基准玩家通关率 {rate:.1%}，"
    "细心玩家 {attentive:.1%}，普通玩家（用道具）{casual:.1%}。",
)
_PIECE_KEYS = ("elementId", "x", "y", "layer")
_PIECE_HEADINGS = (Text("Piece", "序号"), Text("Element", "元素"), "x", "y", Text("Layer", "层"))
_ORDER = Text("A winning order: {order}", "一种通关顺序：{order}")
_RATES = Text(
    "Mean pass rates of the simulated players. Only the casual one uses props.",
    "各模拟玩家的平均通关率。只有普通玩家使用道具。",
)
_RATE_HEADINGS = (
    Text("City", "城市"),
    Text("Level", "关卡"),
    Text("Reference", "基准"),
    Text("Attentive", "细心"),
    Text("Casual, with props", "普通（用道具）"),
)
_BAKE_COLUMNS = (
    Text("city", "城市"),
    Text("level", "关卡"),
    Text("simulated_reference_pass_rate", "模拟基准玩家通关率"),
    Text("simulated_attentive_pass_rate", "模拟细心玩家通关率"),
    Text("simulated_casual_pass_rate_with_props", "模拟普通玩家用道具通关率"),
)
_STORED = Text("Stored {deals} deals in {folder}", "已将 {deals} 个牌局存入 {folder}")
_SOLVABLE = {
    True: Text("Solvable.", "有解。"),
    False: Text("Unsolvable: no order of picks clears it.", "无解：任何顺序都无法清空。"),
    None: Text(
        "Unknown: the solver's budget ran out. `cats solve --budget` raises it.",
        "未知：求解预算已用完，可用 `cats solve --budget` 调高。",
    ),
}
_PLAYER = Text(
    "The simulated {player} player wins {rate:.1%} of {playouts:,} playouts"
    " (99% interval {low:.1%} to {high:.1%}), with {moves:.1f} picks on average.",
    "模拟的{player}玩家试玩 {playouts:,} 局，通关率 {rate:.1%}"
    "（99% 区间 {low:.1%} 至 {high:.1%}），平均 {moves:.1f} 步。",
)


@cats.command()
def deal(
    city: Annotated[str | None, typer.Argument(help="A city's id.")] = None,
    level: Annotated[int | None, typer.Option(min=1, help="The level.")] = None,
    attempt: Annotated[int | None, typer.Option(min=1, help="From 1; cycles after 16.")] = None,
    daily: Annotated[
        str | None,
        typer.Option(parser=calendar_date, metavar="YYYY-MM-DD", help="That day's challenge."),
    ] = None,
    content: ContentOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Print the deal that a player gets, with a winning order.

    Example: minicade cats deal beijing --level 6 --attempt 2 --json
    """
    from ..deals import daily_deal, level_deal
    from ..packs import read_world

    if not (city and level and not daily) and not (daily and not (city or level or attempt)):
        raise typer.BadParameter("give either CITY and --level, or --daily")
    world, pack_warnings = read_world(content)
    print_problems(pack_warnings)
    with sweep_runner(_BAKING, jobs=1) as runner:
        if city and level:
            dealt, warnings = level_deal(world, city, level, attempt or 1, runner)
        else:
            dealt, warnings = daily_deal(world, str(daily), runner)
    print_problems(warnings)
    if as_json:
        print_json(dealt.to_json() | ({"dailySeed": daily_seed(daily)} if daily else {}))
        return
    pieces = dealt.level["pieces"]
    print_text(
        _DEAL.format(
            city=dealt.city_id,
            seed=dealt.level["seed"],
            tiles=len(pieces),
            rate=dealt.pass_rate,
            attentive=dealt.attentive_rate,
            casual=dealt.casual_rate,
        )
    )
    rows = ([str(n), *(str(piece[key]) for key in _PIECE_KEYS)] for n, piece in enumerate(pieces))
    print_table(_PIECE_HEADINGS, rows)
    _print_order(dealt.solution)


@cats.command()
def bake(
    content: ContentOption = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    csv: CsvOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Certify 16 deals a level and the daily pool, and store them in the content's baked/.

    Example: minicade cats bake --content my-content
    """
    from minicade.support.csv_files import open_csv

    from .. import deals
    from ..packs import read_world

    world, pack_warnings = read_world(content)
    print_problems(pack_warnings)
    with (
        open_csv(csv, _BAKE_COLUMNS, language()) as write_row,
        sweep_runner(_BAKING, jobs, scheduler) as runner,
    ):
        baked, warnings = deals.bake(world, runner)
        rows = [
            (city_id, number, rates)
            for city_id, city in baked.items()
            for number, rates in enumerate(
                zip(city.pass_rates, city.attentive_rates, city.casual_rates), 1
            )
        ]
        for city_id, number, rates in rows:
            write_row([city_id, number, *rates])
    print_problems(warnings)
    folder = world.folder / "baked"
    if as_json:
        cities = [{"id": city_id, **city.to_json()} for city_id, city in baked.items()]
        print_json(
            {
                "ok": True,
                "folder": str(folder),
                "cities": cities,
                "problems": problems_json(pack_warnings + warnings),
            }
        )
        return
    print_text(_RATES)
    print_table(
        _RATE_HEADINGS,
        ([city_id, str(number), *map("{:.1%}".format, rates)] for city_id, number, rates in rows),
    )
    count = sum(len(city.daily) + sum(map(len, city.levels)) for city in baked.values())
    print_text(_STORED.format(deals=count, folder=folder))


@cats.command()
def solve(
    file: PileArgument,
    budget: Annotated[
        int | None,
        typer.Option(min=1, help="Positions to examine at most. The default is 8,000,000."),
    ] = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Decide exactly whether a pile can be cleared without props.

    Example: minicade cats solve pile.json --json
    """
    from ..deals import solver
    from ..deals.pile_file import read_pile

    budget = budget or solver.DEFAULT_BUDGET
    solved = solver.solve(read_pile(file), budget)
    if as_json:
        spent = {"positions": solved.positions, "budget": budget}
        print_json({"verdict": solved.verdict, "solution": solved.solution, **spent})
        return
    print_text(_SOLVABLE[solved.solvable])
    if solved.solution:
        _print_order(solved.solution)


@cats.command()
def playtest(
    file: PileArgument,
    playouts: Annotated[int, typer.Option(min=1, max=10**9, help="For each player.")] = 10_000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Measure how often simulated players clear a pile, without props and with them.

    Example: minicade cats playtest pile.json --playouts 100000
    """
    from ..deals.pile_file import read_pile

    pile = read_pile(file)  # before Numba loads, so that a bad file is refused at once
    from ..deals.playtest import playtest as measure

    result = measure(pile, playouts, seed)
    if as_json:
        print_json(result.to_json())
        return
    print_text(_SOLVABLE[result.solvable])
    for player, tally in (
        (Text("reference", "基准"), result.reference),
        (Text("attentive", "细心"), result.attentive),
        (Text("casual (with props)", "普通（用道具）"), result.casual),
    ):
        low, high = tally.interval
        figures = {"rate": tally.rate, "low": low, "high": high, "moves": tally.mean_picks}
        print_text(_PLAYER.format(player=player, playouts=tally.playouts, **figures))


def _print_order(order: list[int]) -> None:
    print_text(_ORDER.format(order=" ".join(map(str, order))))
