"""`minicade pond run`, `sweep` and `parameters`."""

import re
from typing import Annotated

import typer

from minicade.core.text import Text, Words, join
from minicade.studio.command.options import JsonOption, LangOption, ReportOption
from minicade.studio.command.output import (
    language,
    print_json,
    print_table,
    print_text,
    print_written,
)
from minicade.studio.command.runner import CsvOption, JobsOption, SchedulerOption, sweep_runner
from minicade.support.problems import refuse

from . import pond

_LARGEST_SEED = 2**32 - 1
_DAYS_PER_ROW = 10

_ONE_VALUE = Text(
    "a run takes one value of {name}; `minicade pond sweep` compares several",
    "run 的 {name} 只能取一个值；要比较多个值请用 `minicade pond sweep`",
)
_SCORES = Text(
    "Stability {stability}, resilience {resilience}, surprise {surprise}.",
    "稳定 {stability}，韧性 {resilience}，惊喜 {surprise}。",
)
_SUMMARY = Text(
    "{label}{runs} ponds: water, grass and mud coexist in {share:.1%}. Dead rules: {dead}.",
    "{label}{runs} 个池塘：{share:.1%} 水、草、泥共存。失效的规则：{dead}。",
)
_NONE = Text("none", "无")

DaysOption = Annotated[int, typer.Option("--days", min=1, max=400, help="Days to simulate.")]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Change a parameter. Repeat for several."),
]


def _seed_range(text: str) -> range:
    ends = re.fullmatch(r"\s*(\d{1,10})\s*(?:\.\.\s*(\d{1,10})\s*)?", text)
    if ends is None or not int(ends[1]) <= int(ends[2] or ends[1]) <= _LARGEST_SEED:
        raise typer.BadParameter(f"{text} is not a range such as 1..240, within 0..{_LARGEST_SEED}")
    return range(int(ends[1]), int(ends[2] or ends[1]) + 1)


@pond.command()
def run(
    seed: Annotated[int, typer.Option(min=0, max=_LARGEST_SEED, help="Which random pond.")],
    days: DaysOption = 100,
    settings: SetOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Simulate one pond, left alone with its three spores dropped at random.

    Example: minicade pond run --seed 7 --set mud_warmth=8
    """
    from ...wording.names import plural
    from ..runs import run_pond
    from ..sweeps import parse_settings

    values = parse_settings(settings or [])
    for name in values:
        if len(values[name]) > 1:
            raise refuse(_ONE_VALUE.format(name=name))
    result = run_pond(seed, days, {name: options[0] for name, options in values.items()})
    if as_json:
        return print_json(result)
    shown = [day for day in result["days"] if day["day"] % _DAYS_PER_ROW == 0 or day["day"] == days]
    for part in ("terrain", "creatures"):
        print_table(
            [Text("Day", "天"), "°C", *(plural(name) for name in shown[0][part])],
            [[str(n) for n in (d["day"], d["temperature"], *d[part].values())] for d in shown],
        )
    return print_text(_SCORES.format(**result["report"]))


@pond.command()
def sweep(
    seeds: Annotated[
        range, typer.Option(parser=_seed_range, metavar="A..B", help="Both ends are included.")
    ],
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=V1,V2", help="Values to try. Repeat to combine."),
    ] = None,
    days: DaysOption = 100,
    report: ReportOption = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    csv: CsvOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Simulate many ponds, and tell how often terrains coexist and which rules are dead.

    Example: minicade pond sweep --seeds 1..240 --set silting_chance=0.03,0.1 --report sweep.html
    """
    from minicade.support.csv_files import open_csv

    from ..codex import RULE_TITLES
    from ..sweeps import parse_settings, pond_columns, setting_label, sweep_ponds

    values = parse_settings(settings or [])
    with (
        open_csv(csv, pond_columns(values), language()) as write_row,
        sweep_runner(Text("Ponds", "池塘"), jobs, scheduler) as runner,
    ):
        result = sweep_ponds(seeds, values, days, runner, write_row)
        if report is not None:
            from ..sweep_report import write_sweep_report

            write_sweep_report(result, report, language())
    if as_json:
        return print_json(result)
    rows = result["values"] or [result]
    print_table(
        [Text("Rule", "规则"), Text("Fired in", "触发比例")],
        [[RULE_TITLES[rule], f"{share:.1%}"] for rule, share in result["rules"].items()],
    )
    for row in rows:
        dead: list[Words] = [RULE_TITLES[rule] for rule in row["deadRules"]]
        print_text(
            _SUMMARY.format(
                label=setting_label(row["parameters"]) + " · " if result["values"] else "",
                runs=row["runs"],
                share=row["coexistence"],
                dead=join(Text(", ", "、"), dead or [_NONE]),
            )
        )
    return print_written([report, csv])


@pond.command()
def parameters(as_json: JsonOption = False, lang: LangOption = None) -> None:
    """List the parameters that --set and a level may change.

    Example: minicade pond parameters --json
    """
    from ...rules.parameters import BUDGET, LIFE, SCORES, TERRAIN, TRAITS, WEATHER

    groups = {"budget": BUDGET, "weather": WEATHER, "terrain": TERRAIN}
    groups |= {"life": LIFE, "traits": TRAITS, "scores": SCORES}
    rows = [
        {"name": name, "group": group, "default": p.default, "low": p.low, "high": p.high}
        for group, members in groups.items()
        for name, p in members.items()
    ]
    if as_json:
        return print_json({"parameters": rows})
    headings = [
        ("Name", "名称"),
        ("Group", "分组"),
        ("Default", "默认"),
        ("From", "下限"),
        ("To", "上限"),
    ]
    return print_table(
        [Text(*heading) for heading in headings], [[str(v) for v in row.values()] for row in rows]
    )
