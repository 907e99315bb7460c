"""What the player sees. The kit draws all but the board."""

from minicade.core.layout import fit, grid
from minicade.core.rules import Event, Json
from minicade.core.scene import Handler, Node, circle, group, rect
from minicade.core.text import Text, Words
from minicade.kit.editor import EditorScreen
from minicade.kit.lessons import pointer
from minicade.kit.play import PlayScreen
from minicade.kit.title import TitleScreen

from .rules import Board, Flipped

STATUS = Text("Par: {par} · Moves left: {left}", "标准 {par} 步 · 还剩 {left} 步")
LIGHT_ON = Text("Light {number}, on", "第 {number} 盏灯，亮")
LIGHT_OFF = Text("Light {number}, off", "第 {number} 盏灯，灭")


def lights(lit: list[bool], size: int, tap: Handler | None = None, marked: int = -1) -> Node:
    def light(cell: int) -> Node:
        on = lit[cell]
        face = [
            rect(90, 90, radius=18, fill="#ffd45c" if on else "#2c3150", tween=200),
            circle(20 if on else 4, fill="#ffffff" if on else "#4a5180", tween=200),
            pointer() if cell == marked else None,
        ]
        node = group(face, key=f"light-{cell}", squish=True)
        label = (LIGHT_ON if on else LIGHT_OFF).format(number=cell + 1)
        return node.on(label, tap=lambda: tap(cell)) if tap else node

    return grid([light(cell) for cell in range(len(lit))], columns=size, gap=10)


class Title(TitleScreen):
    def logo(self) -> Node:
        return fit(lights([cell in (1, 3, 4, 5, 7) for cell in range(9)], 3), 160, 160)


class Play(PlayScreen[Board]):
    def status(self) -> Words:
        return STATUS.format(par=self.level.par or "?", left=self.run.state.moves_left)

    def body(self, width: float, height: float) -> Node:
        board, move = self.run.state, self.marked_move()
        marked = move[1] if move else -1
        view = lights(board.lit, board.size, lambda cell: self.play(["flip", cell]), marked)
        return fit(view, width - 32, height, largest=2)

    def feedback(self, event: Event) -> None:
        if isinstance(event, Flipped):
            self.app.effects.sound("flip")


class Editor(EditorScreen):
    def blank(self) -> Json:
        return {"size": 3, "lit": [4]}

    def body(self, width: float, height: float) -> Node:
        size, lit = self.draft["size"], set(self.draft["lit"])

        def switch(cell: int) -> None:
            self.edit({"size": size, "lit": sorted(lit ^ {cell})})

        view = lights([cell in lit for cell in range(size * size)], size, switch)
        return fit(view, width - 32, height, largest=2)
