"""What a game gives Minicade at design time. None of it is bundled."""

from pathlib import Path
from types import ModuleType

from minicade.core.text import Text
from minicade.studio.content import Content, ContentRequest
from minicade.studio.content_files import ContentFiles
from minicade.studio.playtest.plan import Plan
from minicade.support.problems import refuse

_NO_CONTENT = Text("this game takes no --content", "这个游戏不接受 --content")


class Tools:
    """A game's content and playtests. The module that `Game.tools` names holds one, as `TOOLS`."""

    files = ContentFiles()
    playtest = Plan()

    def build_content(self, request: ContentRequest) -> Content:
        """All that ships, from the game's own content or from the request's folder."""
        if request.folder is not None:
            raise refuse(_NO_CONTENT, request.folder)
        return Content()

    def owns_content(self, folder: Path) -> bool:
        """Whether the arcade should give this `--content` folder to this game."""
        return self.files.is_in(folder)


class ModuleTools(Tools):
    """A tools module with no `TOOLS`, but `build_content`, `owns_content` and `PLAYTEST`."""

    def __init__(self, module: ModuleType) -> None:
        self._module = module
        self.playtest = getattr(module, "PLAYTEST", Plan())

    def build_content(self, request: ContentRequest) -> Content:
        content: Content = self._module.build_content(request)
        return content

    def owns_content(self, folder: Path) -> bool:
        owns = getattr(self._module, "owns_content", None)
        return owns is not None and bool(owns(folder))
