"""The player's finished runs, each with its splits and its track."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from minicade.core.app import App
from minicade.core.rules import Json, Move
from minicade.core.run import Run

from ...rules.gpx import iso_time, split_log
from ...rules.race import Race
from ...rules.recordings import merged
from ...rules.result_format import dump_result, load_result
from ...rules.results import Result, result_of

_RESULT, _RACE, _POINTS = "past.result.", "past.race.", "past.points."
_POINTS_A_RECORD = 600
_UNITS = (100, 1e7, 1e7)  # to a second, and to a degree


@dataclass
class FinishedRun:
    level: Json
    race: Race
    result: Result
    moves: Callable[[], Iterable[Move]]


def finished(run: Run[Any]) -> FinishedRun:
    result = result_of(run.state, run.notes.get("runner", ""), run.notes["sensor"])
    return FinishedRun(run.level, run.state, result, lambda: run.log)


def keep_latest(app: App) -> None:
    """Store the shell's run if it is over, before another replaces it."""
    run = app.run
    if run is None or not run.state.is_over() or run.notes.get("stored"):
        return
    result, (fixes, others) = finished(run).result, split_log(run.log)
    date = run.notes.get("date") or iso_time(result.started or 0)[:10]
    app.saves.put(_RESULT + result.id, dump_result(result, run.state.course) | {"date": date})
    race = {"level": run.level, "state": run.rules.dump(run.state), "moves": others}
    app.saves.put(_RACE + result.id, race)
    for at in range(0, len(fixes), _POINTS_A_RECORD):
        packed = _packed(fixes[at : at + _POINTS_A_RECORD])
        app.saves.put(f"{_POINTS}{result.id}.{at:07d}", packed)
    run.notes["stored"] = True
    run.touch()


def listed(app: App) -> list[Json]:
    """Each run's result as a link carries it, with its `date`, the newest first."""
    results = [app.saves.get(name) for name in app.saves.names(_RESULT)]
    return sorted(results, key=lambda data: -(load_result(data).started or 0))


def load(app: App, run_id: str) -> FinishedRun | None:
    """None if another tab has deleted the run, or a damaged part of it was set aside."""
    listed, data = app.saves.get(_RESULT + run_id), app.saves.get(_RACE + run_id)
    if listed is None or data is None:
        return None
    race, named = app.game.rules.load(data["level"], data["state"]), load_result(listed)
    result = result_of(race, named.name, named.source)
    return FinishedRun(
        data["level"], race, result, lambda: merged(_fixes(app, run_id), data["moves"])
    )


def rename(app: App, run: FinishedRun, name: str) -> None:
    run.result.name, latest = name, app.run
    if latest is not None and latest.state is run.race:
        latest.notes["runner"] = name
        latest.touch()
    listed = app.saves.get(_RESULT + run.result.id)
    if listed is not None:
        app.saves.put(_RESULT + run.result.id, listed | dump_result(run.result, run.race.course))


def delete(app: App, run_id: str) -> None:
    for name in [_RESULT + run_id, _RACE + run_id] + app.saves.names(f"{_POINTS}{run_id}."):
        app.saves.delete(name)


def _fixes(app: App, run_id: str) -> Iterator[Move]:
    for name in app.saves.names(f"{_POINTS}{run_id}."):
        steps, totals = app.saves.get(name), [0, 0, 0]
        for at in range(0, len(steps), 3):
            totals = [total + step for total, step in zip(totals, steps[at : at + 3])]
            fix: Move = ["fix"]
            yield fix + [total / unit for total, unit in zip(totals, _UNITS)] + [0]


def _packed(fixes: list[Move]) -> list[int]:
    """Time, latitude and longitude as whole steps from the fix before: a quarter of the size."""
    steps: list[int] = []
    before = [0, 0, 0]
    for fix in fixes:
        totals = [round(value * unit) for value, unit in zip(fix[1:4], _UNITS)]
        steps += [total - earlier for total, earlier in zip(totals, before)]
        before = totals
    return steps
