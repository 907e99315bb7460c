"""What the player sees. The kit draws all but the board."""

from minicade.core.layout import fit, grid
from minicade.core.rules import Event, Json
from minicade.core.scene import Handler, Node, circle, group, rect
from minicade.core.text import Text, Words
from minicade.kit.editor import EditorScreen
from minicade.kit.lessons import pointer
from minicade.kit.play import PlayScreen

from .rules import Board

STATUS = Text("Par: {par} · Moves left: {left}", "标准 {par} 步 · 还剩 {left} 步")
LIGHT_ON = Text("Light {number}, on", "第 {number} 盏灯，亮")
LIGHT_OFF = Text("Light {number}, off", "第 {number} 盏灯，灭")


def light(cell: int, on: bool, tap: Handler, marked: bool = False) -> Node:
    lamp = rect(90, 90, radius=18, fill="#ffd45c" if on else "#2c3150", tween=200)
    bulb = circle(20 if on else 4, fill="#ffffff" if on else "#4a5180", tween=200)
    node = group([lamp, bulb, pointer() if marked else None], key=f"light-{cell}", squish=True)
    return node.on((LIGHT_ON if on else LIGHT_OFF).format(number=cell + 1), tap=lambda: tap(cell))


class Play(PlayScreen[Board]):
    def status(self) -> Words:
        return STATUS.format(par=self.level.par or "?", left=self.run.state.moves_left)

    def body(self, width: float, height: float) -> Node:
        board, move = self.run.state, self.marked_move()
        lights = [light(n, on, self.flip, move == ["flip", n]) for n, on in enumerate(board.lit)]
        return fit(grid(lights, columns=board.size, gap=10), width - 32, height, largest=2)

    def flip(self, cell: int) -> None:
        self.play(["flip", cell])

    def feedback(self, event: Event) -> None:
        self.app.effects.sound("flip")


class Editor(EditorScreen):
    def blank(self) -> Json:
        return {"size": 3, "lit": [4]}

    def body(self, width: float, height: float) -> Node:
        size = self.draft["size"]
        lights = [light(n, n in self.draft["lit"], self.switch) for n in range(size**2)]
        return fit(grid(lights, columns=size, gap=10), width - 32, height, largest=2)

    def switch(self, cell: int) -> None:
        self.edit(self.draft | {"lit": sorted(set(self.draft["lit"]) ^ {cell})})
