"""A sheet's animation and pixel art, from `slice` to the preview, to PixiJS and to a game."""

import io
from pathlib import Path
from urllib.parse import urlparse

import numpy as np
import pytest
from PIL import Image

from minicade.art.manifest.starter import starter_manifest
from minicade.art.manifest.writing import write_art
from minicade.art.sheets.slicing import slice_sheet
from minicade.export.html import export_html
from tests.art.sheets.drawn import COLOURS, GREEN, RISES, jump_sheet, on_colour, pixel_sprite

PIXI = Path(__file__).parents[2] / "host/node_modules/pixi.js/dist/pixi.min.js"
GAME = """\
from minicade.core.game import Game
from minicade.core.rules import Rules
from minicade.core.scene import image
from minicade.core.screen import Screen
from minicade.core.text import Text


class Home(Screen):
    def view(self):
        return [image("jump", 64, 96, x=100, y=200), image("dots", 128, 128, x=280, y=200)]


class Jumper(Game):
    id = "jumper"
    title = Text("Jumper", "跳跳")
    blurb = Text("It jumps.", "它会跳。")
    rules = Rules()

    def home(self, app):
        return Home(app)


GAME = Jumper()
"""
DOTS = """
[[source]]
id = "dots"
file = "dots.png"

[[sprite]]
name = "dots"
source = "dots"
filter = "nearest"
"""
FEET_IN_PIXI = """async () => {
  PIXI.Assets.setPreferences({ preferWorkers: false });
  const sheet = await PIXI.Assets.load("sprites.json");
  return new PIXI.AnimatedSprite(sheet.animations.jump).textures.map(({ trim }) => trim.bottom);
}"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    assets = tmp_path_factory.mktemp("jumper") / "assets"
    assets.mkdir()
    (assets.parent / "game.py").write_text(GAME, "utf-8")
    on_colour(jump_sheet(), GREEN).save(assets / "sheet.png")
    pixel_sprite().save(assets / "dots.png")
    sliced = slice_sheet(assets / "sheet.png", (1, 4), ["jump"], frames=True)
    (assets / "art.toml").write_text(starter_manifest(sliced, assets / "art.toml", fps=7) + DOTS)
    return assets.parent


@pytest.fixture(scope="module")
def built(game, tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    write_art(game / "assets/art.toml", folder)
    return folder


def pixels_of(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"), int)


def feet_row(pixels):
    rows = np.flatnonzero((np.abs(pixels - COLOURS[0]).max(axis=2) < 30).any(axis=1))
    return rows[-1] if len(rows) else None


def test_a_game_plays_the_jump_with_no_python_and_keeps_hard_pixels(play, game):
    page = play(export_html(game, game.parent / "jumper.html").path).page
    steps, feet = page.evaluate("minicade.steps()"), set()
    for _ in range(300):
        shot = pixels_of(page.screenshot(clip={"x": 0, "y": 100, "width": 390, "height": 200}))
        feet = (feet | {feet_row(shot[:, :180])}) - {None}
        if len(feet) == len(RISES):
            break
    assert sorted(max(feet) - row for row in feet) == pytest.approx(sorted(RISES), abs=1)
    assert page.evaluate("minicade.steps()") == steps
    assert {tuple(colour) for colour in shot[70:130, 250:310].reshape(-1, 3)} == set(COLOURS)


def test_the_preview_shows_each_frame_in_its_turn(browser, built):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((built / "preview.html").as_uri())
        stage, feet = page.locator(".animation .light"), []
        for frame in range(4):
            page.evaluate(
                "ms => document.getAnimations().forEach(a => { a.pause(); a.currentTime = ms; })",
                (frame + 4.5) * 1000 / 7,
            )
            feet.append(feet_row(pixels_of(stage.screenshot())))
    scale = (feet[0] - feet[2]) / RISES[2]
    assert scale > 1
    assert [(feet[0] - row) / scale for row in feet] == pytest.approx(RISES, abs=1)


def test_pixi_finds_the_animation_with_its_offsets(browser, built):
    def serve(route):
        name = urlparse(route.request.url).path[1:]
        if name:
            route.fulfill(path=PIXI if name == "pixi.js" else built / name)
        else:
            route.fulfill(body="<script src=pixi.js></script>", content_type="text/html")

    with browser.new_context() as context:
        context.route("**/*", serve)
        page = context.new_page()
        page.goto("http://atlas.test/")
        feet = page.evaluate(FEET_IN_PIXI)
    assert [feet[0] - row for row in feet] == RISES
