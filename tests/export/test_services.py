"""What the exports write for a project's services."""

import json

import pytest

from minicade.export.site import export_site
from minicade.export.wechat import export_wechat
from minicade.studio.project import read_project
from minicade.support.problems import InputError
from tests.launching import EVERY_SERVICE, project_with
from tests.starter import plain_game

MENTIONS = ["adunit-00aa", "adunit-00bb", "微信朋友关系", "stars", "level_end", "seconds", "8+"]


def exported(game, language="en"):
    result = export_wechat(game, game.with_name("out"), language=language)
    config = json.loads((result.path / "game.json").read_text("utf-8"))
    return result, config, (result.path / "checklist.txt").read_text("utf-8")


def test_the_checklist_names_all_that_the_game_uses(tmp_path):
    game = project_with(tmp_path / "game", EVERY_SERVICE + 'age = "8+"')
    result, config, checklist = exported(game, "zh")
    assert [words for words in [*MENTIONS, "剪切板", "检查清单"] if words not in checklist] == []
    assert (result.path / config["openDataContext"] / "index.js").exists() and not result.warnings


def test_a_service_that_the_game_never_calls_stays_off_with_a_warning(tmp_path):
    game = plain_game(tmp_path / "game")
    (game / "minicade.toml").write_text(EVERY_SERVICE)
    result, config, checklist = exported(game)
    assert [words for words in MENTIONS if words in checklist] == [] and "clipboard" in checklist
    assert len(result.warnings) == 4 and "openDataContext" not in config
    assert "adunit" not in (result.path / "game.js").read_text("utf-8")


@pytest.mark.parametrize(
    "line",
    [
        'wechat.rewarded_ad = "123"',
        "wechat.age = 9",
        'wechat.events = "yes"',
        'web.script = "no.js"',
    ],
)
def test_a_wrong_value_is_refused_at_its_line(tmp_path, line):
    (tmp_path / "minicade.toml").write_text(f"\n{line}")
    with pytest.raises(InputError, match=f":2.*{line.split()[0]} must be"):
        read_project(tmp_path)


def test_a_site_has_open_graph_tags_and_an_arcade_owns_up_to_a_script(tmp_path):
    settings = 'title = "A \\"B\\" <i>"\n[web]\nurl = "https://example.org/g"\nscript = "bridge.js"'
    game = project_with(tmp_path / "game", settings, bridge="// ours")
    site = export_site([game, plain_game(tmp_path / "plain")], tmp_path / "site").path
    page, front = ((site / at / "index.html").read_text("utf-8") for at in ("starter", ""))
    assert '"og:title" content="A &#34;B&#34; &lt;i&gt;"' in page and "// ours" in page
    assert '"og:image" content="https://example.org/g/icon-512.png"' in page
    assert (site / "starter/icon-512.png").exists()
    assert "og:title" in front and "No accounts, ads" not in front and "may run ads" in front
