"""For a level that cannot be certified, find a change that can, by trying it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from statistics import fmean
from typing import TypeAlias, get_args

from minicade.core.text import Text

from ...rules.deal import MAX_TILES
from ...rules.table import TRIPLE
from ..model import MAX_LAYERS, Density, Level, even_pieces
from .casual import casual_rate
from .generate import Candidate, generate

_Change: TypeAlias = tuple[Text, Level]

_TRIAL_DEALS = 2
_TRIAL_LAYOUTS = 3  # so few that a change which passes is not a marginal one

_SET = Text("set {field} to {value}", "把 {field} 改为 {value}")
_SET_KINDS = Text(
    "set elementCount to {kinds}, with no piecesPerElement",
    "把 elementCount 改为 {kinds}，并去掉 piecesPerElement",
)
_DROP_SHARES = Text("remove layerShares", "去掉 layerShares")
_SET_ALL = Text(
    "use {kinds} kinds of {pieces} pieces in {layers} layers of {density} density",
    "改用 {kinds} 种元素、每种 {pieces} 张、{layers} 层、密度 {density}",
)
_WORKED = Text(
    "A change that worked in a trial: {change}"
    " (measured pass rate {rate:.1%}; casual, with props: {casual:.0%}).",
    "试验中可行的改法：{change}（实测通关率 {rate:.1%}；普通玩家用道具：{casual:.0%}）。",
)
_NOTHING_WORKED = Text(
    "No change of layers, kinds, pieces or density worked in a trial; widen targetPassRate.",
    "试过修改层数、种类数、张数和密度，都不可行；请放宽 targetPassRate。",
)


def advise(level: Level, element_ids: list[str], harder: bool) -> Text:
    for words, changed in _changes(level, len(element_ids), harder):
        fits = changed.layers <= changed.heaped_tiles and sum(changed.pieces) <= MAX_TILES
        if changed != level and fits and (trial := _trial(changed, element_ids)):
            rate = fmean(candidate.measured.reference.rate for candidate in trial)
            casual = casual_rate([candidate.deal for candidate in trial])
            return _WORKED.format(change=words, rate=rate, casual=casual)
    return _NOTHING_WORKED


def _trial(level: Level, element_ids: list[str]) -> list[Candidate]:
    """Certified deals, or none if any failed."""
    candidates = []
    for seed in range(_TRIAL_DEALS):
        candidate = generate(level, seed, element_ids, _TRIAL_LAYOUTS)
        if candidate is None or candidate.verdict != "certified":
            return []
        candidates.append(candidate)
    return candidates


def _changes(level: Level, elements: int, harder: bool) -> Iterator[_Change]:
    """Small changes of one field first, then larger ones, and last a whole standard level."""
    if level.pile:
        yield from _other_kinds_on_pile(level, elements, harder)
        return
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
        if not level.side_stacks:
            yield words, replace(level, pieces=pieces, layers=layers, density="medium", shares=None)


def _other_kinds(level: Level, elements: int, harder: bool) -> Iterator[_Change]:
    for step in (1, 2, 4, 6, 8, 10):
        kinds = len(level.pieces) + (step if harder else -step)
        if 0 < kinds <= elements:
            pieces = (level.pieces + level.pieces[-1:] * step)[:kinds]
            yield _SET.format(field="elementCount", value=kinds), replace(level, pieces=pieces)


def _other_kinds_on_pile(level: Level, elements: int, harder: bool) -> Iterator[_Change]:
    tiles = sum(level.pieces)
    for step in (1, 2, 4, 6):
        kinds = len(level.pieces) + (step if harder else -step)
        if 0 < kinds <= min(elements, tiles // TRIPLE):
            yield _SET_KINDS.format(kinds=kinds), replace(level, pieces=even_pieces(tiles, kinds))


def _other_layers(level: Level) -> Iterator[_Change]:
    # Either way can help: fewer layers free more tiles, and more show fewer kinds at a time.
    for step in (1, -1, 3, -3):
        layers = level.layers + step
        if 2 <= layers <= MAX_LAYERS:
            yield _SET.format(field="layers", value=layers), replace(level, layers=layers)


def _other_density(level: Level, harder: bool) -> Iterator[_Change]:
    density = get_args(Density)[-1 if harder else 0]
    yield _SET.format(field="density", value=density), replace(level, density=density)
