"""The difficulty curve: pass rates by level, with intervals, bands and spikes."""

from itertools import cycle

from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from minicade.core.text import Language, say
from minicade.studio.playtest.results import LevelResult, Results
from minicade.support.plots import Line, plot

BAND = Line("#d9ecd6", width=12)

_LINES = (
    Line("#c9620a", (2, 3)),
    Line("#1f6fb2"),
    Line("#8a4aa5", (7, 3)),
    Line("#22252b", (8, 3, 2, 3)),
    Line("#0d8a6b", (4, 4)),
)
_ALARM = "#c4281e"
_MOST_DOTTED = 20  # levels
_MOST_NAMED = 5
_LONGEST_NAME = 9


def player_lines(results: Results) -> dict[str, Line]:
    return dict(zip((player.name for player in results.players), cycle(_LINES)))


def curve(results: Results, levels: list[LevelResult], language: Language) -> Markup:
    """Levels are numbered by their place in the series. A few that have no order are named."""
    places = range(1, len(levels) + 1)

    def draw(axes: Axes) -> None:
        for place, level in zip(places, levels):
            if band := level.trial.band:
                axes.bar(
                    place, band.high - band.low, 1, band.low, color=BAND.colour, zorder=0, aa=False
                )
        lines = player_lines(results)
        for order, (name, line) in enumerate(lines.items()):
            rates = [level.tallies[name].rate for level in levels]
            lows, highs = zip(*(level.tallies[name].interval for level in levels))
            if results.spike_limit is None or len(levels) == 1:
                beside = [place + 0.2 * (order - (len(lines) - 1) / 2) for place in places]
                axes.vlines(beside, lows, highs, **line.style())
                axes.plot(beside, rates, "o", color=line.colour)
            else:
                dots = "o" if len(levels) <= _MOST_DOTTED else ""
                axes.fill_between(places, lows, highs, color=line.colour, alpha=0.14, linewidth=0)
                axes.plot(places, rates, marker=dots, markersize=3.5, **line.style())
        _mark_faults(axes, results, levels)
        axes.set(xlim=(0.5, len(levels) + 0.5), ylim=(-0.02, 1.03))
        axes.xaxis.set_major_locator(MaxNLocator(12, integer=True, steps=[1, 5, 10], min_n_ticks=1))
        if results.spike_limit is None and len(levels) <= _MOST_NAMED:
            names = [say(level.trial.title or level.trial.id, language) for level in levels]
            axes.set_xticks(places, [name[:_LONGEST_NAME] for name in names])
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.grid(axis="y")

    return plot(draw, wide=len(results.series()) == 1)


def _mark_faults(axes: Axes, results: Results, levels: list[LevelResult]) -> None:
    spikes = results.spikes()
    for place, level in enumerate(levels, 1):
        for spike in (spike for spike in spikes if spike.level is level):
            axes.plot(place, spike.rates[1], "v", color=_ALARM, markersize=9, clip_on=False)
        if level.trial.band and not level.in_band:
            rate = level.tallies[level.trial.band.player].rate
            axes.plot(
                place, rate, "o", color=_ALARM, markersize=14, fillstyle="none", clip_on=False
            )
