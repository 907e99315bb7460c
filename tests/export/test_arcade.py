import json

import pytest

from minicade.export.arcade import content_folders
from minicade.studio.built_in import built_in_games
from minicade.studio.registry import load_game
from minicade.support.problems import InputError
from tests.games.own_files import games_with
from tests.starter import edit
from tests.tour import built_in


def owners(folder):
    return list(content_folders([load_game(game) for game in built_in_games()], folder))


@pytest.mark.parametrize("game", games_with("LEVEL_FILES"))
def test_a_level_file_goes_to_its_own_game_alone(tmp_path, game):
    level = next(iter(built_in(game).levels.values()))
    (tmp_path / "Mine.JSON").write_text(json.dumps(level), encoding="utf-16")
    assert owners(tmp_path) == [game]


def test_a_folder_that_no_game_knows_is_refused(tmp_path):
    with pytest.raises(InputError, match="name the game"):
        owners(tmp_path)


def test_a_fault_in_a_games_own_recognising_is_shown_at_its_line(folder):
    hook = "def owns_content(folder): return folder.kind\n\n\ndef make_level"
    line = edit(folder / "tools.py", "def make_level", hook)
    with pytest.raises(InputError, match=rf"tools\.py:{line}: error: AttributeError"):
        content_folders([load_game(folder), load_game(built_in_games()[0])], folder)
