"""A team's project of Pipe Rotate."""

import json
import shutil

import pytest
from PIL import Image

from minicade.core.save_file import read_save_file
from minicade.core.saves import Saves
from minicade.export.live_pages import LivePages
from minicade.export.page import Launch
from minicade.studio.content import ContentRequest
from minicade.studio.registry import build_content, load_game
from minicade.support.problems import InputError
from tests.games.pipes.boards import drawn
from tests.released.stored import FOLDER
from tests.starter import PLAIN
from tests.studio.test_project import config_of, prefixes, project


def pipes(folder, more=""):
    return project(folder, f'game = "pipes"\nextend = true\n{more}')


def test_a_project_must_be_of_exactly_one_game(tmp_path):
    with pytest.raises(InputError, match="name its game"):
        load_game(project(tmp_path, 'id = "x"'))
    (pipes(tmp_path) / "game.py").touch()
    with pytest.raises(InputError, match="leave out `game`"):
        load_game(tmp_path)


def test_a_page_and_a_site_carry_the_projects_name_and_icon(cli, tmp_path):
    folder = pipes(tmp_path / "p", 'title = "</title><b>水管"\nicon = "icon.png"\nversoin = "2"')
    done = cli("export", "site", folder, "-o", tmp_path / "site", "--json")
    assert "did you mean version" in done.json["problems"][0]["message"]
    page = (tmp_path / "site/index.html").read_text("utf-8")
    assert "<title>&lt;/title&gt;&lt;b&gt;水管</title>" in page
    assert 'rel="icon" href="data:image/png' in page
    assert json.loads((tmp_path / "site/manifest.webmanifest").read_text())["name"].endswith("水管")
    assert Image.open(tmp_path / "site/icon-512.png").getpixel((256, 256))[:3] == (0, 128, 128)


def test_two_projects_of_one_game_share_a_site(cli, tmp_path):
    folders = [pipes(tmp_path / name, f'id = "{name}"\ntitle = "T-{name}"') for name in "ab"]
    assert cli("export", "site", *folders, "-o", tmp_path / "site").code == 0
    assert 'href="b/"' in (tmp_path / "site/index.html").read_text("utf-8")
    assert config_of(tmp_path / "site/b/index.html")["project"] == {"title": ["T-b", "T-b"]}


def test_a_flag_wins_over_the_file(cli, tmp_path):
    folder = pipes(tmp_path / "p", '[wechat]\nappid = "wx0123456789abcdef"')
    for flags, appid in [
        ([], "wx0123456789abcdef"),
        (["--appid", "wx" + "f" * 16], "wx" + "f" * 16),
    ]:
        assert cli("export", "wechat", folder, "-o", tmp_path / "out", *flags).code == 0
        assert json.loads((tmp_path / "out/project.config.json").read_text())["appid"] == appid


def test_check_and_playtest_take_a_project_and_the_content_flag_wins(cli, tmp_path):
    level = sorted((load_game("pipes").folder / "content/levels").iterdir())[0]
    folder, other = project(tmp_path / "p", 'game = "pipes"\ncolour = 1'), tmp_path / "other"
    other.mkdir()
    for target in (folder / "a.json", other / "a.json", other / "b.json"):
        shutil.copy(level, target)
    checked = cli("check", folder, "--json").json
    assert checked["ok"] and "colour" in checked["problems"][0]["message"]
    played = [
        cli("playtest", folder, *flags, "--runs", 1, "--jobs", 1, "--json").json["levels"]
        for flags in ([], ["--content", other])
    ]
    assert 2 * len(played[0]) == len(played[1]) > 0


def test_an_id_names_the_saves_and_remembers_where_they_were(tmp_path):
    folder = pipes(tmp_path / "old")
    assert prefixes(folder) == prefixes("pipes", folder) == ["minicade:pipes@old:"]
    pipes(folder, 'id = "taps"\nold_names = ["older"]')
    expected = [f"minicade:pipes@{name}:" for name in ("taps", "old", "older")]
    assert prefixes(folder) == prefixes("pipes", folder) == expected
    assert prefixes(folder, tmp_path / "draft")[0] == "minicade:pipes@taps@draft:"
    (folder / "js/content/skins").mkdir(parents=True)
    (folder / "js/content/skins/lava.json").touch()
    assert "minicade:pipes@content:" in prefixes(folder)
    assert prefixes(PLAIN, folder) == ["minicade:my_game@old:"]


def test_a_released_save_file_and_replay_open_in_a_project(cli, tmp_path):
    released, source = FOLDER / "pipes/fixtures", load_game(pipes(tmp_path, 'id = "taps"'))
    text = (released / "save-file.json").read_text("utf-8")
    saves = Saves(source.game.save_version, source.game.migrate)
    assert read_save_file(source.game.id, saves, text) == json.loads(text)["records"]
    assert cli("replay", released / "replay.json", "--game", tmp_path, "--json").json["moves"] > 0


def test_play_follows_the_file_and_shows_its_errors(tmp_path):
    pages = LivePages(pipes(tmp_path, 'title = "First"'), Launch())
    assert "<title>First</title>" in pages.page("/")
    pipes(tmp_path, "title = 2")
    assert "minicade.toml:3: error: title must be" in pages.page("/")
    pipes(tmp_path, 'title = "The second"')
    assert "<title>The second</title>" in pages.page("/")


def test_the_levels_command_lists_what_an_extending_project_ships(cli, tmp_path):
    (pipes(tmp_path) / "mine.json").write_text(json.dumps(drawn("╶│╴")))
    listed = cli("pipes", "levels", "--content", tmp_path, "--json").json
    assert listed == list(build_content(load_game(tmp_path), ContentRequest()).levels.values())
    assert (listed[-1]["id"], listed[-1]["chapter"]["en"]) == ("73", "More Levels")
    assert cli("pipes", "check", tmp_path, "--json").json["levels"] == 73
