import base64
import json
from xml.etree import ElementTree

from tests.studio_server.levels import arrange, ids, marks


def test_levels_are_pictured_reordered_dropped_and_playtested(studio):
    studio.do("start", game=None)
    first, second, *rest = ids(studio)
    picture = studio.do("pictures", ids=[first])[first]["address"].partition(",")[2]
    assert len(list(ElementTree.fromstring(base64.b64decode(picture)).iter())) > 20
    arrange(studio, [rest[0], second], [first])
    assert ids(studio) == [rest[0], second, *rest[1:]]
    results = studio.do("playtest", runs=1)
    assert [level["mark"] for level in results["levels"]] == marks(studio)
    assert studio.request(f"files/{results['report']}").status == 200


def test_an_editors_level_is_kept_only_if_the_game_takes_it(studio):
    studio.do("start", game=None)
    before = ids(studio)
    assert studio.refusal("add-level", text='{"size": "three"}')
    assert not list(studio.folder.rglob("new-*"))
    file = studio.do("add-level", text=json.dumps({"size": 3, "lit": [0, 1, 3]}))
    assert file == "content/levels/new-001.json"
    assert ids(studio) == [*before, "new-001"]
