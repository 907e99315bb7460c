"""The board during play."""

from collections.abc import Callable

from minicade.core.rules import Json
from minicade.core.scene import Memo, Node, group, motion, path
from minicade.core.text import Text

from ..rules.position import Position, Slid, slide
from .drawing.ground import badge, ground
from .drawing.look import WHITE, Look
from .drawing.projection import Projection
from .drawing.slides import preview, slide_motions, slide_ms, streak
from .drawing.tiles import OUTLINE, ring, tile_face, tile_label

_MARKED = Text("Marked: {tile}", "圈出的是：{tile}")
_BECKON = motion(1800, "in_out", scale=[1.5, 1, 1.12, 1, 1.12, 1])  # it ends, so the screen rests
_BLINK = [0, 0.9, 0.25, 0.8, 0.4, 0]
_STREAKS = 3  # quick taps overlap


class BoardView:
    def __init__(self, look: Look, position: Position, tap: Callable[[int], object]) -> None:
        self.projection = Projection(position.layout.board.cells)
        self._look, self._position, self._tap, self._memo = look, position, tap, Memo()
        self._held: int | None = None
        self._shown = 0
        self._tiles: list[Node | None] = []  # kept, so that a tap builds only the one that moved
        self._streaks: list[Node] = []
        self._flash: Node | None = None

    def show(self, slid: Slid, undone: bool) -> None:
        self._shown += 1
        self._hold(None)
        self._flash = None if undone else self._blocker_flash(slid)
        if self._tiles:
            self._tiles[slid.tile] = self._tile(slid.tile, slid, undone)
        if slid.moved() and not undone:
            newest = streak(self._look, self.projection, slid, self._shown)
            self._streaks = self._streaks[1 - _STREAKS :] + [newest]

    def turn(self, sixths: int) -> None:
        self.projection.turn_by(sixths)
        self._tiles, self._streaks, self._flash = [], [], None

    def view(self, width: float, height: float, marked: int | None, lesson: Node | None) -> Node:
        look, projection, position = self._look, self.projection, self._position
        board = position.layout.board
        self._tiles = self._tiles or [self._tile(index) for index in range(len(position.tiles))]
        held = None if self._held is None else slide(position, self._held)
        turn = projection.turn
        layers = [
            self._memo.get("ground", turn, lambda: ground(look, projection, board.cells)),
            group(self._streaks, key="streaks"),
            group(self._tiles, key="tiles"),
            self._flash,
            None if marked is None else self._mark(marked),
            lesson,
            preview(look, projection, board, held) if held else None,
        ]
        return projection.frame(layers, width, height)

    def _tile(self, index: int, slid: Slid | None = None, undone: bool = False) -> Node | None:
        """A tile that has just left stays in the scene, unseen, so that its slide plays out."""
        look, projection, here = self._look, self.projection, self._position.tiles[index]
        tile = here or (slid.path[-1] if slid else None)
        if tile is None:
            return None
        glide, swing = slide_motions(projection, slid, undone, self._shown) if slid else ([], None)
        cell, angle = self._position.layout.board.under(tile), projection.angle(tile.dir)
        face = tile_face(look, tile.color, angle, swing)
        if here is None:
            return projection.at(tile, face, key=f"tile-{index}", alpha=0, play=glide)
        face.append(badge(look, cell))
        node = projection.at(tile, face, key=f"tile-{index}", play=glide, squish=True)
        # Only a held tile hears of its release, so that a tap takes one step and not two.
        event, held = ("release", None) if index == self._held else ("hold", index)
        handlers: Json = {"tap": lambda: self._tap(index), event: lambda: self._hold(held)}
        return node.on(tile_label(tile, cell, projection), **handlers)

    def _hold(self, index: int | None) -> None:
        changed, self._held = (self._held, index), index
        for tile in changed:
            if tile is not None:
                self._tiles[tile] = self._tile(tile)

    def _blocker_flash(self, slid: Slid) -> Node | None:
        if slid.blocker is None:
            return None
        delay = slide_ms(slid) // 2
        # It is the only sign of a bump under reduced motion, so it is essential.
        blink = motion(520, "linear", delay, self._shown, essential=True, alpha=_BLINK)
        shape = path(OUTLINE, fill=WHITE + "c0", stroke=self._look.colors["danger"], line_width=4)
        return self.projection.at(slid.blocker, [shape], key="flash", alpha=0, play=[blink])

    def _mark(self, index: int) -> Node | None:
        tile = self._position.tiles[index]
        if tile is None:
            return None
        name = tile_label(tile, self._position.layout.board.under(tile), self.projection)
        rings = ring(self._look.colors["control"])
        mark = self.projection.at(tile, rings, key=f"hint-{index}", enter=_BECKON)
        return mark.on(_MARKED.format(tile=name))
