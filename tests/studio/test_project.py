import json
import re

import pytest
from PIL import Image

from minicade.core.text import Text
from minicade.export.new_game import new_game
from minicade.export.page import Launch
from minicade.studio.built_in import built_in_games
from minicade.studio.project import read_project
from minicade.studio.registry import load_game
from minicade.support.problems import InputError
from tests.docs.pages import ROOT, blocks

GAME = built_in_games()[0]
EXAMPLE = re.sub(r'game = "\w+"', f'game = "{GAME}"', blocks(ROOT / "docs/projects.md", "toml")[0])


def project(folder, text, encoding="utf-8"):
    folder.mkdir(exist_ok=True)
    (folder / "minicade.toml").write_bytes(text.encode(encoding))
    Image.new("RGB", (90, 60), "teal").save(folder / "icon.png")
    return folder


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
    assert (read.game, read.id, read.version, read.extend) == (GAME, "harbour-cats", "1.2.0", True)
    assert (read.title, read.icon) == (Text("Harbour Cats", "港口抓猫猫"), tmp_path / "icon.png")
    assert (read.wechat_appid, read.web_url) == ("wx0123456789abcdef", "https://example.org/cats/")
    assert read.warnings == ()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("format = 2", "newer Minicade"),
        ('format = "one"', "format must be 1"),
        ('game = "../evil"', f"game must be one of {GAME}"),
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


def prefixes(game, content=None):
    source = load_game(game, content)
    launch = Launch(content).of(source)
    return [launch.save_prefix(source.game), *launch.older_prefixes(source.game)]


def test_new_games_never_share_an_id(tmp_path):
    folders = [tmp_path / name for name in ("跳一跳2", "消消乐2", "a/my-game", "b/my-game")]
    for folder in folders:
        new_game(folder)
    assert len({load_game(folder).game.id for folder in folders[:2]}) == 2
    assert len({prefixes(folder)[0] for folder in folders}) == 4
    assert prefixes(folders[2])[1:] == ["minicade:my_game:"]
    assert read_project(folders[0]).warnings == ()
