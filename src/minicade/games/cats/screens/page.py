"""What the screens share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minicade.core.scene import Memo, Node
from minicade.core.screen import Screen

from ..look import scenery

if TYPE_CHECKING:
    from ..trip import Trip


class Page(Screen):
    def __init__(self, trip: Trip) -> None:
        super().__init__(trip.app)
        self.trip = trip
        self.progress = trip.progress
        self.memo = Memo()

    def sky(self, colour: str, silhouettes: list[str], ground: float = 40) -> Node:
        stage = self.app.stage
        horizon = stage.bottom - ground
        return self.memo.get("sky", stage, lambda: scenery(stage, colour, silhouettes, horizon))
