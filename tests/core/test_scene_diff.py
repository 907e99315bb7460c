import pytest

from minicade.core.scene import Memo, group, rect, text
from minicade.core.scene_diff import SceneDiff
from minicade.core.text import Text


def changes(diff, root, language="en"):
    return {node: (props, keys) for node, props, keys in diff.changes(root, language)}


def test_only_what_changed_is_sent():
    diff = SceneDiff()
    changes(diff, group([rect(1, 1, key="a"), rect(2, 2, key="b")]))
    sent = changes(diff, group([rect(2, 2, key="b"), rect(1, 1, key="a", x=5)]))
    assert sent == {
        "": (None, ["b", "a"]),
        "/a": ({"kind": "rect", "key": "a", "w": 1, "h": 1, "x": 5}, None),
    }


def test_a_kept_node_is_sent_again_in_a_new_language():
    diff, memo = SceneDiff(), Memo()

    def view():
        return group([memo.get("hello", 1, lambda: text(Text("Hello", "你好"), 10))])

    changes(diff, view())
    assert changes(diff, view()) == {}
    assert changes(diff, view(), "zh")["/#0"][0]["text"] == "你好"


def test_handlers_are_the_latest_scenes_even_when_nothing_was_sent():
    diff = SceneDiff()
    for answer in (1, 2):
        changes(diff, group([rect(1, 1, key="a").on("A", tap=lambda answer=answer: answer)]))
    assert diff.handler("/a", "tap")() == 2
    changes(diff, group([]))
    assert diff.handler("/a", "tap") is None


@pytest.mark.parametrize("keys", [["a", "a"], ["a/b"]])
def test_ambiguous_keys_are_an_error(keys):
    with pytest.raises(ValueError, match="keys under"):
        changes(SceneDiff(), group([rect(1, 1, key=key) for key in keys]))
