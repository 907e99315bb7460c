"""Many ponds, left alone, for each setting of some parameters."""

import itertools
import math
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.studio.statistics import wilson_interval
from minicade.studio.sweep import IN_PROCESS, Runner
from minicade.support.csv_files import Row, RowSink, no_rows
from minicade.support.problems import refuse, refusing_bad_level

from ..rules.grid import TERRAINS
from ..rules.level import FULL_GAME, check_parameters
from ..rules.scores import lost_terrains
from ..rules.species import KINDS
from ..rules.terrain import RULE_NAMES
from ..wording.names import plural
from .codex import RULE_TITLES
from .runs import left_alone, random_level

DEAD_BELOW = 0.05  # a rule that fires in fewer ponds than this misleads
MAX_SETTINGS = 1000

_NO_VALUE = Text(
    "--set {text}: write it as name=value or name=value,value",
    "--set {text}：应写成 名称=值 或 名称=值,值",
)
_NO_SEEDS = Text("a sweep needs at least one seed and one value", "至少需要一个种子和一个取值")
_TOO_MANY = Text(
    "the values make {count} combinations, over the limit of {limit}",
    "这些取值有 {count} 种组合，超过了 {limit} 的上限",
)


def parse_settings(texts: Iterable[str]) -> dict[str, list[float]]:
    """The values of each `name=v1,v2`. Raises `InputError`."""
    settings: dict[str, list[float]] = {}
    for text in texts:
        # NFKC reads the full-width signs and digits that a Chinese keyboard types.
        name, equals, words = unicodedata.normalize("NFKC", text).partition("=")
        if not equals:
            raise refuse(_NO_VALUE.format(text=text))
        name = name.strip().lower().replace("-", "_")
        values = settings.setdefault(name, [])
        for word in words.split(","):
            with refusing_bad_level():
                value = check_parameters({name: _number(word)})[name]
            if value not in values:
                values.append(value)
    return settings


def _number(word: str) -> float | str:
    try:
        number = float(word)
    except ValueError:
        return word
    return int(number) if number.is_integer() else number


@dataclass(frozen=True)
class _Ending:
    lost: list[int]
    fired: list[str]
    alive: bool
    census: list[bytes]

    def cells(self) -> Row:
        fired = [rule in self.fired for rule in RULE_NAMES]
        return [not self.lost, self.alive, *self.census[-1], *fired]


def pond_columns(parameters: Iterable[str]) -> Row:
    """The headings of a sweep's rows. Counts are those of the last day."""
    return [
        *parameters,
        Text("seed", "种子"),
        Text("coexists", "水草泥共存"),
        Text("alive", "有生物存活"),
        *(Text(name, plural(name).zh) for name in TERRAINS + KINDS),
        *(Text(f"fired_{rule}", f"触发：{RULE_TITLES[rule].zh}") for rule in RULE_NAMES),
    ]


@dataclass
class _Tally:
    runs: int = 0
    coexisting: int = 0
    alive: int = 0
    lost: Counter[int] = field(default_factory=Counter)
    fired: Counter[str] = field(default_factory=Counter)
    census: list[list[int]] = field(default_factory=list)

    def add(self, ending: _Ending) -> None:
        totals = self.census or [[0] * len(row) for row in ending.census]
        self.census = [[a + b for a, b in zip(*rows)] for rows in zip(totals, ending.census)]
        self.runs += 1
        self.coexisting += not ending.lost
        self.alive += ending.alive
        self.lost.update(ending.lost)
        self.fired.update(ending.fired)

    def to_json(self) -> Json:
        rules = {rule: self.fired[rule] / self.runs for rule in RULE_NAMES}
        return {
            "runs": self.runs,
            "coexistence": self.coexisting / self.runs,
            "interval": list(wilson_interval(self.coexisting, self.runs, 0.95)),
            "alive": self.alive / self.runs,
            "lost": {TERRAINS[ground]: n / self.runs for ground, n in sorted(self.lost.items())},
            "rules": rules,
            "deadRules": [rule for rule in RULE_NAMES if rules[rule] < DEAD_BELOW],
            "dailyMeans": {
                name: [round(total / self.runs, 2) for total in column]
                for name, column in zip(TERRAINS + KINDS, zip(*self.census))
            },
        }


def _play(settings: list[dict[str, float]], seeds: Sequence[int], days: int, job: int) -> _Ending:
    setting, place = divmod(job, len(seeds))
    pond = left_alone(random_level(seeds[place], days, settings[setting]))
    return _Ending(
        lost_terrains(pond), list(pond.rule_counts), bool(pond.population()), pond.census
    )


def sweep_ponds(
    seeds: Sequence[int],
    values: Mapping[str, Sequence[float]] | None = None,
    days: int = FULL_GAME,
    runner: Runner = IN_PROCESS,
    write_row: RowSink = no_rows,
) -> Json:
    """What `minicade pond sweep --json` prints: all runs together, then each combination.

    `write_row` gets each pond as it ends, in the order of `pond_columns`.
    """
    values = values or {}
    count = math.prod(len(options) for options in values.values())
    if count > MAX_SETTINGS:
        raise refuse(_TOO_MANY.format(count=count, limit=MAX_SETTINGS))
    if not seeds or not count:
        raise refuse(_NO_SEEDS)
    settings = [dict(zip(values, chosen)) for chosen in itertools.product(*values.values())]
    for setting in settings:
        random_level(seeds[-1], days, setting)  # bad input is refused before any work
    overall, tallies = _Tally(), [_Tally() for _ in settings]
    endings = runner.map(partial(_play, settings, seeds, days), range(count * len(seeds)))
    for job, ending in enumerate(endings):
        overall.add(ending)
        combination, place = divmod(job, len(seeds))
        tallies[combination].add(ending)
        write_row([*settings[combination].values(), seeds[place], *ending.cells()])
    each = [{"parameters": one} | tally.to_json() for one, tally in zip(settings, tallies)]
    return overall.to_json() | {"values": each if values else []}


def setting_label(parameters: Mapping[str, float]) -> str:
    return ", ".join(f"{name}={value:g}" for name, value in parameters.items())
