"""Each level's band, and the measured rates over all its deals."""

from dataclasses import replace
from functools import partial

from minicade.core.rules import Json
from minicade.studio.panels import Call
from minicade.support.problems import InputError

from ..deals.lookup import level_rates
from ..deals.requirements import band
from ..packs import read_world
from .cities import city_of


def measure(call: Call, city: str) -> Json:
    """A level that cannot be made has its problems in place of rates."""
    world = read_world(city_of(call, city).file)[0]
    levels = world.city(city).levels
    rows: list[Json] = []
    for level in levels:
        report = partial(_report, call, len(rows), len(levels))
        report(0, 0)
        row: Json = {"band": [band(level).low, band(level).high]}
        try:
            runner = replace(call.runner, progress=report)
            deals, problems = level_rates(world, world.city(city), level, runner)
            row["rates"] = [*deals.pass_rates, *deals.attentive_rates, *deals.casual_rates]
        except InputError as error:
            problems = error.problems
        rows.append(row | {"problems": [call.problem(problem) for problem in problems]})
    return rows


def _report(call: Call, done: int, total: int, *within_level: int) -> None:
    call.runner.progress(done, total)
