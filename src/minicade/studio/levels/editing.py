"""What the Studio needs to reorder, drop and generate a game's levels."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from minicade.core.text import Text

_NO_MAKER = Text(
    "This game's tools have no propose_level, or do not ship level files.",
    "这个游戏的 tools 没有 propose_level，或者不使用关卡文件。",
)
_NO_ORDER = Text(
    "This game's tools build its levels, so their order is set there.",
    "这个游戏的关卡由它的 tools 构建，顺序要在那里调整。",
)


@dataclass(frozen=True)
class OwnLevels:
    """Those of a content's levels that a designer's folder gave, by their names in `order.toml`."""

    folder: Path  # of `order.toml`, and for new level files
    names: dict[str, str]  # by level id, in playing order
    dropped: list[str]
    labels: dict[str, str] = field(default_factory=dict)  # for names that say nothing to a person


@dataclass(frozen=True)
class LevelEditing:
    """For a game that builds its own content. A text says why it does without something."""

    # A new level file's text, from a seed and a difficulty from 0 to 1. It must be importable.
    # None leaves it to `propose_level`.
    make: Callable[[int, float], str] | Text | None = _NO_MAKER
    no_order: Text | None = _NO_ORDER  # None if its `Content` has `own_levels`
    editor_keys: tuple[str, ...] = ()  # the buttons from the title to an editor of its own kind
