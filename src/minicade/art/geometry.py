"""Rectangles, and the arrays that pictures are worked on as."""

from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Pixels: TypeAlias = NDArray[np.uint8]  # rows, columns and, for colours, channels
Mask: TypeAlias = NDArray[np.bool_]
Labels: TypeAlias = NDArray[np.int32]  # 0 is nothing
Floats: TypeAlias = NDArray[np.float32]
Point: TypeAlias = tuple[int, int]  # x, y
Size: TypeAlias = tuple[int, int]  # width, height
Grid: TypeAlias = tuple[int, int]  # rows, columns
Filter: TypeAlias = Literal["smooth", "nearest"]  # how a picture is resized and drawn


class Rect(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    @staticmethod
    def from_edges(left: int, top: int, right: int, bottom: int) -> "Rect":
        return Rect(int(left), int(top), int(right - left), int(bottom - top))

    @staticmethod
    def around(mask: Mask) -> "Rect | None":
        """The smallest rectangle that holds all of a mask."""
        rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
        if not len(rows):
            return None
        return Rect.from_edges(columns[0], rows[0], columns[-1] + 1, rows[-1] + 1)

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def length(self) -> int:
        return max(self.w, self.h)

    @property
    def edges(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.right, self.bottom

    @property
    def window(self) -> tuple[slice, slice]:
        """The index of this rectangle's part of an array."""
        return slice(max(self.y, 0), self.bottom), slice(max(self.x, 0), self.right)

    def moved(self, across: int, down: int) -> "Rect":
        return Rect(self.x + across, self.y + down, self.w, self.h)

    def union(self, other: "Rect") -> "Rect":
        left, top = min(self.x, other.x), min(self.y, other.y)
        right, bottom = max(self.right, other.right), max(self.bottom, other.bottom)
        return Rect(left, top, right - left, bottom - top)

    def overlap(self, other: "Rect") -> int:
        """The area that both cover."""
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)

    def holds(self, other: "Rect") -> bool:
        return self.union(other) == self

    def is_mostly_shared(self, other: "Rect") -> bool:
        """Whether most of the smaller one lies in the larger."""
        return self.overlap(other) >= 0.6 * min(self.w * self.h, other.w * other.h)

    def gap(self, other: "Rect") -> float:
        across = max(self.x - other.right, other.x - self.right, 0)
        down = max(self.y - other.bottom, other.y - self.bottom, 0)
        return float((across * across + down * down) ** 0.5)

    def square_about(self, centre: tuple[float, float], sheet: Size) -> "Rect":
        """The smallest square about `centre` that holds this, slid onto the sheet if it fits."""
        x, y = centre
        side = round(2 * max(x - self.x, self.right - x, y - self.y, self.bottom - y))
        side = min(side, max(self.length, min(sheet)))
        left, top = (
            sorted((0, round(middle - side / 2), limit - side))[1]
            for middle, limit in zip(centre, sheet)
        )
        return Rect(
            min(max(left, self.right - side), self.x),
            min(max(top, self.bottom - side), self.y),
            side,
            side,
        )
