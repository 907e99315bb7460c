import json

import pytest

from minicade.studio_server.app import MAX_UPLOAD
from tests.studio_server.client import ANY_GAME

START = json.dumps({"arguments": {"game": ANY_GAME}})


def test_only_the_printed_address_from_its_own_page_gets_in(studio):
    refused = [
        ("/actions/start", {}),
        (f"/{'0' * 32}/actions/start", {}),
        ("actions/start", {"Host": f"studio.invalid:{studio.port}"}),
        ("actions/start", {"Origin": "http://studio.invalid"}),
        ("actions/start", {"Origin": "null"}),
    ]
    assert [studio.request(path, START, headers).status for path, headers in refused] == [403] * 5
    assert studio.files() == {}
    studio.request("actions/start", START, {"Origin": f"http://127.0.0.1:{studio.port}"}).read()
    assert studio.do("state")["game"]["id"] == ANY_GAME


def test_bad_requests_are_refused_at_once(studio):
    assert studio.request("actions/icon", "", {"Content-Length": MAX_UPLOAD * 2}).status == 413
    assert studio.request("actions/state", "[" * 5000).status == 400
    assert "no such action" in studio.refusal("unheard-of")
    assert "target cannot" in studio.refusal("export", target="floppy")
    assert "game must be" in studio.refusal("start", game='x"\n')


def test_nothing_outside_the_project_is_served_or_written(studio, tmp_path):
    outside = tmp_path / "outside"
    outside.mkdir()
    (outside / "private.png").write_bytes(b"private")
    studio.do("start", game=ANY_GAME)
    (studio.folder / "own.svg").write_text("<svg/>")
    for name in ("cities", "dist"):
        (studio.folder / name).symlink_to(outside)
    for path in ("..%2Foutside/private.png", "cities/private.png", "minicade.toml", "a%00.png"):
        assert studio.request(f"files/{path}").status == 404
    assert "sandbox" in studio.request("files/own.svg").headers["Content-Security-Policy"]
    assert "outside" in studio.refusal("export", target="html")
    assert [file.name for file in outside.iterdir()] == ["private.png"]


@pytest.mark.parametrize("name", ["content/levels/02.json", "content/levels", "minicade.toml"])
def test_a_link_that_leads_out_is_named_and_never_read(studio, tmp_path, name):
    studio.do("start", game=None)
    link, outside = studio.folder / name, tmp_path / "outside"
    link.rename(outside)
    link.symlink_to(outside)
    assert name in [problem["file"] for problem in studio.do("state")["problems"]]
    for action, values in [
        ("levels", {}),
        ("playtest", {"runs": 1}),
        ("export", {"target": "html"}),
    ]:
        assert "outside the project" in studio.refusal(action, **values)
    link.unlink()
    link.symlink_to(outside.rename(studio.folder / "inside"))
    assert studio.do("levels")["levels"]
