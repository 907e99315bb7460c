"""A project of Pipe Rotate takes over released saves and codes."""

import json

import pytest

from minicade.export.html import export_html
from tests.released.stored import FOLDER, read

RELEASED = FOLDER / "pipes" / "fixtures"


REFUSE_COPIES = """const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, value) {
  const copies = Object.keys(this).filter((other) => other.includes("@taps:"));
  if (key.includes("@taps:") && copies.length) throw new Error("full");
  setItem.call(this, key, value);
}"""


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    """A project that was released as `--content old`, and has since been renamed."""
    folder = tmp_path_factory.mktemp("renamed")
    lines = ['game = "pipes"', "extend = true", 'id = "taps"', 'old_names = ["old"]']
    (folder / "minicade.toml").write_text("\n".join(lines))
    return export_html(folder, folder / "game.html").path


def with_old_saves(records):
    stored = {f"minicade:pipes@old:{name}": text for name, text in records.items()}
    return f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(stored)});"


def saves(player, name):
    prefix, stored = f"minicade:pipes@{name}:", player.page.evaluate("({...localStorage})")
    return {key.removeprefix(prefix): stored[key] for key in stored if key.startswith(prefix)}


def test_released_saves_are_taken_over_once(play, page):
    records = read(RELEASED / "progress.json")
    player = play(page, script=with_old_saves(records))
    best = next(name for name in records if name.startswith("best."))
    assert saves(player, "old") == records
    copied, released = (
        json.loads(at[best].split(":", 3)[3]) for at in (saves(player, "taps"), records)
    )
    assert copied == released
    player.page.evaluate("key => localStorage.removeItem(key)", f"minicade:pipes@taps:{best}")
    assert best not in saves(player.reload(), "taps")


def test_with_no_room_for_a_copy_the_old_saves_are_played_on(play, page):
    player = play(page, script=with_old_saves(read(RELEASED / "progress.json")) + REFUSE_COPIES)
    assert player.page.evaluate("document.documentElement.lang").startswith("zh")  # as saved
    assert saves(player, "taps") == {}


def test_a_released_share_code_opens_in_a_project(play, page):
    code = (RELEASED / "share-code.txt").read_text(encoding="utf-8").strip()
    player = play(f"{page.as_uri()}#play={code}")
    player.says("Shared level")
    assert any(name.startswith("received.") for name in saves(player, "taps"))
