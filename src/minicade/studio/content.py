"""How a game's `Tools` hand its content to `play` and the exports."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from minicade.core.rules import Json, Rules
from minicade.studio.levels.editing import OwnLevels
from minicade.studio.levels.file import LevelFile
from minicade.studio.sweep import IN_PROCESS, Runner
from minicade.support.problems import Problem


@dataclass(frozen=True)
class ContentRequest:
    """Whose content to build, and for which target."""

    folder: Path | None = None  # the designer's `--content`, or None for the built-in content
    target: Literal["web", "wechat"] = "web"  # WeChat cannot show SVG
    runner: Runner = IN_PROCESS
    extend: bool = False  # the folder adds to the built-in content, and does not replace it
    game_folder: Path | None = None  # Minicade fills in these two
    rules: Rules[Any] | None = None


@dataclass(frozen=True)
class Package:
    """Data for the game's Python, and pictures and sounds for the host, by file name."""

    data: Json = None
    files: dict[str, bytes] = field(default_factory=dict)
    group: str = ""  # WeChat ships a group as one subpackage, and no group with the main package


@dataclass(frozen=True)
class Content:
    """All that a game ships with, and the warnings from making it."""

    main: Package = field(default_factory=Package)  # there from the start, as `app.content`
    packages: dict[str, Package] = field(default_factory=dict)  # for `app.load_package`
    levels: dict[str, Json] = field(default_factory=dict)  # by `--level` id, for checks
    warnings: list[Problem] = field(default_factory=list)
    level_files: list[LevelFile] = field(default_factory=list)  # whose proofs `check` tests
    own_levels: OwnLevels | None = None  # which the Studio may reorder and drop
    # Minicade fills these in from the game's `assets/`, tunes and font.
    assets: Json = None
    licences: list[str] = field(default_factory=list)
