"""What a game tells the shell. A game's `game.py` holds one instance, named `GAME`."""

from minicade.core.app import App
from minicade.core.base_game import BaseGame


class Game(BaseGame[App]):
    """A game's name, rules, theme and sounds, and its ways into its screens: see `BaseGame`."""
