import json
import ssl
import threading
import time
from http.client import HTTPSConnection
from urllib.parse import urlsplit

import pytest

from minicade.export import lan
from minicade.studio.panels import Action
from minicade.studio.project import read_project
from minicade.studio_server import project
from tests.studio_server.client import ANY_GAME, studio_in, upload


@pytest.fixture
def toml(studio):
    file = studio.folder / "minicade.toml"
    file.write_text(
        f'game = "{ANY_GAME}"  # ours\r\nextend = true\r\n[WeChat]\r\nRanking = true\r\n'
    )
    return file


def test_settings_keep_comments_and_can_be_undone(studio, toml):
    before = toml.read_bytes()
    studio.do("set", key="title", value={"en": '"<b>', "zh": "水管"})
    studio.do("set", key="wechat.ranking", value=None)
    assert read_project(studio.folder).title.en == '"<b>'
    assert not read_project(studio.folder).wechat_ranking
    assert "# ours" in toml.read_text()
    assert "应为" in studio.refusal("set", key="wechat.appid", value="wx1", language="zh")
    assert studio.refusal("icon", **upload(b"no picture"))
    studio.do("undo")
    studio.do("undo")
    assert studio.files() == {toml: before}
    studio.do("redo")
    assert studio.do("state")["settings"]["title"]["zh"] == "水管"


def test_a_change_from_outside_is_seen_and_never_overwritten(studio, toml):
    studio.do("set", key="version", value="1")
    seen = studio.do("state")["seen"]
    toml.write_text(f'game = "{ANY_GAME}"\nversion = 2026-01-01\n')
    assert studio.answer("set", seen, key="version", value="3")["conflict"]
    assert "changed outside" in studio.refusal("undo")
    state = studio.do("state")
    assert [state["fields"][p["file"]][str(p["line"])] for p in state["problems"]] == [
        "project/version"
    ]
    deadline = time.monotonic() + 60
    while studio.request("version").read().decode() != state["version"]:
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_long_work_reports_blocks_nothing_and_is_rolled_back_when_cancelled(tmp_path, monkeypatch):
    ended = threading.Event()

    def endless(call):
        project.set_setting(call, "version", "half done")
        try:
            while not time.sleep(0.01):
                call.runner.progress(1, 2)
        finally:
            ended.set()

    monkeypatch.setitem(project.ACTIONS, "endless", Action(endless, "addition"))
    with studio_in(tmp_path) as studio:
        with studio.request("actions/endless", "{}", {"Connection": "close"}) as response:
            assert {"progress": [1, 2]} in map(json.loads, response)
            assert studio.do("state")["settings"] == {"version": "half done"}
        assert ended.wait(60)
    assert studio.files() == {}


def test_a_phone_gets_the_game_alone_and_only_on_request(studio, monkeypatch, tmp_path):
    monkeypatch.setattr(lan, "lan_addresses", lambda: ["127.0.0.1"])
    studio.do("start", game=None)
    assert studio.do("state")["phone"] is None
    studio.do("phone", on=True)
    port = urlsplit(studio.do("state")["phone"]["url"]).port
    trusting = ssl.create_default_context(cafile=lan.certificate_for(["127.0.0.1"]))

    def get(path):
        connection = HTTPSConnection("127.0.0.1", port, context=trusting, timeout=60)
        connection.request("GET", path)
        return connection.getresponse()

    assert [get(path).status for path in ("/", studio.base, "/minicade.toml")] == [200, 404, 404]
    level = studio.folder / "content/levels/01.json"
    level.symlink_to(level.rename(tmp_path / "outside.json"))
    level.touch()
    assert b"outside the project" in get("/").read()
    studio.do("phone", on=False)
    assert studio.do("state")["phone"] is None
