"""Follow docs/writing-a-game.md from nothing to a level won in the exported page."""

import json
import shutil
from pathlib import Path

from tests.docs.pages import DOCS, blocks, commands

PAGE = DOCS / "writing-a-game.md"


def test_the_page_leads_to_a_finished_game(cli, play, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("minicade.studio.sweep.runner.usable_cores", lambda: 1)
    new, _, *rest = commands("".join(blocks(PAGE, "sh")))
    assert cli(*new).code == 0
    shutil.rmtree("sort/content")
    for code in blocks(PAGE, "python"):
        Path(code.splitlines()[0].removeprefix("# ")).write_text(code, encoding="utf-8")
    for words in rest:
        done = cli(*words)
        assert done.code == 0, done.out + done.err

    player = play(tmp_path / "sort.html")
    player.tap("play")
    levels = [json.loads(path.read_text()) for path in Path("sort/content/levels").glob("*.json")]
    (first,) = [level for level in levels if level["level"] == player.run("sort")["level"]]
    for _, source, target in first["solution"]:
        player.tap(f"tube-{source}")
        player.tap(f"tube-{target}")
    player.says("Perfect!")
