"""Any game's levels: their pictures, order and pass rates, and new ones."""

import base64
from itertools import count
from pathlib import Path
from typing import Annotated

from pydantic import Field

from minicade.core.rules import Json
from minicade.core.text import Text, say
from minicade.studio.blame import blaming
from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver
from minicade.studio.generate.campaign import generate_campaign
from minicade.studio.levels.file import LevelFile
from minicade.studio.levels.folder import LevelFolder, read_level_folder
from minicade.studio.levels.order import write_order
from minicade.studio.panels import OUTPUTS, Action, Call
from minicade.studio.playtest.outputs import write_report
from minicade.studio.playtest.report.frames import VIEWPORT
from minicade.studio.playtest.report.scene_svg import SvgScenes
from minicade.studio.playtest.session import playtest
from minicade.studio.registry import GameSource, build_content, load_game, tools_of
from minicade.studio_server.builds import Builds
from minicade.support.digests import file_digest
from minicade.support.folders import child
from minicade.support.outputs import write_atomically
from minicade.support.problems import refuse

_NOT_TAKEN = Text(
    "the game did not take this as a new level; it may have the same one already",
    "游戏没有把它当作新关卡；可能已经有相同的关卡了",
)


class _Levels:
    def __init__(self, builds: Builds) -> None:
        self._builds = builds

    def listing(self, call: Call) -> Json:
        with self._builds.using_code(call):
            build = self._builds.current(call)
            tools, folder = tools_of(build.source), _folder_of(call, build.source)
        has_files = not tools.overrides("build_content") and folder.is_dir()
        own = read_level_folder(folder) if has_files else LevelFolder()
        files = {file.id: file for file in own.levels}
        order = child(folder, "order.toml")
        return {
            "version": build.version,
            "folder": call.name_of(folder),
            "levels": [_entry(call, name, files.get(name)) for name in build.content.levels],
            "dropped": [_entry(call, file.id, file) for file in own.dropped],
            "canGenerate": tools.overrides("propose_level")
            and not tools.overrides("build_content"),
            "seen": {call.name_of(order): file_digest(order)},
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
                pictures[level] = "data:image/svg+xml;base64," + base64.b64encode(svg).decode()
                call.runner.progress(len(pictures), len(ids))
        return pictures

    def arrange(self, call: Call, folder: str, order: list[str], dropped: list[str]) -> None:
        write_order(call.inside(folder), order, dropped)

    def generate(self, call: Call, more: Annotated[int, Field(ge=1, le=200)]) -> Json:
        with self._builds.using_code(call):
            folder = _folder_of(call, load_game(call.folder))
            wanted = len(read_level_folder(folder).levels) + more
            campaign = generate_campaign(call.folder, folder, wanted, runner=call.runner)
        call.warnings += campaign.warnings
        return {
            "added": sum(bool(place.file) and not place.kept for place in campaign.levels),
            "notes": [say(gap.describe(), call.language) for gap in campaign.gaps()],
        }

    def playtest(self, call: Call, runs: Annotated[int, Field(ge=1, le=10_000)] | None) -> Json:
        report = call.inside(OUTPUTS) / "playtest.html"
        with self._builds.using_code(call):
            results = playtest(call.folder, runs=runs, runner=call.runner)
            call.warnings += write_report(results, report, call.language)
        return results.to_json(call.language) | {
            "players": {
                player.name: say(player.title, call.language) for player in results.players
            },
            "faults": [say(fault, call.language) for _, fault in results.faults()],
            "report": call.name_of(report),
        }

    def add(self, call: Call, text: str) -> Json:
        """Keep the file that the game's own editor saved, if the game ships it."""
        with self._builds.using_code(call):
            before = self._builds.current(call)
            folder = _folder_of(call, before.source)
            files = (folder / f"new-{number:03}.json" for number in count(1))
            file = next(file for file in files if not file.exists())
            write_atomically(file, text)
            after = build_content(before.source, ContentRequest(None, "web", call.runner))
        if after.levels == before.content.levels:
            raise refuse(_NOT_TAKEN)
        return call.name_of(file)


def _folder_of(call: Call, source: GameSource) -> Path:
    """Where the project keeps its level files."""
    content = source.project.content
    home = tools_of(source).files.locate(content) if content else child(call.folder, "content")
    return child(home, "levels")


def _entry(call: Call, level: str, file: LevelFile | None) -> Json:
    own = file and {"file": call.name_of(file.path), "par": file.par}
    return {"id": level, **(own or {})}


def actions(builds: Builds) -> dict[str, Action]:
    levels = _Levels(builds)
    return {
        "levels": Action(levels.listing),
        "pictures": Action(levels.pictures),
        "arrange": Action(levels.arrange, "edit"),
        "generate": Action(levels.generate, "addition"),
        "playtest": Action(levels.playtest),
        "add-level": Action(levels.add, "addition"),
    }
