"""The deal that a player gets for a level or a date."""

from dataclasses import dataclass

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.studio.sweep import IN_PROCESS, Runner
from minicade.support.problems import Problem, refuse

from ...rules.deal import ATTEMPTS, daily_choice, decode
from ..model import City, Level, World
from .baking import CityDeals, baked_file, city_deals, fetch
from .batches import BatchSpec, daily_specs, level_spec

_UNWINNABLE = Text(
    "no way to win this deal was found; delete the file and bake again",
    "找不到这一局的通关方法；请删除这个文件后重新生成",
)
_NO_LEVEL = Text("{city} has no level {level}", "{city} 没有第 {level} 关")


@dataclass(frozen=True)
class Deal:
    city_id: str
    level: Json  # as the rules take it: seed, tile and pieces
    code: str
    solution: list[int]
    pass_rate: float
    attentive_rate: float
    casual_rate: float  # with props

    def to_json(self) -> Json:
        return {
            **self.level,
            "solution": self.solution,
            "passRate": self.pass_rate,
            "attentivePassRate": self.attentive_rate,
            "casualPassRate": self.casual_rate,
            "city": self.city_id,
            "code": self.code,
        }


def level_deal(
    world: World, city_id: str, level: int, attempt: int = 1, runner: Runner = IN_PROCESS
) -> tuple[Deal, list[Problem]]:
    """A level's deal, and warnings. Only that level is baked, if it has to be."""
    city = world.city(city_id)
    if not 1 <= level <= len(city.levels):
        raise refuse(_NO_LEVEL.format(city=city.id, level=level), city.file)
    spec = level_spec(city, city.levels[level - 1])
    return _deal(world, spec, (attempt - 1) % ATTEMPTS, runner)


def level_rates(
    world: World, city: City, level: Level, runner: Runner = IN_PROCESS
) -> tuple[CityDeals, list[Problem]]:
    """All of one level's deals with their mean rates, as `bake` gives them, and warnings."""
    spec = level_spec(city, level)
    batches, warnings = fetch(world, {city.id: [spec]}, runner)
    return city_deals(city, [batches[spec].deals], []), warnings


def daily_deal(world: World, date: str, runner: Runner = IN_PROCESS) -> tuple[Deal, list[Problem]]:
    """The daily challenge of a `YYYY-MM-DD` date, and warnings."""
    cities = world.cities
    pools = [daily_specs(city, len(cities)) for city in cities]
    city, index = daily_choice(date, [len(pool) * ATTEMPTS for pool in pools])
    return _deal(world, pools[city][index // ATTEMPTS], index % ATTEMPTS, runner)


def _deal(world: World, spec: BatchSpec, index: int, runner: Runner) -> tuple[Deal, list[Problem]]:
    from .casual import casual_rate  # these load Numba
    from .playtest import find_win

    batches, warnings = fetch(world, {spec.city_id: [spec]}, runner)
    baked = batches[spec].deals[index]
    level = decode(baked.code, list(spec.element_ids))
    solution = find_win(level).solution
    if solution is None:
        raise refuse(_UNWINNABLE, baked_file(world, spec.city_id))
    rates = baked.pass_rate, baked.attentive_rate, casual_rate([level])
    return Deal(spec.city_id, level, baked.code, solution, *rates), warnings
