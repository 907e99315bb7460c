"""The report's charts and its species tree."""

from minicade.core.layout import column, row, sized
from minicade.core.scene import Node, group, motion, path, polyline, rect, text
from minicade.core.text import Text, Words

from ...rules.grid import CELLS, EMPTY, GRASS, ICE, MUD, STONE, WATER
from ...rules.scores import populations
from ...rules.seasons import season
from ...rules.species import KINDS, Species
from ...rules.state import Pond
from ...wording.names import DAY, plural, species_name, terrain_name
from .creatures import medallion, species_art
from .ground import swatch
from .look import CREAM, GOLD, KIND_COLOURS, SAGE, TERRAIN_COLOURS
from .parts import INSIDE

_LEFT, _ROW = -INSIDE / 2, 34
_X, _WIDTH, _HEIGHT = _LEFT + 22, 310, 110
_STACK = (WATER, ICE, MUD, GRASS, EMPTY, STONE)
_DASHES: list[list[float]] = [[], [7, 4], [1, 4], [7, 4, 1, 4]]
_DRAW = motion(900, portion=[0, None])
_ALIVE = Text("{count} alive", "存活 {count}")
_AROSE = Text("arose day {day}", "第 {day} 天出现")
_GONE = Text("gone", "已消失")


def _points(values: list[int], most: int) -> list[tuple[float, float]]:
    values = values * 2 if len(values) == 1 else values
    step = _WIDTH / max(1, len(values) - 1)
    return [(_X + day * step, _HEIGHT * (1 - value / most)) for day, value in enumerate(values)]


def _axes(pond: Pond, most: int) -> list[Node]:
    first, last = DAY.format(day=pond.level.first_day), DAY.format(day=pond.day)
    return [
        path(f"M{_X} 0V{_HEIGHT}h{_WIDTH}", stroke=SAGE, line_width=1),
        text(str(most), 11, x=_X - 5, y=4, align="right", fill=SAGE),
        text("0", 11, x=_X - 5, y=_HEIGHT - 4, align="right", fill=SAGE),
        text(first, 11, x=_X, y=_HEIGHT + 11, align="left", fill=SAGE),
        text(last, 11, x=_X + _WIDTH, y=_HEIGHT + 11, align="right", fill=SAGE),
    ]


def _chart(key: str, nodes: list[Node], legend: list[tuple[Node, Words]]) -> Node:
    width = INSIDE / len(legend)
    items = [column(mark, text(name, 11, width=width, fill=CREAM), gap=2) for mark, name in legend]
    plot = sized([group(nodes, y=-_HEIGHT / 2 - 6)], INSIDE, _HEIGHT + 24)
    return column(plot, row(*items, gap=0), gap=2, key=key)


def terrain_chart(pond: Pond) -> Node:
    """Stacked from the bottom in the legend's order."""
    bands, totals = [], [0] * len(pond.census)
    floor = [(_X + _WIDTH, float(_HEIGHT)), (_X, float(_HEIGHT))]
    for ground in _STACK:
        totals = [total + counts[ground] for total, counts in zip(totals, pond.census)]
        area = polyline(_points(totals, CELLS) + floor, closed=True)
        bands.append(path(area, fill=TERRAIN_COLOURS[ground], stroke="#24402f88", line_width=0.7))
    bands.reverse()
    legend: list[tuple[Node, Words]] = [(swatch(each), terrain_name(each)) for each in _STACK]
    return _chart("terrain-chart", bands + _axes(pond, CELLS), legend)


def population_chart(pond: Pond) -> Node:
    """Winters are shaded."""
    series = populations(pond)
    most = max(5, max([max(counts) for counts in series]))
    step = _WIDTH / len(pond.census)
    first = pond.level.first_day
    days = [n for n in range(len(pond.census)) if season(pond.laws, first + n) == "winter"]
    shade = "".join([f"M{_X + n * step:.2f} 0h{step:.2f}v{_HEIGHT}h{-step:.2f}Z" for n in days])
    nodes = [path(shade, fill="#cfe8ff22")] if shade else []
    entries: list[tuple[Node, Words]] = []
    for kind, counts in enumerate(series):
        colour, dash = KIND_COLOURS[kind], _DASHES[kind]
        if any(counts):
            line = polyline(_points(counts, most))
            nodes.append(path(line, stroke=colour, line_width=2, dash=dash))
        mark = path("M-16 2H16", stroke=colour, line_width=2, dash=dash)
        entries.append((mark, plural(KINDS[kind])))
    return _chart("population-chart", nodes + _axes(pond, most), entries)


def _family_order(pond: Pond) -> list[tuple[Species, int]]:
    """Each species after its parent, with its depth."""
    children: dict[int | None, list[Species]] = {}
    for species in pond.species:
        children.setdefault(species.parent, []).insert(0, species)
    ordered, waiting = [], [(species, 0) for species in children.get(None, [])]
    while waiting:
        species, depth = waiting.pop()
        ordered.append((species, depth))
        waiting += [(child, depth + 1) for child in children.get(species.number, [])]
    return ordered


def species_tree(pond: Pond) -> Node:
    alive = [creature.species.number for creature in pond.population()]
    ordered = _family_order(pond)
    indent = min(20, 100 / max([1] + [depth for _, depth in ordered]))
    places: dict[int, tuple[float, float]] = {}
    branches, rows = [], []
    for place, (species, depth) in enumerate(ordered):
        x, down = _LEFT + 14 + depth * indent, (place + 0.5 - len(ordered) / 2) * _ROW
        places[species.number] = (x, down)
        if species.parent is not None:
            parent_x, parent_down = places[species.parent]
            branches.append(f"M{parent_x:.0f} {parent_down:.0f}V{down:.0f}H{x:.0f}")
        count = alive.count(species.number)
        name, ink = species_name(species), CREAM if count else SAGE
        fate = _ALIVE.format(count=count) if count else _GONE
        arose = _AROSE.format(day=max(species.day, pond.level.first_day))
        line = [
            group([medallion(species_art(species.kind, species.traits), 15)], x=x),
            text(name, 13, x=x + 21, align="left", width=88 - x, bold=count > 0, fill=ink),
            text(fate, 11, x=-_LEFT, y=-6, align="right", fill=GOLD if count else SAGE),
            text(arose, 10, x=-_LEFT, y=7, align="right", fill=SAGE),
        ]
        rows.append(group(line, y=down))
    wood = path("".join(branches), stroke="#c99a5f", line_width=1.6) if branches else None
    return sized([wood, group(rows)], INSIDE, _ROW * len(rows), "species-tree")


def score_bar(value: int) -> Node:
    bar = [rect(INSIDE, 7, radius=3.5, fill="#ffffff22")]
    if value:
        line = f"M{_LEFT + 3} 0h{3.28 * value:.1f}"
        bar.append(path(line, stroke=GOLD, line_width=7, enter=_DRAW))
    return group(bar)
