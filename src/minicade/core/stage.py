"""The coordinates that views draw in."""

from dataclasses import dataclass

WIDTH = 390
CENTRE = WIDTH // 2
_LEAST_HEIGHT = 680
_DESKTOP_HEIGHT = 780
_LEAST_WIDE = 960
_READABLE_SCALE = 0.92


@dataclass(frozen=True)
class Stage:
    """A column 390 units wide and at least 680 tall, in the middle of the window."""

    scale: float  # CSS pixels a unit
    margin: float  # the window reaches this far past each side of the column
    height: float
    top: float  # below the notch and WeChat's menu capsule
    bottom: float  # above the home bar

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def full_width(self) -> float:
        return WIDTH + 2 * self.margin

    @property
    def wide(self) -> bool:
        """Whether there is room for controls beside a board that takes the whole height."""
        return self.full_width >= _LEAST_WIDE

    @property
    def zoom(self) -> float:
        """How much larger to draw controls on a phone that is held sideways."""
        return max(1, min(_READABLE_SCALE / self.scale, 1.7)) if self.wide else 1


def fit_stage(width: float, height: float, top: float = 0, bottom: float = 0) -> Stage:
    """The stage for a window and its unsafe edges, in CSS pixels."""
    safe_height = max(height - top - bottom, 1)
    wanted = _DESKTOP_HEIGHT if width > height > 600 else _LEAST_HEIGHT
    scale = min(max(width, 1) / WIDTH, safe_height / wanted)
    margin = (max(width, 1) / scale - WIDTH) / 2
    return Stage(scale, margin, height / scale, top / scale, (top + safe_height) / scale)
