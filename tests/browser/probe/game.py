from minicade.core.effects import Tone
from minicade.core.game import Game
from minicade.core.rules import Rules
from minicade.core.scene import group, image, rect, text
from minicade.core.screen import Screen
from minicade.core.text import Text


class Buttons(Screen):
    def __init__(self, app):
        super().__init__(app)
        self.taps, self.heard = 0, ""

    def view(self):
        app = self.app
        acts = {
            "tone": lambda: app.effects.sound("beep"),
            "file": lambda: app.effects.sound("beep-file"),
            "short": lambda: app.effects.vibrate(15),
            "long": lambda: app.effects.vibrate(300),
            "awake": lambda: app.device.keep_awake(True),
            "share": lambda: app.share("A level", 1),
            "ask": lambda: app.ask_text("Name?", self.hear),
            "download": lambda: app.device.download("note.txt", "<b>猫</b>\ncat"),
            "pick": lambda: app.device.pick_file(lambda file: self.hear(file["text"]), self.hear),
            "expect": lambda: app.expect_package("more"),
            "load": lambda: app.load_package("more", self.hear, self.hear),
            "save": lambda: app.saves.put("taps", self.taps),
        }
        # Each tap makes a new cached group and a newly tinted picture, both of them large.
        tint = "#0000" + str(10 + self.taps % 90)
        nodes = [
            group([rect(780, 1600, fill=tint)], key=f"still-{self.taps}", cache=(0, 0, 390, 800)),
            image("dot.png", 600, 600, tint=tint),
            text(f"Taps: {self.taps}. {self.heard}", 14.5, x=195, y=app.stage.top + 20),
        ]
        for row, name in enumerate(acts):
            button = rect(200, 44, key=name, x=195, y=app.stage.top + 70 + 50 * row, fill="#888888")
            nodes.append(button.on(name, tap=lambda act=acts[name]: self.count(act)))
        return nodes

    def count(self, act):
        self.taps += 1
        act()

    def hear(self, answer):
        self.heard = f"Heard: {answer}"


class Probe(Game):
    id = "probe"
    title = blurb = Text("Probe", "探针")
    rules = Rules()
    tools = ".tools"
    sounds = {"beep": [Tone("sine", 440, 70)]}

    def home(self, app):
        return Buttons(app)


GAME = Probe()
