"""Any game's levels: their pictures, order and pass rates."""

import base64
import hashlib
import json
from typing import Annotated

from pydantic import Field

from minicade.core.rules import Json
from minicade.core.text import Language, Text, say
from minicade.studio.blame import blaming
from minicade.studio.content import Content
from minicade.studio.driver import Driver
from minicade.studio.levels.editing import OwnLevels
from minicade.studio.levels.order import write_order
from minicade.studio.panels import OUTPUTS, Action, Call
from minicade.studio.playtest.outputs import write_report
from minicade.studio.playtest.report.frames import VIEWPORT
from minicade.studio.playtest.report.scene_svg import SvgScenes
from minicade.studio.playtest.results import LevelResult
from minicade.studio.playtest.session import playtest
from minicade.studio_server.builds import Builds, version_of
from minicade.studio_server.new_levels import editing_of, own_levels
from minicade.support.folders import child

_NO_EDITOR = Text("This game has no level editor.", "这个游戏没有关卡编辑器。")


class _Levels:
    def __init__(self, builds: Builds) -> None:
        self._builds = builds

    def listing(self, call: Call) -> Json:
        """Each of `noOrder`, `noGenerate` and `noEditor` says why, or is None."""
        with self._builds.using_code(call):
            build = self._builds.current(call)
            editing, own = editing_of(build.source), own_levels(call, build)
        pars = {file.id: file.par for file in build.content.level_files}
        has_kit_editor = "editor" in getattr(build.source.game, "screens", ())
        editor_keys = editing.editor_keys or (("editor",) if has_kit_editor else ())
        reasons = {
            "noOrder": editing.no_order,
            "noGenerate": editing.make,
            "noEditor": None if editor_keys else _NO_EDITOR,
        }
        return {
            "version": build.version,
            "folder": call.name_of(own.folder),
            "levels": [
                {"id": level, "par": pars.get(level), "mark": _mark(build.content, level)}
                | _named(own, own.names.get(level))
                for level in build.content.levels
            ],
            "dropped": [_named(own, name) for name in own.dropped],
            "editorKeys": editor_keys,
            "seen": call.seen(child(own.folder, "order.toml")),
        } | {
            key: say(why, call.language) if isinstance(why, Text) else None
            for key, why in reasons.items()
        }

    def pictures(self, call: Call, ids: Annotated[list[str], Field(max_length=50)]) -> Json:
        """Each level's first screen."""
        pictures = {}
        with self._builds.using_code(call):
            build = self._builds.current(call)
            for level in [level for level in ids if level in build.content.levels]:
                launch = {"level": level, "viewport": VIEWPORT, "language": call.language}
                with blaming(build.source.folder):
                    driver = Driver(build.source.game, build.content, None, **launch)
                svg = SvgScenes(build.content).document(driver.root.children[0], *VIEWPORT[:2])
                address = "data:image/svg+xml;base64," + base64.b64encode(svg).decode()
                pictures[level] = {"mark": _mark(build.content, level), "address": address}
                call.runner.progress(len(pictures), len(ids))
        return pictures

    def arrange(self, call: Call, folder: str, order: list[str], dropped: list[str]) -> None:
        write_order(call.inside(folder), order, dropped)

    def playtest(self, call: Call, runs: Annotated[int, Field(ge=1, le=10_000)] | None) -> Json:
        report = call.inside(OUTPUTS) / "playtest.html"
        with self._builds.using_code(call):
            version = version_of(call.folder)
            results = playtest(call.folder, runs=runs, runner=call.runner)
            call.warnings += write_report(results, report, call.language)
        return {
            "version": version,
            "runs": results.runs,
            "levels": [_rates(results.content, level, call.language) for level in results.levels],
            "players": {
                player.name: say(player.title, call.language) for player in results.players
            },
            "faults": [say(fault, call.language) for _, fault in results.faults()],
            "report": call.name_of(report),
        }


def _mark(content: Content, level_id: str) -> str:
    """It stays with a level that moves, though some games' ids are only places."""
    level = content.levels.get(level_id)
    data = level | {"id": None} if isinstance(level, dict) else level
    return hashlib.sha256(json.dumps(data, default=repr).encode()).hexdigest()[:16]


def _rates(content: Content, level: LevelResult, language: Language) -> Json:
    """A game may test one level several times, such as once in each mode."""
    return {
        "mark": _mark(content, level.trial.opens or level.trial.id),
        "series": say(level.trial.series, language),
        "rates": {player: tally.rate for player, tally in level.tallies.items()},
        "inBand": level.in_band,
    }


def _named(own: OwnLevels, name: str | None) -> dict[str, str]:
    return {} if name is None else {"name": name, "label": own.labels.get(name, name)}


def actions(builds: Builds) -> dict[str, Action]:
    levels = _Levels(builds)
    return {
        "levels": Action(levels.listing),
        "pictures": Action(levels.pictures),
        "arrange": Action(levels.arrange, "edit"),
        "playtest": Action(levels.playtest),
    }
