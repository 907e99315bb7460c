"""The Project area: start a project, read its settings and change them."""

import importlib
from contextlib import suppress
from pathlib import Path

from pydantic import Base64Bytes

from minicade.art.images import decode_image, image_suffix
from minicade.core.rules import Json
from minicade.core.text import Text, say
from minicade.export.new_game import new_game
from minicade.studio import built_in
from minicade.studio.panels import Action, Call, Panels
from minicade.studio.project import FILE_NAME, NO_PROJECT, read_project
from minicade.studio.project.editing import checked_value, key_lines, set_key, written_keys
from minicade.studio.project.starter import start_project
from minicade.studio.registry import arcade_games, load_game, owns_content
from minicade.studio_server.confinement import links_out
from minicade.support.folders import child
from minicade.support.names import readable
from minicade.support.outputs import write_output
from minicade.support.problems import InputError, Problem, collecting, refuse

_STARTED = Text("this folder is a project already", "这个文件夹已经是项目了")


def game_of(folder: Path) -> str | None:
    """The built-in game that the project names, even while another of its keys is wrong."""
    with suppress(InputError):
        game = str(written_keys(folder).get("game")).strip().lower()
        return game if game in built_in.built_in_games() else None
    return None


def panels_of(folder: Path) -> Panels | None:
    game = game_of(folder)
    if game is None or not (built_in.FOLDER / game / "tools" / "panels").is_dir():
        return None
    panels: Panels = importlib.import_module(f"{built_in.PACKAGE}.{game}.tools.panels").PANELS
    return panels


def state(call: Call) -> Json:
    folder = call.folder
    common = {"folder": readable(str(folder)), "name": readable(folder.name)}
    if not _is_project(folder):
        return common | {"games": [_game_card(call, name) for name in arcade_games()]}
    problems: list[Problem] = []
    project, settings, fields = NO_PROJECT, {}, {}
    with collecting(problems):
        settings = written_keys(folder)
        fields = {line: f"project/{key}" for key, line in key_lines(folder).items() if line}
        project = read_project(folder) or NO_PROJECT
    panels, game = panels_of(folder), game_of(folder)
    own = panels.state(call) if panels and not problems else {}
    problems += [*project.warnings, *links_out(call)]
    file = child(folder, FILE_NAME)
    return common | {
        "game": game and _game_card(call, game),
        "panels": game if panels else None,
        "settings": settings,
        "seen": call.seen(file),
        "icon": call.picture(project.icon),
        "problems": [call.problem(each) for each in problems] + own.pop("problems", []),
        "fields": {file.name: fields} | own.pop("fields", {}),
        "own": own or None,
    }


def start(call: Call, game: str | None) -> None:
    """A project of a built-in game's content or, with no `game`, a starter game."""
    if _is_project(call.folder):
        raise refuse(_STARTED, call.folder)
    if game is None:
        new_game(call.folder)
        return
    checked_value(call.folder, "game", game)
    start_project(call.folder, game)
    if not owns_content(load_game(game), call.folder):
        set_key(call.folder, "extend", True)


def set_setting(call: Call, key: str, value: Json) -> None:
    set_key(call.folder, key, value)


def set_icon(call: Call, name: str, data: Base64Bytes) -> None:
    decode_image(data, name)
    file = call.folder / f"icon{image_suffix(data)}"
    write_output(file, data)
    set_key(call.folder, "icon", file.name)


def _is_project(folder: Path) -> bool:
    return child(folder, FILE_NAME).exists() or (folder / "game.py").exists()


def _game_card(call: Call, name: str) -> Json:
    game = load_game(name).game
    words = {"title": say(game.title, call.language), "blurb": say(game.blurb, call.language)}
    return {"id": name, **words}


ACTIONS = {
    "start": Action(start, "edit"),
    "set": Action(set_setting, "edit"),
    "icon": Action(set_icon, "edit"),
}
