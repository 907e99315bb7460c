"""What a run asks of a source of positions."""

from collections.abc import Callable
from typing import TypeAlias

from minicade.core.app import App
from minicade.core.rules import Move

Listener: TypeAlias = Callable[[Move], object]


class Sensor:
    """Gives its listener moves: fixes, and `["end"]` if it runs out."""

    name: str
    speed = 1

    def __init__(self, app: App) -> None:
        self.app = app
        self.heading: float | None = None  # degrees clockwise from north
        self.trouble: str | None = None  # denied, insecure, unsupported or unavailable

    def start(self, listener: Listener) -> None:
        self.listener = listener

    def stop(self) -> None:
        """Give no more moves."""

    def now(self) -> float:
        """Seconds since 1970, on the same clock as the fixes."""
        raise NotImplementedError

    def wake_at(self) -> int | None:
        """The `app.clock` time at which to call `on_wake`."""
        return None

    def on_wake(self) -> None:
        """Give the moves that are due."""
