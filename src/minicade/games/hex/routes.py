"""How screens reach each other without importing each other."""

from minicade.core.app import App

from .puzzles import Puzzle


class Routes:
    def show_levels(self, app: App) -> None:
        raise NotImplementedError

    def show_editor(self, app: App) -> None:
        raise NotImplementedError

    def play(self, app: App, puzzle: Puzzle) -> None:
        """Continue the puzzle if it is the one in progress, else start it."""
        raise NotImplementedError
