"""The atlas and the colour tokens."""

from dataclasses import replace

from minicade.core.app import App
from minicade.core.scene import Node, image

from ...chapters import CHAPTERS, Chapter

WHITE = "#ffffff"

_KIT_ICONS = {"settings": "gear", "map": "grid"}  # the others have the same name in both


class Look:
    def __init__(self, app: App, chapter: Chapter = CHAPTERS[0]) -> None:
        self._app = app
        self._sprites = app.content["sprites"]
        tokens = {} if app.content["ownColors"] else chapter.tokens
        self.colors: dict[str, str] = app.content["colors"] | tokens  # and each tile's own

    def apply(self) -> None:
        """Give the shell's buttons and dialogs these colours and icons."""
        app, colors = self._app, self.colors
        app.ui.theme = replace(
            app.game.theme,
            ground=colors["ground"],
            panel=colors["panel"],
            ink=colors["ink"],
            soft_ink=colors["soft-ink"],
            accent=colors["accent"],
            on_accent=colors["on-accent"],
            button=colors["button"],
            outline=colors["cell"],
        )
        renamed = {name: self._sprites[own] for name, own in _KIT_ICONS.items()}
        app.ui.icon_pictures = self._sprites | renamed

    def sprite(self, name: str, size: float) -> Node:
        file, crop = self._sprites[name]
        return image(file, size, size, crop=crop)
