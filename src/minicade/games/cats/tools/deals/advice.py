"""For a level that cannot be certified, find a change that can, by trying it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import TypeAlias, get_args

from minicade.core.text import Text

from ...deal import MAX_TILES
from ...table import TRIPLE
from ..model import MAX_LAYERS, Density, Level
from .generate import generate

_Change: TypeAlias = tuple[Text, Level]

_TRIAL_DEALS = 2
_TRIAL_LAYOUTS = 3  # so few that a change which passes is not a marginal one

_SET = Text("set {field} to {value}", "把 {field} 改为 {value}")
_DROP_SHARES = Text("remove layerShares", "去掉 layerShares")
_SET_ALL = Text(
    "use {kinds} kinds of {pieces} pieces in {layers} layers of {density} density",
    "改用 {kinds} 种元素、每种 {pieces} 张、{layers} 层、密度 {density}",
)
_WORKED = Text(
    "A change that worked in a trial: {change} (measured pass rate {rate:.1%}).",
    "试验中可行的改法：{change}（实测通关率 {rate:.1%}）。",
)
_NOTHING_WORKED = Text(
    "No change of layers, kinds, pieces or density worked in a trial; widen targetPassRate.",
    "试过修改层数、种类数、张数和密度，都不可行；请放宽 targetPassRate。",
)


def advise(level: Level, element_ids: list[str], harder: bool) -> Text:
    for words, changed in _changes(level, len(element_ids), harder):
        if changed != level and changed.layers <= sum(changed.pieces) <= MAX_TILES:
            rate = _trial(changed, element_ids)
            if rate is not None:
                return _WORKED.format(change=words, rate=rate)
    return _NOTHING_WORKED


def _trial(level: Level, element_ids: list[str]) -> float | None:
    rate = 0.0
    for seed in range(_TRIAL_DEALS):
        candidate = generate(level, seed, element_ids, _TRIAL_LAYOUTS)
        if candidate is None or candidate.verdict != "certified":
            return None
        rate += candidate.measured.reference.rate / _TRIAL_DEALS
    return rate


def _changes(level: Level, elements: int, harder: bool) -> Iterator[_Change]:
    """Small changes of one field first, then larger ones, and last a whole standard level."""
    if level.shares:
        yield _DROP_SHARES, replace(level, shares=None)
    fields = [_other_kinds(level, elements, harder)]
    if not level.shares:
        fields += [_other_layers(level), _other_density(level, harder)]
    for changes in zip_longest(*fields):
        yield from filter(None, changes)
    for kinds, layers in ((min(10, elements), 4), (min(7, elements), 3), (elements, 6)):
        words = _SET_ALL.format(kinds=kinds, pieces=TRIPLE, layers=layers, density="medium")
        pieces = (TRIPLE,) * kinds
        yield words, replace(level, pieces=pieces, layers=layers, density="medium", shares=None)


def _other_kinds(level: Level, elements: int, harder: bool) -> Iterator[_Change]:
    for step in (1, 2, 4, 6, 8, 10):
        kinds = len(level.pieces) + (step if harder else -step)
        if 0 < kinds <= elements:
            pieces = (level.pieces + level.pieces[-1:] * step)[:kinds]
            yield _SET.format(field="elementCount", value=kinds), replace(level, pieces=pieces)


def _other_layers(level: Level) -> Iterator[_Change]:
    # Either way can help: fewer layers free more tiles, and more show fewer kinds at a time.
    for step in (1, -1, 3, -3):
        layers = level.layers + step
        if 2 <= layers <= MAX_LAYERS:
            yield _SET.format(field="layers", value=layers), replace(level, layers=layers)


def _other_density(level: Level, harder: bool) -> Iterator[_Change]:
    density = get_args(Density)[-1 if harder else 0]
    yield _SET.format(field="density", value=density), replace(level, density=density)
