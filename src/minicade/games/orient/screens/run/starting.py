"""Start a run under the runner's name, or go back to one."""

from collections.abc import Callable

from minicade.core.app import App
from minicade.core.level_events import level_started
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.text import Text

from ...rules.race import Race
from ...rules.results import LONGEST_NAME
from ..base import go
from ..sensors import Gps, Sensor, Simulated

RESUME = Text("Resume", "继续")
ASK_NAME = Text("The runner's name", "跑者姓名")


def runner_name(app: App) -> str:
    name: str = app.saves.get("runner", "")
    return name


def tidy_name(typed: str) -> str:
    return " ".join(typed.split())[:LONGEST_NAME]


def ask_name(app: App, then: Callable[[str], object] | None = None) -> None:
    """The name is kept for later runs. `then` is called unless it is empty."""

    def keep(typed: str) -> None:
        name = tidy_name(typed)
        app.saves.put("runner", name)
        if name and then is not None:
            then(name)

    app.ask_text(ASK_NAME, keep, runner_name(app))


def start(app: App, level: Json, sensor: str, slot: str) -> None:
    def begin(name: str) -> None:
        notes = {"sensor": sensor, "runner": name, "date": app.today}
        level_started(app, level["mode"])
        go(app, "running", app.start_run(level, notes, slot))

    if level.get("locked") and not runner_name(app):
        ask_name(app, begin)
    else:
        begin(runner_name(app))


def sensor_for(app: App, run: Run[Race]) -> Sensor:
    """One that goes on from where the run is."""
    race, course = run.state, run.state.course
    if run.notes["sensor"] != Simulated.name:
        return Gps(app, race.timing.now, run.notes.get("clockSetBack", 0))
    if run.log:
        return Simulated(app, course.plane, race.telemetry.at, race.timing.now)
    return Simulated(app, course.plane, (course.start or course.things[0]).at, app.now // 1000)


def resume(app: App, slot: str) -> None:
    run = app.runs.resume(slot)
    if run is not None:
        app.go(app.game.resume(app, run))
