import base64
import gzip
import io
import re
import zipfile

import pytest

from minicade.studio.built_in import built_in_games
from minicade.studio.registry import load_game
from tests.games.own_files import trait
from tests.starter import edit


@pytest.mark.parametrize("game", built_in_games())
def test_a_page_is_within_its_budget_and_carries_the_map_only_if_it_uses_it(exported, game):
    page = exported(game).read_bytes()
    features = load_game(game).game.features
    assert len(page) <= trait(game, "PAGE_BYTES", 620_000)
    for data in re.findall(rb'octet-stream">([^<]+)', page):
        with zipfile.ZipFile(io.BytesIO(gzip.decompress(base64.b64decode(data)))) as archive:
            page += b"".join(map(archive.read, archive.namelist()))
    assert (b"leaflet-tile" in page) == ("map" in features)


def test_a_failed_export_is_not_resumed_once_the_games_rules_have_changed(cli, folder, tmp_path):
    check = """def limit(_):
    return Board(3, []).moves_left


def build_content(request):
    raise ValueError(*request.runner.map(limit, [0]))


def unused("""
    edit(folder / "tools.py", "def build_content(", check)
    command = ("export", "html", folder, "-o", tmp_path / "game.html")
    assert "ValueError: 12" in cli(*command).err
    edit(folder / "rules.py", "MOVE_LIMIT = 12", "MOVE_LIMIT = 7")
    assert "ValueError: 7" in cli(*command).err
