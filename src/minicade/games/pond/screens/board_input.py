"""The chosen tool, and what a tap on the pond does with it."""

from collections.abc import Generator

from minicade.core.app import App
from minicade.core.rules import Move
from minicade.core.scene import Handler, Memo, Node, group, motion, path
from minicade.core.text import Words
from minicade.kit.lessons import pointer

from ..rules.acts import as_move, choices, cost, obstacle
from ..rules.day import hatchling
from ..rules.grid import CELL_NAMES, CELLS, STONE
from ..session import PlaySession
from . import inspector
from .drawing.board import name_tag, ring
from .drawing.creatures import DORMANT, medallion, species_art
from .drawing.look import CREAM, GOLD, INK
from .drawing.shapes import HEXAGON, PLACES

_SOUNDS = {"spore": "spore", "dig": "water", "fill": "earth", "stone": "earth", "move": "earth"}
_POP = motion(200, "back", scale=[0, None])


class BoardInput:
    def __init__(self, app: App, session: PlaySession, play: Handler) -> None:
        self._app, self._session, self._play = app, session, play
        self._memo = Memo()
        self._hatchlings: dict[int, int | None] = {}  # by cell, as far as they are worked out
        self._just_used = False  # the inspected cell was not chosen by the player
        self.tool = ""
        self.lifted: int | None = None  # the stone being moved
        self.inspected: int | None = None
        self.hovered: int | None = None
        self.remark: Words | None = None

    def pick(self, tool: str) -> None:
        """Picking the chosen tool puts it down."""
        self.tool = "" if tool == self.tool else tool
        self.lifted = self.inspected = self.remark = None
        if self.tool == "spore":
            self._app.start_work(self._try_spores(), lambda _: None)

    def moved(self) -> None:
        self._hatchlings, self.remark = {}, None
        if self._just_used:
            self.inspected, self._just_used = None, False
        if self.tool == "spore" or self._session.pond.outcome != "playing":
            self.tool = ""

    def use(self, tool: str, cells: list[int]) -> None:
        pond, effects = self._session.pond, self._app.effects
        reason = obstacle(pond, tool, cells)
        if reason is not None:
            self.remark = inspector.REFUSALS[reason]
            effects.sound("refused")
            effects.announce(self.remark)
            return
        self._play(as_move(tool, cells))
        effects.sound(_SOUNDS.get(tool, "weather"))
        effects.vibrate()
        self.lifted = self.hovered = None
        if tool == "spore" or cost(pond, tool) > pond.points:
            self.tool, self.inspected = "", cells[-1] if cells else None
            self._just_used = True

    def _try_spores(self) -> Generator[bool, None, None]:
        """Each cell's preview costs a whole simulated day, so they appear a few at a time."""
        for place, (cell,) in enumerate(choices(self._session.pond, "spore")):
            if self.tool == "spore":
                self._hatchling(cell)
                yield place % 8 == 7

    def _hatchling(self, cell: int) -> int | None:
        if cell not in self._hatchlings:
            self._hatchlings[cell] = hatchling(self._session.pond, cell)
        return self._hatchlings[cell]

    def _preview(self, cell: int | None) -> Words | None:
        """For a cell where a spore lies, or is about to."""
        pond = self._session.pond
        if cell is None or pond.outcome != "playing":
            return None
        lying = pond.remnants[cell]
        waits = lying is not None and lying.form != "corpse" and lying.sleeper is None
        if waits or (self.tool == "spore" and obstacle(pond, "spore", [cell]) is None):
            return inspector.spore_preview(pond, cell, self._hatchling(cell))
        return None

    def _tap(self, cell: int) -> None:
        self.remark, self._just_used = None, False
        if not self.tool:
            self.inspected = None if cell == self.inspected else cell
        elif self.tool != "move":
            self.use(self.tool, [cell])
        elif self._session.pond.terrain[cell] == STONE:
            self.lifted = None if cell == self.lifted else cell
        else:
            self.use("move", [cell if self.lifted is None else self.lifted, cell])

    def _hover(self, cell: int, inside: bool) -> None:
        if inside or self.hovered == cell:
            self.hovered = cell if inside else None

    def lines(self) -> list[Words]:
        """What the note under the pond should say of it, if anything."""
        pond, cell, preview = self._session.pond, self.inspected, self._preview(self.hovered)
        if self.remark is not None:
            return [self.remark]
        if preview is not None and self.hovered is not None:
            return [inspector.cell_label(pond, self.hovered), preview]
        if self.tool:
            return [inspector.TOOL_HELP[self.tool if self.lifted is None else "target"]]
        codex = self._app.content["codex"]
        return [] if cell is None else inspector.describe(pond, cell, self._preview(cell), codex)

    def cells(self) -> Node:
        """The 64 places to tap, each with its spoken label. They show while they are in use."""
        picture, shown = self._session.picture, bool(self.tool) or self.inspected is not None

        def build() -> Node:
            cells = [self._cell(cell) for cell in range(CELLS)]
            return group(cells, key="cells", alpha=0.16 if shown else 0, tween=200)

        return self._memo.get("cells", (picture, shown), build)

    def _cell(self, cell: int) -> Node:
        picture, (x, y) = self._session.picture, PLACES[cell]

        def build() -> Node:
            return path(HEXAGON, key="cell-" + CELL_NAMES[cell], x=x, y=y, stroke=INK).on(
                inspector.cell_label(self._session.pond, cell),
                tap=lambda: self._tap(cell),
                hover=lambda inside: self._hover(cell, inside),
            )

        creature = picture.creatures[cell]
        holder = creature.species if creature else picture.remnants[cell]
        return self._memo.get(cell, (picture.terrain[cell], holder), build)

    def marks(self, guide: Move | None, named: list[int]) -> Node:
        """Rings, previews and the names of the cells that are spoken of."""
        nodes: list[Node] = []
        if self.tool == "spore":
            kinds = sorted(self._hatchlings.items())
            nodes += [self._seedling(cell, kind) for cell, kind in kinds if kind is not None]
        elif self.tool == "move":
            moves = choices(self._session.pond, "move")
            cells = {move[0] for move in moves}
            if self.lifted is not None:
                cells = {move[1] for move in moves if move[0] == self.lifted}
            nodes += [ring(cell, CREAM, 2) for cell in sorted(cells)]
        if self.hovered is not None and self._preview(self.hovered) is not None:
            kind, (x, y) = self._hatchling(self.hovered), PLACES[self.hovered]
            ghost = medallion(DORMANT if kind is None else species_art(kind, []), 25)
            nodes.append(group([ghost], key="ghost", x=x, y=y))
            named = named + [self.hovered]
        for key, chosen in (("inspected", self.inspected), ("lifted", self.lifted)):
            if chosen is not None:
                nodes.append(ring(chosen, "#ffffff", 3, key))
                named = named + [chosen]
        led = [CELL_NAMES.index(name) for name in guide[1:]] if guide else []
        nodes += [ring(cell, GOLD, 4, f"guide-{cell}") for cell in led]
        nodes += [name_tag(cell) for cell in sorted(set(named + led))]
        if guide and led and guide[0] == self.tool:
            nodes.append(pointer(*PLACES[led[0 if self.lifted is None else -1]]))
        return group(nodes, key="marks", silent=True)

    def _seedling(self, cell: int, kind: int) -> Node:
        key, (x, y) = f"hatches-{CELL_NAMES[cell]}", PLACES[cell]

        def build() -> Node:
            return group([medallion(species_art(kind, []), 14)], key=key, x=x, y=y, enter=_POP)

        return self._memo.get(key, kind, build)
