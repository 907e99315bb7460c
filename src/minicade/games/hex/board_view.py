"""The board during play."""

from collections.abc import Callable

from minicade.core.scene import Memo, Node, group, motion, path
from minicade.core.text import Text

from .board import Tile
from .ground_view import ground
from .lens import HIT, Lens
from .look import WHITE, Look
from .rules import Position, Slid, slide
from .tile_view import (
    OUTLINE,
    preview,
    ring,
    slide_motions,
    slide_ms,
    tile_face,
    tile_label,
)

_HINT = Text("Marked: {tile}", "圈出的是：{tile}")
_BECKON = motion(900, "in_out", scale=[1, 1.1, 1])


class BoardView:
    def __init__(
        self, look: Look, position: Position, tap: Callable[[int], object], turn: int
    ) -> None:
        self.lens = Lens(position.layout.board.cells, turn)
        self.pointed: int | None = None  # the tile that a hint names
        self._look = look
        self._position = position
        self._tap = tap
        self._memo = Memo()
        self._held: int | None = None
        self._shown = 0
        self._slides: dict[int, tuple[Slid, bool, int]] = {}  # each tile's last, undone, token
        self._bump: Slid | None = None

    def show(self, slid: Slid, undone: bool) -> None:
        self._shown += 1
        self._slides[slid.tile] = (slid, undone, self._shown)
        self._bump = slid if slid.blocker and not undone else None
        self._held = None

    def turn(self, sixths: int) -> None:
        self.lens.turn_by(sixths)
        self._slides = {}

    def view(self, width: float, top: float, bottom: float) -> Node:
        look, lens, layout = self._look, self.lens, self._position.layout
        held = None if self._held is None else slide(self._position, self._held)
        layers = [
            self._memo.get("ground", lens.turn, lambda: ground(look, lens, layout)),
            group([self._tile(index) for index in range(len(layout.tiles))], key="tiles"),
            self._flash(),
            self._pointer(),
            preview(look, lens, layout.board, held) if held else None,
        ]
        return lens.frame(layers, width, top, bottom)

    def _tile(self, index: int) -> Node | None:
        last = self._slides.get(index)
        if last is None and self._position.tiles[index] is None:
            return None
        inputs = (self.lens.turn, last[2] if last else 0)
        return self._memo.get(index, inputs, lambda: self._build_tile(index))

    def _build_tile(self, index: int) -> Node:
        """A tile that has left stays in the scene, unseen, so that its slide plays out."""
        lens, here, last = self.lens, self._position.tiles[index], self._slides.get(index)
        tile: Tile = here or self._slides[index][0].path[-1]
        glide, swing = slide_motions(lens, last[0], last[1], last[2]) if last else (None, None)
        x, y = lens.point(tile.q, tile.r)
        node = group(
            tile_face(self._look, tile.color, lens.angle(tile.dir), swing),
            key=f"tile-{index}",
            x=x,
            y=y,
            alpha=1 if here else 0,
            play=[glide] if glide else [],
            hit=HIT,
        )
        if here is None:
            return node
        return node.on(
            tile_label(tile, lens),
            tap=lambda: self._tap(index),
            hold=lambda: self._hold(index),
            release=lambda: self._hold(None),
        )

    def _hold(self, index: int | None) -> None:
        self._held = index

    def _flash(self) -> Node | None:
        if self._bump is None or self._bump.blocker is None:
            return None
        x, y = self.lens.point(self._bump.blocker.q, self._bump.blocker.r)
        delay = slide_ms(self._bump) - 110
        # It is the only sign of a bump under reduced motion, so it is essential.
        blink = motion(520, "linear", delay, essential=True, alpha=[0, 0.9, 0.25, 0.8, 0.4, 0])
        stroke = self._look.colors["danger"]
        shape = path(OUTLINE, fill=WHITE + "c0", stroke=stroke, line_width=4)
        return group([shape], key=f"flash-{self._shown}", x=x, y=y, alpha=0, play=[blink])

    def _pointer(self) -> Node | None:
        tile = None if self.pointed is None else self._position.tiles[self.pointed]
        if tile is None:
            return None
        x, y = self.lens.point(tile.q, tile.r)
        label = _HINT.format(tile=tile_label(tile, self.lens))
        rings = ring(self._look.colors["ink"])
        return group(rings, key=f"hint-{self.pointed}", x=x, y=y, loop=_BECKON).on(label)
