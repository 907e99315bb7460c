"""The game has no level files, so this names some seeds for `check` and `playtest`."""

from minicade.studio.content import Content, ContentRequest
from minicade.studio.tools import Tools


class WhackTools(Tools):
    def build_content(self, request: ContentRequest) -> Content:
        return Content(levels={str(seed): {"seed": seed} for seed in (1, 2, 3)})


TOOLS = WhackTools()
