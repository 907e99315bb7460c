"""The docs' example is a whole mode, in a folder outside the package."""

import re
from pathlib import Path

import pytest

from minicade.export.bundler import bundle
from minicade.export.conformance.runtimes import compare_saves
from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver
from minicade.studio.registry import build_content, load_game
from tests.games.orient.phone import the_map

DOCS = Path(__file__).parents[3] / "docs" / "orienteer-modes.md"


@pytest.fixture
def source(tmp_path):
    (tmp_path / "hills").mkdir()
    code = re.search(r"```python\n(.*?)```", DOCS.read_text("utf-8"), re.S)[1]
    (tmp_path / "hills" / "game.py").write_text(code, "utf-8")
    return load_game(tmp_path / "hills")


def test_the_fifth_mode_plays_to_its_result_on_both_runtimes(source):
    driver = Driver(source.game, build_content(source, ContentRequest()))
    for key in ("mode-hills", "practice", "simulate", "faster", "faster", "faster"):
        driver.tap(key)
    for captured, hill in enumerate(driver.app.run.state.course.of("zone")):
        assert f"Captured: {captured}/3" in driver.texts()
        driver.input(the_map(driver), "point", hill.lat, hill.lon)
        driver.wait(19_000)
    assert {"Simulated · OK · All cleared", "300"} <= set(driver.texts())
    assert [effect.get("name") for effect in driver.effects].count("rise") == 3
    compare_saves(bundle(source), driver)
