"""What a level asks of its deals: the tiles of each layer, and the pass rates to reach."""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from ..model import Density, Level

DAILY = 0  # the level number of the daily pool
ATTENTIVE_CEILING = 0.85
LAYOUTS = 50  # tried for one deal before a level counts as out of reach

_DAILY_KINDS = 12
_AIM_MARGIN = 0.05
_NARROWEST_BAND = 0.01
_DEFAULT_BANDS = {
    1: (0.95, 1.0),
    2: (0.90, 0.95),
    3: (0.80, 0.90),
    4: (0.70, 0.80),
    5: (0.60, 0.70),
    6: (0.50, 0.60),
    DAILY: (0.50, 0.60),
}
_SHARES: dict[Density, tuple[float, ...]] = {
    "low": (0.4, 0.3, 0.2, 0.1),
    "medium": (0.3, 0.3, 0.25, 0.15),
    "medium_high": (0.275, 0.275, 0.25, 0.2),
    "high": (0.25, 0.25, 0.25, 0.25),
}
_PERCENT_COVERED: dict[Density, int] = {"low": 30, "medium": 40, "medium_high": 50, "high": 50}
_PERCENT_FREE = 30
_SHALLOW_LAYERS = 4
# The attentive player's aim for a reference aim. Levels 3 to 6 lie 6 points or more apart.
_ATTENTIVE_AIMS = (
    (0.0, 0.0),
    (0.55, 0.73),
    (0.65, 0.815),
    (0.75, 0.885),
    (0.85, 0.945),
    (0.925, 0.985),
    (1.0, 1.0),
)


@dataclass(frozen=True)
class Band:
    low: float
    high: float

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2

    @property
    def width(self) -> float:
        return self.high - self.low

    def holds(self, interval: tuple[float, float]) -> bool:
        return self.low <= interval[0] and interval[1] <= self.high


def daily_level(elements: int) -> Level:
    """The daily challenge: as hard as a standard level 6, whatever the city's own levels are."""
    return Level(DAILY, (3,) * min(_DAILY_KINDS, elements), 4, "high")


def band(level: Level) -> Band:
    """Where the reference player's pass rate must lie."""
    if level.target is None:
        return Band(*_DEFAULT_BANDS[level.number])
    if isinstance(level.target, tuple):
        low, high = level.target
        margin = max(0.0, _NARROWEST_BAND - (high - low)) / 2
    else:
        low, high, margin = level.target, level.target, _AIM_MARGIN
    return Band(max(0.0, round(low - margin, 6)), min(1.0, round(high + margin, 6)))


def attentive_aim(level: Level) -> float:
    """It rises with the band, so the attentive player meets the same curve as the reference."""
    aim = _interpolate(_ATTENTIVE_AIMS, band(level).middle)
    if level.number == 6 and level.side_stacks:
        aim = (aim + band(level).middle) / 2  # a long last level can be made to test people too
    return min(aim, attentive_ceiling(level) - 0.04) if attentive_ceiling(level) < 1 else aim


def attentive_ceiling(level: Level) -> float:
    """Level 6 must challenge an attentive player, unless its own target makes it an easy one."""
    is_hard = level.number in (6, DAILY) and band(level).middle <= 0.75
    return ATTENTIVE_CEILING if is_hard else 1.0


def layer_shares(level: Level) -> list[float]:
    """Each layer's share of the tiles, bottom first."""
    given = level.shares or _SHARES[level.density]
    if level.layers <= len(given):
        shares = list(given[: level.layers])
    elif len(given) == 1:
        shares = [1.0] * level.layers
    else:
        points = tuple((n / (len(given) - 1), share) for n, share in enumerate(given))
        shares = [_interpolate(points, n / (level.layers - 1)) for n in range(level.layers)]
    total = sum(shares)
    return [share / total for share in shares]


def layer_counts(level: Level) -> list[int]:
    """The tiles of each layer, by largest remainder. No layer is empty."""
    tiles = level.heaped_tiles
    exact = [share * tiles for share in layer_shares(level)][:tiles]
    counts = [1] * len(exact)
    for _ in range(tiles - len(counts)):
        neediest = max(range(len(counts)), key=lambda n: round(exact[n] - counts[n], 9))
        counts[neediest] += 1
    return counts


def free_range(level: Level) -> tuple[int, int]:
    """The fewest and the most tiles that may be free at the start, side stacks apart."""
    tiles = level.heaped_tiles
    fewest = ceil(tiles * _PERCENT_FREE / 100) if level.layers <= _SHALLOW_LAYERS else 1
    covered = ceil(tiles * _PERCENT_COVERED[level.density] / 100) if level.layers > 1 else 0
    return fewest, tiles - covered


def _interpolate(points: tuple[tuple[float, float], ...], x: float) -> float:
    (x0, y0), (x1, y1) = next(pair for pair in pairwise(points) if x <= pair[1][0])
    return y0 + (y1 - y0) * (x - x0) / (x1 - x0)
