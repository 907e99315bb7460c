import json

from minicade.games.orient.screens.modes.mode import MODES
from minicade.games.orient.screens.practice import practice_level
from minicade.games.orient.tools.event_courses import read_event_courses
from tests.studio_server.client import studio_in
from tests.studio_server.levels import arrange, own
from tests.studio_server.page import studio_page


def test_courses_move_and_drop_and_the_page_is_told_why_none_is_generated(tmp_path):
    with studio_in(tmp_path) as studio:
        studio.do("start", game="orient")
        for name in ("Long", "Short"):
            studio.do("add-level", text=json.dumps(practice_level(MODES[0]) | {"name": name}))
        arrange(studio, ["short", "long"])
        assert list(own(studio)) == ["short", "long"]
        arrange(studio, [], ["short"])
        assert list(own(studio)) == ["long"]
        assert studio.do("levels")["noGenerate"] == studio.refusal("generate", more=1)


def test_the_editor_opens_from_the_page_and_saves_into_the_project(browser, tmp_path):
    with studio_page(browser, tmp_path) as page:
        page.get_by_role("button", name="Orienteer").click()
        page.get_by_role("link", name="Levels").click()
        page.get_by_role("button", name="Open the editor").click()
        for key in ("drafts", "save"):
            page.frame_locator("iframe").locator(f'[data-key="{key}"]:enabled').press("Space")
        page.get_by_text("Added to the project").wait_for()
    assert len(read_event_courses(tmp_path).levels) == 1
