"""What a game gives Minicade at design time. None of it is bundled."""

from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from minicade.core.rng import Rng
from minicade.core.rules import Json, Rules
from minicade.core.search import Answer
from minicade.studio.content import Content, ContentRequest
from minicade.studio.content_files import ContentFiles
from minicade.studio.levels.editing import LevelEditing
from minicade.studio.levels.shipping import LEVEL_FILES, level_content
from minicade.studio.playtest.plan import Plan
from minicade.studio.solve.general import DEFAULT_BUDGET, solve_by_rules

_MODULE_NAMES = {"playtest": "PLAYTEST", "level_sizes": "LEVEL_SIZES"} | {
    name: name
    for name in ("build_content", "owns_content", "propose_level", "alter_level", "level_key")
}


class Tools:
    """A game's content, levels and playtests. The `Game.tools` module holds one, as `TOOLS`."""

    files = ContentFiles()
    playtest = Plan()
    level_editing = LevelEditing()
    level_sizes: Sequence[int] = range(1, 11)  # what `propose_level` is asked for, smallest first

    def build_content(self, request: ContentRequest) -> Content:
        """All that ships: by default the level files in `content/`, or in the request's folder."""
        return level_content(request)

    def owns_content(self, folder: Path) -> bool:
        """Whether the arcade should give this `--content` folder to this game."""
        reads_level_files = not self.overrides("build_content")
        return self.files.is_in(folder) or (reads_level_files and LEVEL_FILES.is_in(folder))

    def propose_level(self, size: int, rng: Rng) -> Json:
        """A random level for `generate`, which need not be winnable; or None to pass."""
        raise NotImplementedError

    def alter_level(self, level: Json, rng: Rng) -> Json:
        """The level with a small random change, or None. It is a copy, so change it freely."""
        raise NotImplementedError

    def level_key(self, level: Json) -> Json:
        """Equal for levels that a player would call the same, such as mirror images."""
        return level

    def solve_level(self, rules: Rules[Any], level: Json, budget: int | None) -> Answer:
        """Override it if the game has a better solver than the one for any game."""
        return solve_by_rules(rules, level, budget or DEFAULT_BUDGET)

    def overrides(self, method: str) -> bool:
        return getattr(getattr(self, method), "__func__", None) is not getattr(Tools, method)


class ModuleTools(Tools):
    """A tools module with no `TOOLS`: its functions stand for the methods of the same names."""

    def __init__(self, module: ModuleType) -> None:
        for attribute, name in _MODULE_NAMES.items():
            if hasattr(module, name):
                setattr(self, attribute, getattr(module, name))
