"""The game, as Minicade sees it. Its levels are the files in content/."""

from minicade.core.effects import Tone
from minicade.core.music import Tune
from minicade.core.text import Text
from minicade.kit.level_game import LevelGame
from minicade.kit.themes import theme_from

from .rules import LightsRules
from .screens import Editor, Play


class Lights(LevelGame):
    id = "starter"
    title = Text("Lights Off", "关灯")
    blurb = Text("A tap flips a light and its neighbours.", "点一盏灯，它和邻居都会翻转。")
    rules = LightsRules()
    tools = ".tools"
    screens = {"play": Play, "editor": Editor}
    theme = theme_from(ground="#171a2e", accent="#ffd45c")
    sounds = {"flip": [Tone("triangle", 440, 70)], "win": [Tone("sine", 523, 500, to_hz=784)]}
    music = {"night": Tune(66, bell="E5 G5 C6 . | D5 F5 A5 . | B4 D5 G5 . | C5 - . .", pad="C3+G3")}


GAME = Lights()
