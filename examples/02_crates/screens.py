"""Drag a crate, or tap it and then an arrow. The kit draws all but the board."""

from minicade.core.layout import fit, row, sized
from minicade.core.props import Motion
from minicade.core.rules import Event, Move
from minicade.core.scene import Node, group, motion, rect
from minicade.core.text import Text, Words
from minicade.kit.lessons import pointer
from minicade.kit.play import PlayScreen
from minicade.kit.title import TitleScreen

from .pieces import CELL, arrow, crate, ground, keeper, place
from .rules import DIRECTIONS, Pushed, Yard

STEP_MS = 55
KEYS = "wdsa"
CRATE = Text("Crate, column {x}, row {y}", "箱子，第 {x} 列第 {y} 行")
PLACED = Text("{crate}, on a goal", "{crate}，已在目标点上")
PUSHES = (
    Text("Push up", "向上推"),
    Text("Push right", "向右推"),
    Text("Push down", "向下推"),
    Text("Push left", "向左推"),
)
LESSON = Text(
    "Drag a crate onto a ring. The keeper can push, but never pull.",
    "把箱子拖到圆圈上。搬运工只能推，不能拉。",
)
BLOCKED = Text("The keeper cannot push that one now.", "搬运工现在推不动这个箱子。")
STUCK = Text("A crate can no longer reach a goal. Undo!", "有箱子再也到不了目标点了，撤销吧！")


class Title(TitleScreen):
    def logo(self) -> Node:
        parts = [[keeper()], crate(False), crate(True)]
        line = row(*[sized(part, 50, 50) for part in parts], gap=4)
        return fit(line, 280, 120, largest=2)


class Play(PlayScreen[Yard]):
    chosen = -1  # the cell of the crate whose arrows show
    grabbed = -1  # where the crate under the finger started
    walk: list[int] = []  # the keeper's way to the last push, and through it

    def play(self, move: Move) -> list[Event]:
        self.walk = way_to(self.run.state, move[1] - self.run.state.room.steps[move[2]]) + [move[1]]
        return super().play(move)

    def undo(self, count: int = 1) -> None:
        self.chosen, self.walk = -1, []
        super().undo(count)

    def feedback(self, event: Event) -> None:
        if isinstance(event, Pushed):
            arrived, delay = event.cell in self.run.state.room.goals, STEP_MS * len(self.walk)
            self.chosen = -1 if arrived else event.cell
            self.app.effects.sound("goal" if arrived else "push", delay=delay - 2 * STEP_MS)

    def advice(self) -> Words:
        yard, is_first = self.run.state, self.routes.campaign.number(self.level) == 1
        if self.run.rules.search_dead_end(yard):
            return self.hint.words or STUCK
        if self.chosen >= 0 and not self.pushes_of(self.chosen):
            return self.hint.words or BLOCKED
        return super().advice() or (LESSON if is_first and self.is_new else "")

    def pushes_of(self, cell: int) -> list[Move]:
        return [move for move in self.run.rules.moves(self.run.state) if move[1] == cell]

    def body(self, width: float, height: float) -> Node:
        yard, marked = self.run.state, self.marked_move()
        room = yard.room
        x, y = place(room, yard.keeper)
        nodes = [self.memo.get("ground", room.signs, lambda: ground(room))]
        nodes += [self.crate(number, cell) for number, cell in enumerate(self.crate_cells())]
        nodes.append(group([keeper()], key="keeper", x=x, y=y, play=self.along(self.walk)))
        shown = self.pushes_of(self.chosen)
        shown += [marked] if marked and marked not in shown else []
        nodes += [self.arrow(move, move == marked) for move in shown]
        board = sized(nodes, (room.width - 1) * CELL, (room.height - 1) * CELL)
        return fit(board, width - 20, height - 16, largest=1.5)

    def crate_cells(self) -> list[int]:
        """In a lasting order, so that each crate keeps its node as it moves."""
        room = self.run.state.room
        cells = sorted(room.cells("$*"))
        for _, cell, direction in self.run.log:
            cells[cells.index(cell)] += room.steps[direction]
        return cells

    def crate(self, number: int, cell: int) -> Node:
        def choose() -> None:
            self.chosen = -1 if self.chosen == cell else cell

        def press() -> None:
            self.grabbed = cell

        def drag(x: float, y: float) -> None:
            # A drag is measured from where the crate stood when it began.
            (x0, y0), (x1, y1) = place(room, self.grabbed), place(room, cell)
            x, y = x + x0 - x1, y + y0 - y1
            direction = DIRECTIONS[(2 if y > 0 else 0) if abs(y) > abs(x) else (1 if x > 0 else 3)]
            move = ["push", cell, direction]
            if max(abs(x), abs(y)) > 0.6 * CELL and move in self.pushes_of(cell):
                self.play(move)

        room, log, walk = self.run.state.room, self.run.log, self.walk
        was_pushed = walk and log[-1][1] + room.steps[log[-1][2]] == cell
        slide = self.along([walk[-1]] * (len(walk) - 1) + [cell]) if was_pushed else []
        ring = rect(56, 56, radius=10, stroke="#33404a", line_width=3, key="ring")
        face = crate(cell in room.goals) + [ring if cell == self.chosen else None]
        x, y = place(room, cell)
        node = group(face, key=f"crate-{number}", x=x, y=y, hit=(CELL, CELL), play=slide)
        label = CRATE.format(x=cell % room.width, y=cell // room.width)
        label = PLACED.format(crate=label) if cell in room.goals else label
        return node.on(label, tap=choose, press=press, drag=drag)

    def arrow(self, move: Move, is_marked: bool) -> Node:
        room, turns = self.run.state.room, DIRECTIONS.index(move[2])
        x, y = place(room, move[1] + room.steps[move[2]])
        face = arrow(turns, "#e2503f" if is_marked else "#33404a")
        face.append(pointer(0, 8) if is_marked else None)
        appear = motion(160, delay=STEP_MS * len(self.walk), scale=[0, None])
        key = f"push-{move[1]}-{move[2]}"
        node = group(face, key=key, x=x, y=y, hit=(CELL, CELL), enter=appear)
        keys = [KEYS[turns]] if move[1] == self.chosen else []
        return node.on(PUSHES[turns], keys, tap=lambda: self.play(move))

    def along(self, cells: list[int]) -> list[Motion]:
        places = [place(self.run.state.room, cell) for cell in cells]
        xs, ys = [x for x, _ in places], [y for _, y in places]
        return [motion(STEP_MS * len(cells), "linear", x=xs, y=ys)] if cells else []


def way_to(yard: Yard, end: int) -> list[int]:
    """The keeper's shortest walk."""
    ways = [[yard.keeper]]
    for way in ways:
        if way[-1] == end:
            return way
        ends = [each[-1] for each in ways]
        beside = yard.room.beside[way[-1]]
        ways += [way + [cell] for cell in beside if cell in yard.reach and cell not in ends]
    return [end]
