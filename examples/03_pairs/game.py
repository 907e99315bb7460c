"""Pairs: a game with pictures, music and a font. The pictures are the files in assets/."""

from minicade.core.effects import Tone
from minicade.core.layout import fit, grid, row
from minicade.core.music import Tune
from minicade.core.rules import Event
from minicade.core.scene import Node, circle, group, image, motion, rect
from minicade.core.text import Text
from minicade.core.theme import Theme
from minicade.kit.lessons import pointer
from minicade.kit.level_game import LevelGame
from minicade.kit.play import PlayScreen
from minicade.kit.title import TitleScreen

from .rules import Matched, PairsRules, Table

FRUIT = {
    "apple": Text("Apple", "苹果"),
    "pear": Text("Pear", "梨"),
    "orange": Text("Orange", "橙子"),
    "grapes": Text("Grapes", "葡萄"),
    "melon": Text("Watermelon", "西瓜"),
    "cherries": Text("Cherries", "樱桃"),
}
FACE_DOWN = Text("Card {number}, face down", "第 {number} 张牌，未翻开")
TURN = motion(180, scale_x=[0, None])

PICNIC = Tune(
    96,
    marimba="C5 E5 G5 E5 | F5 A5 G5 - | E5 G5 C6 G5 | [A5 G5] [F5 D5] C5 -",
    pad="C4+E4+G4 | C4+F4+A4 | C4+E4+G4 | B3+D4+G4",
    bass="C3 G2 | F2 C3 | C3 E2 | G2 C3",
)


class Title(TitleScreen):
    def logo(self) -> Node:
        return row(image("apple", 84, 84), image("melon", 120, 120), image("grapes", 84, 84))


class Play(PlayScreen[Table]):
    def body(self, width: float, height: float) -> Node:
        cards = [self.card(place) for place in range(len(self.run.state.cards))]
        return fit(grid(cards, 2 if len(cards) <= 6 else 3), width - 32, height, largest=1.5)

    def card(self, place: int) -> Node:
        table, marked = self.run.state, self.marked_move() == ["turn", place]
        fruit, is_up = table.cards[place], place in table.found + table.turned
        if is_up:
            face = [rect(100, 120, radius=16, fill="#ffffff"), image(fruit, 80, 80)]
        else:
            face = [rect(100, 120, radius=16, fill="#d9543f"), circle(18, fill="#ffd9a8")]
        side = group(face, key="up" if is_up else "down", enter=TURN)
        node = group([side, pointer() if marked else None], key=f"card-{place}", squish=True)
        if is_up:
            return node.on(FRUIT[fruit])
        return node.on(FACE_DOWN.format(number=place + 1), tap=lambda: self.play(["turn", place]))

    def feedback(self, event: Event) -> None:
        pairs = len(self.run.state.found) // 2
        self.app.effects.sound(
            "note", pitch=2 ** (pairs / 6) if isinstance(event, Matched) else 0.5
        )


class Pairs(LevelGame):
    id = "pairs"
    title = Text("Fruit Pairs", "水果对对碰")
    blurb = Text("Turn two cards, and remember what you saw.", "翻开两张牌，记住它们的位置。")
    rules = PairsRules()
    screens = {"title": Title, "play": Play}
    theme = Theme(ground="#fdeccd", accent="#c8402b", button="#ffffff", lip=3, font="round")
    sounds = {"note": [Tone("triangle", 660, 160)]}
    music = {"picnic": PICNIC}


GAME = Pairs()
