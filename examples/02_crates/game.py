"""Crates: a puzzle whose levels, pars, hints and dailies all come from `minicade generate`."""

from minicade.core.effects import Tone
from minicade.core.music import Tune
from minicade.core.text import Text
from minicade.core.theme import Theme
from minicade.kit.level_game import LevelGame

from .rules import CrateRules
from .screens import Play, Title


class Crates(LevelGame):
    id = "crates"
    title = Text("Crates", "推箱子")
    blurb = Text("Push every crate onto a goal.", "把每个箱子都推到目标点上。")
    rules = CrateRules()
    tools = ".tools"
    screens = {"title": Title, "play": Play}
    theme = Theme(
        ground="#f3e9d6",
        panel="#fffaf0",
        ink="#33404a",
        soft_ink="#5f6b73",
        accent="#1f7a70",
        button="#e6d8bc",
        lip=4,
        font="round",
    )
    sounds = {
        "tap": [Tone("sine", 520, 50, volume=0.1)],
        "push": [Tone("triangle", 150, 130, to_hz=95, volume=0.3)],
        "goal": [Tone("sine", 660, 120), Tone("sine", 880, 200, delay=90)],
        "win": [Tone("sine", hz, 260, delay=110 * n) for n, hz in enumerate((523, 659, 784, 1047))],
    }
    music = {
        "yard": Tune(
            84,
            marimba="C5 . E5 G5 | A5 G5 E5 . | F5 . A5 F5 | D5 E5 D5 .",
            bass="C3 G2 | A2 E2 | F2 C3 | G2 -",
        )
    }


GAME = Crates()
