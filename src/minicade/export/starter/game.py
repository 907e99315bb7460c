"""The game, as Minicade sees it. Its levels are the files in content/."""

from minicade.core.effects import Tone
from minicade.core.music import Tune
from minicade.core.text import Text
from minicade.core.theme import Theme
from minicade.kit.level_game import LevelGame

from .rules import LightsRules
from .screens import Editor, Play, Title


class Lights(LevelGame):
    id = "starter"
    title = Text("Lights Off", "关灯")
    blurb = Text("A tap flips a light and its neighbours.", "点一盏灯，它和邻居都会翻转。")
    rules = LightsRules()
    tools = ".tools"
    screens = {"title": Title, "play": Play, "editor": Editor}
    theme = Theme(
        ground="#171a2e",
        panel="#242945",
        ink="#f4f2ff",
        soft_ink="#aab0d6",
        accent="#ffd45c",
        on_accent="#171a2e",
        button="#343a60",
    )
    sounds = {
        "flip": [Tone("triangle", 440, 70, to_hz=620)],
        "win": [Tone("sine", hz, 260, delay=110 * n) for n, hz in enumerate((523, 659, 784))],
    }
    music = {"night": Tune(66, bell="E5 G5 C6 . | D5 F5 A5 . | B4 D5 G5 . | C5 - . .", pad="C3+G3")}


GAME = Lights()
