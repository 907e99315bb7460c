"""Gather a world's deals from `baked/`, else from the cache, else by baking them."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from statistics import fmean

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.studio.sweep import IN_PROCESS, Runner
from minicade.studio.sweep.fingerprint import minicade_digest
from minicade.support.backups import back_up_unless_own
from minicade.support.cache import cache_folder
from minicade.support.outputs import refusing_unwritable
from minicade.support.problems import InputError, Problem, has_errors, refuse

from ...rules.deal import decode
from ..model import BUILT_IN_CONTENT, City, World
from .batches import BakedDeal, Batch, BatchSpec, daily_specs, level_spec
from .requirements import DAILY, band
from .store import Damaged, Newer, read_batches, write_batches

_LEVEL = Text("level {number}: {complaint}", "第 {number} 关：{complaint}")
_DAILY = Text("the daily challenge: {complaint}", "每日挑战：{complaint}")
_NEWER = Text(
    "a newer Minicade baked this file; upgrade, or delete the file",
    "这个文件由更新版本的 Minicade 生成；请升级，或删除这个文件",
)
_DAMAGED = Text(
    "these baked deals are damaged and were not used; `minicade cats bake` writes them again",
    "这些牌局已损坏，没有使用；运行 `minicade cats bake` 可重新生成",
)
_NO_HARDER = Text(
    "level {later} is no harder than level {earlier} for the simulated attentive player,"
    " who wins {later_rate:.1%} and {earlier_rate:.1%} of them",
    "对模拟的细心玩家来说，第 {later} 关（通关率 {later_rate:.1%}）"
    "并不比第 {earlier} 关（{earlier_rate:.1%}）更难",
)


@dataclass(frozen=True)
class CityDeals:
    """Deal codes for each level's attempts and for the daily pool, with each level's mean rates."""

    levels: list[list[str]]
    daily: list[str]
    pass_rates: list[float]
    attentive_rates: list[float]
    element_ids: list[str]

    @cached_property
    def casual_rates(self) -> list[float]:
        """With each level's props. They are measured when asked for, since props change no deal."""
        from .casual import casual_rate  # loads Numba

        return [casual_rate([decode(c, self.element_ids) for c in codes]) for codes in self.levels]

    def to_json(self) -> Json:
        levels = [
            {
                "level": index + 1,
                "deals": len(codes),
                "passRate": self.pass_rates[index],
                "attentivePassRate": self.attentive_rates[index],
                "casualPassRate": self.casual_rates[index],
            }
            for index, codes in enumerate(self.levels)
        ]
        return {"levels": levels, "daily": len(self.daily)}


def baked_deals(
    world: World, runner: Runner = IN_PROCESS
) -> tuple[dict[str, CityDeals], list[Problem]]:
    """Every city's deals by its id, and warnings. The content folder is only read."""
    batches, warnings = fetch(world, _all_specs(world), runner)
    return _by_city(world, batches, warnings)


def bake(world: World, runner: Runner = IN_PROCESS) -> tuple[dict[str, CityDeals], list[Problem]]:
    """Like `baked_deals`, and store the deals in the content folder's `baked/`."""
    specs = _all_specs(world)
    batches, warnings = fetch(world, specs, runner)
    damaged = {warning.file for warning in warnings if warning.message == _DAMAGED}
    for city_id, wanted in specs.items():
        file = baked_file(world, city_id)
        if file in damaged:
            with refusing_unwritable(file):
                back_up_unless_own(file, ())
        write_batches(file, {spec: batches[spec] for spec in wanted})
    return _by_city(world, batches, [w for w in warnings if w.message != _DAMAGED])


def baked_file(world: World, city_id: str) -> Path:
    is_built_in = world.city(city_id).file.is_relative_to(BUILT_IN_CONTENT)
    return (BUILT_IN_CONTENT if is_built_in else world.folder) / "baked" / f"{city_id}.json"


