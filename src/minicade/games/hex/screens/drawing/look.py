"""The atlas and the colour tokens."""

from dataclasses import replace

from minicade.core.app import App
from minicade.core.rules import Json
from minicade.core.scene import Node, image

WHITE = "#ffffff"

_THEME_TOKENS = ("ground", "panel", "ink", "soft-ink", "accent", "on-accent", "button")
_KIT_ICONS = {"settings": "gear", "map": "grid"}  # the others have the same name in both


class Look:
    """Each chapter lays colours of its own over the first one's. Chapters count round from 0."""

    def __init__(self, app: App, chapter: int = 0) -> None:
        self._app, self._sprites, chapters = app, app.content["sprites"], app.content["chapters"]
        own = chapters[chapter % len(chapters)]["colors"]
        self.colors: dict[str, str] = app.content["colors"] | own

    def apply(self) -> None:
        """Give the shell's buttons and dialogs these colours and icons."""
        app, colors = self._app, self.colors
        tokens: Json = {name.replace("-", "_"): colors[name] for name in _THEME_TOKENS}
        app.ui.theme = replace(app.game.theme, outline=colors["cell"], **tokens)
        renamed = {name: self._sprites[own] for name, own in _KIT_ICONS.items()}
        app.ui.icon_pictures = self._sprites | renamed

    def sprite(self, name: str, size: float) -> Node:
        file, crop = self._sprites[name]
        return image(file, size, size, crop=crop)
