"""The team's script, the share sheet and the panel of `minicade play`, in Chromium."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from minicade.export.html import export_html
from minicade.export.live_pages import LivePages
from minicade.export.page import Launch
from tests.launching import EVERY_SERVICE, project_with

BRIDGE = """
// A comment may hold </script> and 中文.
window.heard = [];
window.minicadeBridge = {
  start(game) { game.videoReady(true); throw new Error("start"); },
  showVideo: () => new Promise((finish, fail) => Object.assign(window, { finish, fail })),
  event(name, fields) { heard.push([name, fields]); throw new Error("event"); },
};
"""
SHEET = """
navigator.canShare = () => true;
navigator.share = async (data) => {
  window.sent = { text: data.text, type: data.files[0].type };
  if (window.outcome) throw new DOMException("", window.outcome);
};
"""
HEAR_AUDIO = """
for (const call of ["suspend", "resume"]) {
  const real = AudioContext.prototype[call];
  AudioContext.prototype[call] = function () { window.audio = call; return real.call(this); };
}
"""
ADDRESS = "https://game.test/"


@pytest.fixture(scope="module")
def scripted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bridge")
    game = project_with(folder / "game", '[web]\nscript = "bridge.js"', bridge=BRIDGE)
    return export_html(game, folder / "game.html").path


def open_page(player, html):
    """Playwright itself answers for the address, which gives the page HTTPS."""
    page = {"body": html, "content_type": "text/html"}
    player.page.route("**/*", lambda route: route.fulfill(**page))
    return player.open(ADDRESS)


def test_the_script_shows_videos_and_hears_events_and_its_errors_stop_nothing(play, scripted):
    player = play(scripted, desktop=True, script=HEAR_AUDIO)
    for key in ("play", "hint", "video"):
        player.tap(key)
    player.page.evaluate("fail(new Error('no fill'))")
    player.tap("video")
    player.says("Starting the video")
    assert player.page.evaluate("audio") == "suspend"
    player.page.evaluate("finish(true)")
    player.says("Try the marked move")
    assert player.page.evaluate("audio") == "resume"
    assert player.run("starter")["notes"]["videos"] == 1
    assert player.page.evaluate("heard") == [["level_start", {"level_id": "1", "continued": 0}]]


def test_a_script_that_does_not_parse_leaves_a_game_with_no_services(play, scripted):
    html = scripted.read_text("utf-8").replace("window.heard = [];", "window.heard = [;")
    player = play(None, desktop=True)
    player.page.add_init_script("addEventListener('error', (event) => event.preventDefault())")
    open_page(player, html)
    for key in ("play", "hint"):
        player.tap(key)
    assert player.keys() == ["cancel", "confirm"]


def test_the_share_sheet_sends_is_closed_or_fails_into_a_picture_to_save(play, scripted, tmp_path):
    player = open_page(play(None, script=SHEET), scripted.read_text("utf-8"))
    page, form = player.page, player.page.locator(".veil")
    for key in ("play", "light-4"):
        player.tap(key)
    for outcome in ("", "AbortError", "NotAllowedError"):
        expect(form).to_have_count(0)
        page.evaluate("outcome => Object.assign(window, { outcome, sent: null }).outcome", outcome)
        player.tap("share")
        sent = page.wait_for_function("sent").json_value()
        assert sent["type"] == "image/png" and f"can you? {ADDRESS}#play=" in sent["text"]
    with page.expect_download() as saved:
        form.get_by_text("Save picture").tap()
    assert Image.open(saved.value.path()).size == (1000, 800)


def test_the_panel_makes_a_video_fail_be_skipped_or_finish_and_lists_events(play, tmp_path):
    game = project_with(tmp_path / "game", EVERY_SERVICE)
    player = open_page(
        play(None, desktop=True),
        LivePages(game, Launch()).page("/").replace("setInterval(async", "void (async", 1),
    )
    panel = player.page.locator(".services")
    player.tap("friends")
    player.tap("later")
    for key in ("close", "play", "hint"):
        player.tap(key)
    panel.locator("summary").click()
    for outcome in ("fails", "skipped", "finishes"):
        expect(player.node("video")).to_be_enabled()
        assert "videos" not in player.run("starter")["notes"]
        panel.locator("[name=video]").select_option(outcome)
        player.tap("video")
        expect(panel).to_contain_text(f"video {outcome}")
    player.says("Try the marked move")
    expect(panel).to_contain_text("level_start")