def fetch(
    world: World, specs: dict[str, list[BatchSpec]], runner: Runner
) -> tuple[dict[BatchSpec, Batch], list[Problem]]:
    """The batches that each city id asks for, and warnings. Raises `InputError`."""
    batches: dict[BatchSpec, Batch] = {}
    problems = []
    for city_id, wanted in specs.items():
        try:
            batches |= read_batches(baked_file(world, city_id), wanted)
        except Newer:
            raise refuse(_NEWER, baked_file(world, city_id)) from None
        except Damaged:
            problems.append(Problem(baked_file(world, city_id), None, _DAMAGED, "warning"))
    missing = [spec for wanted in specs.values() for spec in wanted if spec not in batches]
    batches |= _cached_or_baked(missing, runner)
    for city in world.cities:
        for spec in specs.get(city.id, ()):
            problems += _complaints(city, spec, batches[spec])
    if has_errors(problems):
        raise InputError(problems)
    return batches, problems


def _all_specs(world: World) -> dict[str, list[BatchSpec]]:
    cities = world.cities
    return {
        city.id: [level_spec(city, level) for level in city.levels] + daily_specs(city, len(cities))
        for city in cities
    }


def _cached_or_baked(specs: list[BatchSpec], runner: Runner) -> dict[BatchSpec, Batch]:
    folder = cache_folder() / "cats-deals" / minicade_digest()[:16]
    batches: dict[BatchSpec, Batch] = {}
    for spec in specs:
        with suppress(Damaged):
            batches |= read_batches(folder / f"{spec.key}.json", [spec])
    if missing := [spec for spec in specs if spec not in batches]:
        for batch, spec in zip(runner.map(_bake_batch, missing), missing):
            batches[spec] = batch
            if batch.deals:
                # Without a cache the next run is slower, but no worse.
                with suppress(InputError):
                    write_batches(folder / f"{spec.key}.json", {spec: batch})
    return batches


def _bake_batch(spec: BatchSpec) -> Batch:
    from .batch_baking import bake_batch  # loads Numba

    return bake_batch(spec)


def _complaints(city: City, spec: BatchSpec, batch: Batch) -> list[Problem]:
    if batch.complaint is None:
        return []
    level = spec.level
    words = _DAILY if level.number == DAILY else _LEVEL
    message = words.format(number=level.number, complaint=batch.complaint)
    return [Problem(city.file, level.line, message, "warning" if batch.deals else "error")]


def _by_city(
    world: World, batches: dict[BatchSpec, Batch], warnings: list[Problem]
) -> tuple[dict[str, CityDeals], list[Problem]]:
    deals, cities = {}, world.cities
    for city in cities:
        levels = [batches[level_spec(city, level)].deals for level in city.levels]
        pool = [batches[spec].deals for spec in daily_specs(city, len(cities))]
        deals[city.id] = city_deals(city, levels, pool)
        warnings = warnings + _check_curve(city, deals[city.id].attentive_rates)
    return deals, warnings


def city_deals(
    city: City, levels: list[tuple[BakedDeal, ...]], pool: list[tuple[BakedDeal, ...]]
) -> CityDeals:
    return CityDeals(
        [[deal.code for deal in level] for level in levels],
        [deal.code for part in pool for deal in part],
        [round(fmean(deal.pass_rate for deal in level), 4) for level in levels],
        [round(fmean(deal.attentive_rate for deal in level), 4) for level in levels],
        [element.id for element in city.elements],
    )


def _check_curve(city: City, attentive_rates: list[float]) -> list[Problem]:
    """From level 3 on, a level with a lower band must be harder for the attentive player too."""
    problems = []
    rated = list(zip(city.levels, attentive_rates))[2:]
    for (earlier, earlier_rate), (later, later_rate) in pairwise(rated):
        if band(later).middle < band(earlier).middle and later_rate >= earlier_rate:
            message = _NO_HARDER.format(
                earlier=earlier.number,
                later=later.number,
                earlier_rate=earlier_rate,
                later_rate=later_rate,
            )
            problems.append(Problem(city.file, later.line, message, "warning"))
    return problems
