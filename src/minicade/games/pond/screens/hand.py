"""The tool in the player's hand, and what a tap on the pond does with it."""

from minicade.core.scene import Memo, Node, group, motion
from minicade.core.text import Words

from ..rules.acts import as_move, choices, cost, obstacle
from ..rules.grid import CELL_NAMES, CELLS, STONE
from ..rules.spores import would_become
from ..sitting import Sitting
from . import inspector
from .drawing.board import ring
from .drawing.creatures import DORMANT, species_art
from .drawing.ground import CELL_HEIGHT, CELL_WIDTH, PLACES
from .drawing.look import CREAM, GOLD
from .drawing.parts import medallion

_SOUNDS = {"spore": "spore", "dig": "water", "fill": "earth", "stone": "earth", "move": "earth"}
_BECKON = motion(1000, "in_out", scale=[1, 1.14, 1])


class Hand:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._memo = Memo()
        self.tool = ""
        self.lifted: int | None = None  # the stone being moved
        self.inspected: int | None = None
        self.hovered: int | None = None
        self.remark: Words | None = None

    def pick(self, tool: str) -> None:
        """Picking the tool in hand puts it down."""
        self.tool = "" if tool == self.tool else tool
        self.lifted = self.inspected = self.remark = None

    def use(self, tool: str, cells: list[int]) -> None:
        pond, effects = self._sitting.pond, self._sitting.app.effects
        reason = obstacle(pond, tool, cells)
        self.remark = None if reason is None else inspector.REFUSALS[reason]
        if self.remark is not None:
            effects.sound("refused")
            effects.announce(self.remark)
            return
        self._sitting.act(as_move(tool, cells))
        effects.sound(_SOUNDS.get(tool, "weather"))
        effects.vibrate()
        self.lifted = self.hovered = None
        if tool == "spore" or cost(pond, tool) > pond.points:
            self.tool, self.inspected = "", cells[-1] if cells else None

    def _tap(self, cell: int) -> None:
        self.remark = None
        if not self.tool:
            self.inspected = None if cell == self.inspected else cell
        elif self.tool != "move":
            self.use(self.tool, [cell])
        elif self._sitting.pond.terrain[cell] == STONE:
            self.lifted = None if cell == self.lifted else cell
        else:
            self.use("move", [cell if self.lifted is None else self.lifted, cell])

    def _hover(self, cell: int, inside: bool) -> None:
        if inside or self.hovered == cell:
            self.hovered = cell if inside else None

    def lines(self) -> list[Words]:
        """What the hand has to say, if anything."""
        pond = self._sitting.pond
        if self.remark is not None:
            return [self.remark]
        if self._previewed() is not None and self.hovered is not None:
            return [
                inspector.cell_label(pond, self.hovered),
                inspector.spore_preview(pond, self.hovered),
            ]
        if self.tool:
            return [
                inspector.TOOL_HELP[self.tool] if self.lifted is None else inspector.CHOOSE_TARGET
            ]
        return [] if self.inspected is None else inspector.describe(pond, self.inspected)

    def _previewed(self) -> int | None:
        """The hovered cell, if a spore lies there or is about to."""
        pond, cell = self._sitting.pond, self.hovered
        if cell is None:
            return None
        remnant = pond.remnants[cell]
        if remnant is not None:
            return cell if remnant.form != "corpse" and remnant.sleeper is None else None
        return cell if self.tool == "spore" and obstacle(pond, "spore", [cell]) is None else None

    def targets(self) -> Node:
        """The 64 places to tap, each with its spoken label."""
        return self._memo.get(
            "all",
            self._sitting.picture,
            lambda: group([self._target(cell) for cell in range(CELLS)], key="cells"),
        )

    def _target(self, cell: int) -> Node:
        picture, (x, y) = self._sitting.picture, PLACES[cell]

        def build() -> Node:
            area = group(
                [], key="cell-" + CELL_NAMES[cell], x=x, y=y, hit=(CELL_WIDTH, CELL_HEIGHT)
            )
            return area.on(
                inspector.cell_label(self._sitting.pond, cell),
                tap=lambda: self._tap(cell),
                hover=lambda inside: self._hover(cell, inside),
            )

        return self._memo.get(cell, (picture.terrain[cell], picture.holder(cell)), build)

    def marks(self, beckoning: int | None) -> Node:
        """Rings and previews over the pond."""
        pond, nodes = self._sitting.pond, []
        if self.tool == "spore":
            nodes.append(self._memo.get("hatchlings", len(self._sitting.run.log), self._hatchlings))
        elif self.tool == "move":
            moves = choices(pond, "move")
            cells = {move[0] for move in moves}
            if self.lifted is not None:
                cells = {move[1] for move in moves if move[0] == self.lifted}
            nodes += [ring(cell, CREAM, 2) for cell in sorted(cells)]
        previewed = self._previewed()
        if previewed is not None:
            kind, (x, y) = would_become(pond, previewed), PLACES[previewed]
            ghost = DORMANT if kind is None else species_art(kind, [])
            nodes.append(group([medallion(ghost, x, y, 25)], key="ghost"))
        for name, cell in (("inspected", self.inspected), ("lifted", self.lifted)):
            if cell is not None:
                nodes.append(ring(cell, "#ffffff", 3, name))
        if beckoning is not None:
            nodes.append(ring(beckoning, GOLD, 4, "beckon"))
            nodes[-1].props["loop"] = _BECKON
        return group(nodes, key="marks", silent=True)

    def _hatchlings(self) -> Node:
        pond = self._sitting.pond
        kinds = [(cells[0], would_become(pond, cells[0])) for cells in choices(pond, "spore")]
        marks = [
            medallion(species_art(kind, []), PLACES[cell][0], PLACES[cell][1], 13.5)
            for cell, kind in kinds
            if kind is not None
        ]
        return group(marks, key="hatchlings", alpha=0.9)
