"""Assemble the project's files, check them against the budgets, and write them."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from minicade.core.game import Game
from minicade.core.rules import Json
from minicade.core.text import Language, Text
from minicade.export.assets.shipping import ready_to_ship
from minicade.export.bundler import Program, bundle
from minicade.export.folders import LISTING, write_folder
from minicade.export.host_files import host_file, licence_notices
from minicade.export.page import Launch
from minicade.export.result import Exported
from minicade.export.wechat import scripts
from minicade.export.wechat.budgets import Budgets, PackageSize, check_budgets
from minicade.export.wechat.checklist import CHECKLIST, checklist
from minicade.export.wechat.packing import MAIN, WeChatPackage, pack_subpackages
from minicade.export.wechat.services import Services, services_of
from minicade.studio.content import Content, ContentRequest
from minicade.studio.project.keys import APPID_PATTERN, GUEST_APPID
from minicade.studio.registry import GameSource, build_content, load_game
from minicade.studio.sweep import IN_PROCESS, Runner
from minicade.support.problems import refuse

_RUNTIME = "micropython.wasm"
_OPEN_DATA = "open-data"
_USUAL_BUDGETS = Budgets()

_NO_LOCATION = Text(
    "{game} cannot be exported to WeChat: mini-games get no continuous precise location. "
    "Use `minicade export site`",
    "{game} 无法导出到微信：小游戏无法持续获取精确位置。请使用 `minicade export site`",
)
_NO_FEATURES = Text(
    "{game} cannot be exported to WeChat: its host features ({features}) need a browser",
    "{game} 无法导出到微信：它使用的宿主功能（{features}）需要浏览器",
)
_BAD_APPID = Text(
    "“{appid}” is not an AppID, which is wx and 16 hexadecimal digits",
    "“{appid}”不是 AppID；AppID 由 wx 和 16 位十六进制数字组成",
)


@dataclass(frozen=True)
class WeChatExport(Exported):
    packages: list[PackageSize]  # the main package, then the subpackages

    def to_json(self, language: Language = "en") -> Json:
        return super().to_json(language) | {"packages": [p.to_json() for p in self.packages]}


def export_wechat(
    game: str | Path,
    output: Path,
    content: Path | None = None,
    runner: Runner = IN_PROCESS,
    *,
    appid: str | None = None,
    budgets: Budgets = _USUAL_BUDGETS,
    language: Language = "en",
) -> WeChatExport:
    """Write a game as a project for WeChat DevTools. Over budget, it writes nothing.

    `language` is the checklist's.
    """
    source = load_game(game, content)
    _check_features(source.game)
    config = _project_config(source, _checked_appid(appid, source.project.wechat_appid))
    program = bundle(source)
    built = build_content(source, ContentRequest(content, "wechat", runner))
    built = ready_to_ship(source, program, built)
    subpackages = pack_subpackages(built, budgets.subpackage)
    services = services_of(source, program)
    main = _main_package(source, program, built, subpackages, services)
    main.add("project", "project.config.json", _json_file(config))
    main.add("project", CHECKLIST, checklist(source, services, config["appid"], language).encode())
    packed = [main, *subpackages]
    packages = check_budgets(packed, budgets)
    # The main package comes last, since DevTools recompiles as soon as it changes.
    write_folder(output, {p: data for each in packed[::-1] for p, data in each.files.items()})
    sizes = {f"{MAIN}: {part}": size for part, size in packed[0].parts.items()}
    sizes |= {each.name: each.size for each in subpackages}
    return WeChatExport(output, sizes, built.warnings + services.warnings, packages)


def _check_features(game: Game) -> None:
    if game.features:
        reason = _NO_LOCATION if "location" in game.features else _NO_FEATURES
        raise refuse(reason.format(game=game.id, features=", ".join(game.features)))


def _checked_appid(typed: str | None, default: str | None) -> str:
    appid = (default or GUEST_APPID) if typed is None else typed.strip().lower()
    if not re.fullmatch(APPID_PATTERN, appid):
        raise refuse(_BAD_APPID.format(appid=typed))
    return appid


def _main_package(
    source: GameSource,
    program: Program,
    content: Content,
    subpackages: list[WeChatPackage],
    services: Services,
) -> WeChatPackage:
    main = WeChatPackage(MAIN)
    main.add("runtime", _RUNTIME, host_file(_RUNTIME))
    main.add("host", "host.js", host_file("wechat.js"))
    python = scripts.assignment("program", scripts.expression(program.to_json()))
    main.add("python", "python.js", python.encode())
    main.add_main_content(content)
    for name, package in content.packages.items():
        if not package.group:
            main.add_package(name, package)
    # An AppID has its own storage, so saves need neither a folder's name nor a project's id.
    settings = {
        "savePrefix": Launch().save_prefix(source.game),
        "project": source.project.to_boot(),
        "ground": source.game.theme.ground,
        "ink": source.game.theme.ink,
        "runtime": _RUNTIME,
        "services": services.to_json(),
    }
    homes = {name: each.name for each in subpackages for name in each.packages}
    main.add("project", "licences.txt", licence_notices(fonts=content.licences).encode())
    main.add("project", "game.js", scripts.entry_script(settings, homes).encode())
    main.add("project", "game.json", _json_file(_game_config(subpackages, services)))
    if services.rankings:
        main.add("host", f"{_OPEN_DATA}/index.js", host_file("wechat-open-data.js"))
    return main


def _game_config(subpackages: list[WeChatPackage], services: Services) -> Json:
    open_data = {"openDataContext": _OPEN_DATA} if services.rankings else {}
    return open_data | {
        "deviceOrientation": "portrait",
        # This counts only once the publisher has turned the mode on for the AppID.
        "iOSHighPerformance": True,
        "subpackages": [{"name": each.name, "root": f"{each.name}/"} for each in subpackages],
    }


def _project_config(source: GameSource, appid: str) -> Json:
    return {
        "projectname": source.project.id or source.game.id,
        "appid": appid,
        "compileType": "game",
        "libVersion": "latest",
        # The scripts are already compiled, so what was tested is what is uploaded.
        "setting": {"es6": False, "enhance": False, "minified": False},
        "packOptions": {
            "ignore": [{"type": "file", "value": name} for name in (LISTING, CHECKLIST)]
        },
    }


def _json_file(value: Json) -> bytes:
    return (json.dumps(value, indent=2) + "\n").encode()
