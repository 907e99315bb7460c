"""A sweep as one offline page with plots."""

from pathlib import Path

from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from minicade.core.rules import Json
from minicade.core.text import Language, Text, say
from minicade.support.outputs import write_output
from minicade.support.pages import render_page
from minicade.support.plots import Line, legend, plot

from ..rules.grid import TERRAINS
from ..rules.species import KINDS
from ..wording.names import plural
from .codex import RULE_TITLES
from .sweeps import DEAD_BELOW, setting_label

MAX_CHARTED = 12

_WORDS = {
    "title": Text("Pond sweep", "池塘参数扫描"),
    "method": Text(
        "Simulated ponds, each left alone with its spores dropped at random.",
        "模拟的池塘：孢子随机撒下后不再干预。",
    ),
    "defaults": Text("Default parameters", "默认参数"),
    "runs": Text("Ponds", "池塘数"),
    "coexistence": Text("Water, grass and mud coexist", "水、草、泥共存"),
    "interval": Text("On the last day, with 95% intervals.", "最后一天的比例，附 95% 置信区间。"),
    "alive": Text("Hold life", "仍有生命"),
    "rules": Text("Ponds in which each rule fired", "各规则触发过的池塘比例"),
    "dead": Text("dead", "失效"),
    "days": Text("Mean terrain and creatures, day by day", "逐日的平均地形与生物数量"),
}
_LINES = {
    "empty": Line("#b59a5e", (1, 3)),
    "water": Line("#2f7fb5"),
    "grass": Line("#4f9a3c", (7, 3)),
    "mud": Line("#7a4e2a", (7, 3, 1, 3)),
    "stone": Line("#777777", (2, 6)),
    "ice": Line("#62c1d6", (3, 2)),
    "plant": Line("#4f9a3c"),
    "animal": Line("#e07b26", (7, 3)),
    "fungus": Line("#b0478f", (1, 3)),
    "alga": Line("#14807a", (7, 3, 1, 3)),
}
_SHARE = Line("#1f5f8b")


def _coexistence_plot(rows: list[Json]) -> Markup:
    labels = [setting_label(row["parameters"]).replace(", ", "\n") for row in rows]

    def draw(axes: Axes) -> None:
        for place, row in enumerate(rows):
            axes.plot(row["interval"], [place, place], **_SHARE.style())
            axes.plot(row["coexistence"], place, "o", color=_SHARE.colour)
        axes.set_yticks(range(len(rows)), labels)
        axes.set(xlim=(0, 1.02), ylim=(len(rows) - 0.5, -0.5))
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.grid(axis="x")

    return plot(draw, 0.6 + sum(0.35 + 0.18 * label.count("\n") for label in labels), wide=True)


def _daily_plot(means: Json, names: tuple[str, ...], language: Language) -> Markup:
    def draw(axes: Axes) -> None:
        for name in names:
            axes.plot(range(1, len(means[name]) + 1), means[name], **_LINES[name].style())
        axes.set_ylim(bottom=0)
        axes.grid(axis="y")

    return plot(draw) + legend((say(plural(name), language), _LINES[name]) for name in names)


def write_sweep_report(sweep: Json, file: Path, language: Language = "en") -> None:
    """Write the page for what `sweep_ponds` returned."""
    rows = [
        row | {"label": setting_label(row["parameters"]) or _WORDS["defaults"]}
        for row in sweep["values"] or [sweep | {"parameters": {}}]
    ]
    charts = [
        (row["label"], [_daily_plot(row["dailyMeans"], of, language) for of in (TERRAINS, KINDS)])
        for row in rows[:MAX_CHARTED]
    ]
    page = render_page(
        Path(__file__).with_suffix(".html"),
        language,
        words=_WORDS,
        rows=rows,
        coexistence=_coexistence_plot(rows),
        charts=charts,
        rules=RULE_TITLES,
        dead_below=DEAD_BELOW,
    )
    write_output(file, page)
