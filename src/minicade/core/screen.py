"""One page of a game, or a dialog above it."""

from minicade.core.app import App
from minicade.core.base_screen import BaseScreen


class Screen(BaseScreen[App]):
    """Subclasses write `view`, and whichever hooks of `BaseScreen` they need."""
