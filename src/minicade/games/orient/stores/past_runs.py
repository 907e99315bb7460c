"""The player's finished runs, each with its splits and its track."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from minicade.core.app import App
from minicade.core.rules import Json, Move
from minicade.core.run import Run

from ..rules.gpx import iso_time, split_log
from ..rules.race import Race
from ..rules.recordings import merged
from ..rules.result_format import dump_result, load_result
from ..rules.results import Result, result_of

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


class PastRuns:
    def __init__(self, app: App) -> None:
        self._app, self._saves = app, app.saves

    def keep_latest(self) -> None:
        """Store the shell's run if it is over, before another replaces it."""
        run = self._app.run
        if run is None or not run.state.is_over() or run.notes.get("stored"):
            return
        result, (fixes, others) = finished(run).result, split_log(run.log)
        date = run.notes.get("date") or iso_time(result.started or 0)[:10]
        self._saves.put(_RESULT + result.id, dump_result(result, run.state.course) | {"date": date})
        race = {"level": run.level, "state": run.rules.dump(run.state), "moves": others}
        self._saves.put(_RACE + result.id, race)
        for at in range(0, len(fixes), _POINTS_A_RECORD):
            packed = _packed(fixes[at : at + _POINTS_A_RECORD])
            self._saves.put(f"{_POINTS}{result.id}.{at:07d}", packed)
        run.notes["stored"] = True
        run.touch()

    def listed(self) -> list[Json]:
        """Each run's result as a link carries it, with its `date`, the newest first."""
        results = [self._saves.get(name) for name in self._saves.names(_RESULT)]
        return sorted(results, key=lambda data: -(load_result(data).started or 0))

    def open(self, run_id: str) -> FinishedRun | None:
        """None if another tab has deleted the run, or a damaged part of it was set aside."""
        listed, data = self._saves.get(_RESULT + run_id), self._saves.get(_RACE + run_id)
        if listed is None or data is None:
            return None
        race, named = self._app.game.rules.load(data["level"], data["state"]), load_result(listed)
        result = result_of(race, named.name, named.source)
        return FinishedRun(
            data["level"], race, result, lambda: merged(self._fixes(run_id), data["moves"])
        )

    def rename(self, run: FinishedRun, name: str) -> None:
        run.result.name, latest = name, self._app.run
        if latest is not None and latest.state is run.race:
            latest.notes["runner"] = name
            latest.touch()
        listed = self._saves.get(_RESULT + run.result.id)
        if listed is not None:
            self._saves.put(
                _RESULT + run.result.id, listed | dump_result(run.result, run.race.course)
            )

    def delete(self, run_id: str) -> None:
        for name in [_RESULT + run_id, _RACE + run_id] + self._saves.names(f"{_POINTS}{run_id}."):
            self._saves.delete(name)

    def _fixes(self, run_id: str) -> Iterator[Move]:
        for name in self._saves.names(f"{_POINTS}{run_id}."):
            steps, totals = self._saves.get(name), [0, 0, 0]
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
