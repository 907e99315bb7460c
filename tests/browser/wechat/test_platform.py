"""What WeChat does for any game, tried on a user's own."""

import json
import time

import pytest

from minicade.export.wechat import export_wechat
from tests.browser.wechat.phone import SETTINGS
from tests.starter import edit, plain_game

FROM_CLIPBOARD, FROM_CHAT = 0, 1


@pytest.fixture
def source(tmp_path):
    plain_game(tmp_path / "lights", "lights")
    return tmp_path / "lights"


@pytest.fixture(scope="module")
def lights(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lights")
    plain_game(folder / "lights", "lights")
    return export_wechat(folder / "lights", folder / "project").path


def test_buttons_keep_clear_of_the_capsule_and_the_home_bar(launch, lights):
    phone = launch(lights)
    phone.tap("level-1")
    phone.middle("share")
    for _, top, _, height in phone.buttons().values():
        assert top >= SETTINGS["capsule"]["bottom"] and top + height <= 810
    # A small phone with no safe area, which does not say where its capsule is.
    small = {"windowWidth": 320, "windowHeight": 568, "pixelRatio": 2, "statusBarHeight": 20}
    phone.set(window=small, capsule={"bottom": 0})
    phone.command("emit", "onWindowResize", small)
    for left, top, width, height in phone.buttons().values():
        assert top >= 60 and top + height <= 568 and left + width <= 320


def test_a_share_card_opens_at_launch_and_on_show_but_not_on_every_return(launch, lights):
    sender = launch(lights)
    sender.tap("level-1", "share")
    [card] = sender.until(lambda: sender.calls("shareAppMessage"))
    assert sender.command("emit", "onShareAppMessage")[0]["title"] == card["title"]
    query = dict([card["query"].split("=")])
    friend = launch(lights, launchQuery=query)
    friend.says("Shared level")
    friend.tap("light-0")
    friend.leave_and_return(**query)
    assert friend.run()["moves"] == 1 and friend.run()["level"] == sender.run()["level"]
    sender.leave_and_return(**query)
    sender.says("Shared level")
    sender.leave_and_return(play="damaged")
    sender.says("This code is damaged")
    sender.set(answers=[None, query["play"]])
    sender.tap("ok", "back", "settings", "code")
    sender.until(lambda: len(sender.get("answers")) == 1)
    sender.page.wait_for_timeout(500)  # or it would be a double tap
    sender.tap("code")
    sender.says("Shared level")


def test_a_save_moves_by_the_clipboard_or_a_file_from_a_chat(launch, lights):
    old = launch(lights)
    old.tap("level-1", "light-4", "continue", "settings", "export")
    assert "on the clipboard" in old.until(lambda: old.calls("showModal"))[0]["content"]
    save = old.get("clipboard")
    old.set(clipboard=None)
    time.sleep(0.45)  # or it would count as a double tap
    old.tap("export")
    old.until(lambda: "could not be copied" in old.calls("showModal")[-1]["content"])

    new = launch(lights, clipboard=save, answers=[FROM_CLIPBOARD])
    new.tap("settings", "import", "confirm")
    new.until(lambda: new.saved("won.1"))
    new.tap("settings")
    with_a_note = json.dumps(json.loads(save) | {"note": "存档"}, ensure_ascii=False)
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "gbk"):
        new.set(answers=[FROM_CHAT], chatFile=list(with_a_note.encode(encoding)))
        new.tap("import")
        new.says("Replace the progress")
        new.tap("cancel")


LONG_RECORD = 'self.app.saves.put("long", "🐱猫" * (200_000 + len(self.run.log)))'


def test_a_record_over_a_megabyte_is_kept_and_survives_full_storage(launch, source, tmp_path):
    edit(source / "screens.py", "self.app.share(self.app.game.title, self.run.level)", LONG_RECORD)
    shown = 'str(len(self.app.saves.get("long", "").encode()))'
    edit(source / "screens.py", "self.app.game.blurb", shown)
    project = export_wechat(source, tmp_path / "project").path
    phone = launch(project)
    phone.tap("level-3", "light-1", "share")
    count = len(phone.command("storageKeys"))
    phone.tap("light-3", "share")
    keys = phone.command("storageKeys")
    assert len(keys) == count, "no piece of the older text is left"
    phone.set(storageBytes=2_400_000)
    phone.tap("light-0", "share")
    phone.says("Progress cannot be saved")
    assert phone.command("storageKeys") == keys
    again = launch(project, storage=phone.get("storage"))
    again.tap("back")
    again.says(str(7 * 200_002))


def test_a_python_error_shows_its_file_and_line(launch, source, tmp_path):
    line = edit(source / "screens.py", 'run.play(["flip", cell])', "1 // 0")
    phone = launch(export_wechat(source, tmp_path / "project").path)
    phone.tap("level-1", "light-0")
    [dialog] = phone.until(lambda: phone.calls("showModal"), faults=True)
    assert f'lights/screens.py", line {line}' in dialog["content"]
    assert "ZeroDivisionError" in phone.take_errors()[0]


def test_a_wechat_that_is_too_old_says_so(launch, lights):
    phone = launch(lights, missing=["getWindowInfo", "getAppBaseInfo"])
    assert "update WeChat" in phone.calls("showModal")[0]["content"]
