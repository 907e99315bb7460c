"""The font keeps only the characters that the game lists."""

import re

import pytest

from minicade.games.orient.game import GAME
from tests.games.orient.tour import TOUR


def lettered(driver):
    """The host sets bold text of size 15 or more in the font, unless the text says otherwise."""
    texts = [node.props for node in driver.root.walk() if node.props.get("kind") == "text"]
    return [
        one["text"] for one in texts if one.get("display", one.get("bold") and one["size"] >= 15)
    ]


@pytest.mark.parametrize("stop", TOUR, ids=str)
def test_every_chinese_heading_and_button_is_in_the_font(stop):
    driver, _ = stop.arrive(language="zh", inArcade=True)
    driver.app.open_settings()
    driver.send({"type": "sync", "records": {}})
    shown = "".join(lettered(driver))
    assert "导出存档" in shown
    kept = GAME.theme.font_characters + GAME.title.zh
    assert set(re.findall("[\u4e00-\u9fff]", shown)) - set(kept) == set()
