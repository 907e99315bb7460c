"""A small game that uses each kind of asset, written into a folder."""

import numpy as np
import soundfile
from PIL import Image

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
RIVER_SECONDS, TUNE_SECONDS = 1.5, 4

SOURCE = """\
from minicade.core.game import Game
from minicade.core.music import Tune
from minicade.core.rules import Rules
from minicade.core.scene import image, text
from minicade.core.screen import Screen
from minicade.core.text import Text
from minicade.core.theme import Theme


class Home(Screen):
    def view(self):
        app, button = self.app, self.app.ui.button
        return [
            app.ui.backdrop(),
            image("cat", 60, 60, x=50, y=150),
            image("tabby", 60, 60, x=120, y=150),
            image("blink", 60, 60, x=190, y=150),
            image("blink", 60, 60, x=260, y=150, repeat=False),
            image("dots", 60, 60, x=330, y=150, filter="nearest"),
            text("小小花园 Garden", 40, x=195, y=240, bold=True),
            button("pop", "Pop", 195, 400, lambda: app.effects.sound("pop", pitch=3)),
            button("river", "River", 195, 460, lambda: app.go(River(app))),
            button("quiet", "Quiet", 195, 520, lambda: app.go(Quiet(app))),
            button("mute", "Mute", 195, 580, lambda: self.flip("muted")),
            button("music", "Music", 195, 640, lambda: self.flip("music")),
        ]

    def flip(self, name):
        self.app.settings.choose(name, not getattr(self.app.settings, name))


class River(Home):
    music = "river"


class Quiet(Home):
    music = None


class Garden(Game):
    id = "garden"
    title = Text("Garden", "花园")
    blurb = Text("Things to see and hear.", "看一看，听一听。")
    rules = Rules()
    theme = Theme(font="round")
    music = {"stroll": Tune(120, bell="E5 G5 | A5 -", bass="C3 G2", drums="kick hat")}

    def home(self, app):
        return Home(app)


GAME = Garden()
"""


def hum(path, seconds, hz=200, **options):
    samples = 0.3 * np.sin(2 * np.pi * hz * np.arange(round(seconds * 22050)) / 22050)
    soundfile.write(path, samples, 22050, **options)


def write_game(parent, *replacements):
    """Each replacement is a pair of a piece of `SOURCE` and what to write instead."""
    folder, source = parent / "garden", SOURCE
    assets = folder / "assets"
    (assets / "pets").mkdir(parents=True)
    for old, new in replacements:
        assert old in source
        source = source.replace(old, new)
    (folder / "game.py").write_text(source, encoding="utf-8")
    (assets / "cat.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">'
        '<rect width="10" height="10" fill="#f00"/></svg>'
    )
    Image.new("RGB", (8, 8), GREEN).save(assets / "pets/tabby.WEBP", lossless=True)
    Image.new("RGB", (8, 8), RED).save(assets / "blink-01.png")
    Image.new("RGB", (8, 8), BLUE).save(assets / "blink-02.png")
    Image.fromarray(np.array([[BLUE, WHITE], [WHITE, BLUE]], np.uint8)).save(assets / "dots.png")
    hum(assets / "pop.wav", 0.9)
    hum(assets / "river.ogg", RIVER_SECONDS)
    return folder


def line_with(piece):
    return SOURCE[: SOURCE.index(piece)].count("\n") + 1
