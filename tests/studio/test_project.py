import io
import json
import re
import shutil

import pytest
from PIL import Image

from minicade.core.save_file import read_save_file
from minicade.core.saves import Saves
from minicade.core.text import Text
from minicade.export.live_pages import LivePages
from minicade.export.new_game import new_game
from minicade.export.page import Launch
from minicade.studio.content import ContentRequest
from minicade.studio.project import read_project
from minicade.studio.registry import build_content, load_game
from minicade.support.problems import InputError
from tests.docs.pages import ROOT, blocks
from tests.released.stored import FOLDER

EXAMPLE = blocks(ROOT / "docs/projects.md", "toml")[0]


def project(folder, text, encoding="utf-8"):
    folder.mkdir(exist_ok=True)
    (folder / "minicade.toml").write_bytes(text.encode(encoding))
    Image.new("RGB", (90, 60), "teal").save(folder / "icon.png")
    return folder


def pipes(folder, more=""):
    return project(folder, f'game = "pipes"\nextend = true\n{more}')


def config_of(page):
    return json.loads(re.search('id="config"[^>]*>(.*?)</script>', page.read_text("utf-8"))[1])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (EXAMPLE, "utf-8"),
        (EXAMPLE.replace("\n", "\r\n"), "utf-8-sig"),
        (EXAMPLE, "gbk"),
        (
            EXAMPLE.replace("[wechat]\nappid", "[WeChat]\nAppID").replace("icon.png", "./Icon.PNG"),
            "utf-16",
        ),
    ],
)
def test_the_manuals_example_is_read_however_it_was_saved(tmp_path, text, encoding):
    read = read_project(project(tmp_path, text, encoding))
    assert (read.game, read.id, read.version, read.extend) == (
        "cats",
        "harbour-cats",
        "1.2.0",
        True,
    )
    assert (read.title, read.icon) == (Text("Harbour Cats", "港口抓猫猫"), tmp_path / "icon.png")
    assert (read.wechat_appid, read.web_url) == ("wx0123456789abcdef", "https://example.org/cats/")
    assert read.warnings == ()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("format = 2", "newer Minicade"),
        ('format = "one"', "format must be 1"),
        ('game = "../evil"', "game must be one of cats"),
        ('id = "a:b"', "id must be"),
        ("version = 1.10", "version must be .* in quotes"),
        ('title = { fr = "Chats" }', "title must be"),
        ('icon = "../outside.png"', "icon must be a file that is in"),
        ('icon = "gone.png"', "icon must be a file"),
        ('extend = "yes"', "extend must be true or false"),
        ('wechat = { appid = "wx12" }', "wechat.appid must be"),
        ('web.url = "javascript:alert(1)"', "web.url must be"),
        ("title = Harbour", "not valid TOML"),
    ],
)
def test_a_wrong_value_is_refused_at_its_line(tmp_path, line, cause):
    (tmp_path / "outside.png").touch()
    with pytest.raises(InputError, match=rf"minicade\.toml:3: error: .*{cause}"):
        read_project(project(tmp_path / "p", f"# id = 1\n\n{line}\n"))


def test_every_unknown_key_gets_a_warning_that_helps(tmp_path):
    text = 'titel = "x"\ndifficulty = 3\nappid = "x"\n[web]\nversion = "1"\n'
    warnings = read_project(project(tmp_path, text)).warnings
    advice = ["mean title?", "the keys are game", "mean wechat.appid?", "move it above"]
    assert [warning.line for warning in warnings] == [1, 2, 3, 5]
    assert all(words in warning.describe() for words, warning in zip(advice, warnings))


def test_a_project_must_be_of_exactly_one_game(tmp_path):
    with pytest.raises(InputError, match="name its game"):
        load_game(project(tmp_path, 'id = "x"'))
    (pipes(tmp_path) / "game.py").touch()
    with pytest.raises(InputError, match="leave out `game`"):
        load_game(tmp_path)


def test_the_icon_ships_as_a_square_png_and_is_no_stray_picture(tmp_path):
    project(tmp_path, 'game = "hex"\nicon = "logo.png"')
    (tmp_path / "icon.png").rename(tmp_path / "logo.png")
    (tmp_path / "tokens.json").write_text('{"panel": "#fff"}')
    source = load_game(tmp_path)
    content = build_content(source, ContentRequest(target="wechat"))
    icon = Image.open(io.BytesIO(content.main.files[source.project.to_boot()["icon"]]))
    assert (icon.size, icon.getpixel((128, 128))) == ((256, 256), (0, 128, 128, 255))
    assert not [each for each in content.warnings if "logo" in each.describe()]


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


def prefixes(game, content=None):
    source = load_game(game, content)
    launch = Launch(content).of(source)
    return [launch.save_prefix(source.game), *launch.older_prefixes(source.game)]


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
    assert prefixes("pond", folder) == ["minicade:pond@old:"]


def test_new_games_never_share_an_id(tmp_path):
    folders = [tmp_path / name for name in ("跳一跳2", "消消乐2", "a/my-game", "b/my-game")]
    for folder in folders:
        new_game(folder)
    assert len({load_game(folder).game.id for folder in folders[:2]}) == 2
    assert len({prefixes(folder)[0] for folder in folders}) == 4
    assert prefixes(folders[2])[1:] == ["minicade:my_game:"]
    assert read_project(folders[0]).warnings == ()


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
