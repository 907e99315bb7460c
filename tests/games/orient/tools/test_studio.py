import json

from minicade.games.orient.screens.modes.mode import MODES
from minicade.games.orient.screens.practice import practice_level
from tests.studio_server.client import studio_in
from tests.studio_server.levels import arrange, own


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
