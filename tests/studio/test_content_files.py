import json

import pytest

from minicade.export.arcade import content_folders
from minicade.studio.built_in import built_in_games
from minicade.studio.content import ContentRequest
from minicade.studio.registry import build_content, load_game
from minicade.support.problems import InputError
from tests.games.own_files import games_with
from tests.tour import built_in

GAMES = games_with("LEVEL_FILES")
STRAYS = {
    "package.json": '{"version": "1.0.0", "dependencies": {"grid": "1", "cells": "2"}}',
    "package-lock.json": "{}",
    "tsconfig.base.json": "{/* strict */}",
    "project.config.json": "{}",
    "game.json": '{"deviceOrientation": "portrait"}',
    "game.js": "new Game()",
    "README.md": "# Ours",
    ".vscode/settings.json": "{}",
    "node_modules/x/levels/1.json": '{"grid": 0, "cells": 0, "goals": 0, "objects": 0}',
    "tests/levels/bad.json": '{"grid": 0, "cells": 0, "goals": 0, "objects": 0}',
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def a_level(game):
    level = next(iter(built_in(game).levels.values()))
    return json.dumps({name: value for name, value in level.items() if name != "id"})


def built(game, folder=None):
    return build_content(load_game(game), ContentRequest(folder))


@pytest.mark.parametrize("place", ["", "levels/", "js/content/levels/"])
@pytest.mark.parametrize("game", GAMES)
def test_strays_change_nothing(tmp_path, game, place):
    clean = built(game, write(tmp_path / "clean", {"mine.json": a_level(game)}))
    folder = write(tmp_path / "team", STRAYS | {f"{place}mine.json": a_level(game)})
    content = built(game, folder)
    assert (content.levels, len(content.warnings)) == (clean.levels, len(clean.warnings))
    assert list(content_folders(list(map(load_game, built_in_games())), folder)) == [game]


@pytest.mark.parametrize("game", GAMES)
def test_other_data_beside_the_levels_is_passed_over_with_a_warning(tmp_path, game):
    write(tmp_path, {"mine.json": a_level(game), "words.json": '{"hello": "你好"}'})
    assert tmp_path / "words.json" in [warning.file for warning in built(game, tmp_path).warnings]


@pytest.mark.parametrize("game", games_with("LEVEL_FILES", "REFUSES_A_BAD_FILE"))
def test_a_cut_off_level_is_no_stray(tmp_path, game):
    write(tmp_path, {"mine.json": a_level(game), "next.json": a_level(game)[:9]})
    with pytest.raises(InputError, match=r"next\.json"):
        built(game, tmp_path)


@pytest.mark.parametrize("game", GAMES)
def test_extending_keeps_the_built_in_levels_and_their_ids(tmp_path, game):
    usual = built_in(game).levels
    write(tmp_path, {"minicade.toml": f'game = "{game}"\nextend = true'})
    assert built(tmp_path).levels == usual
    levels = built(write(tmp_path, {"mine.json": a_level(game)})).levels
    assert len(levels) == len(usual) + 1
    assert {name: levels[name] for name in usual} == usual
