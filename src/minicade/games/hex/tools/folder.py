"""What a designer's `--content` folder holds, or the `hex` folder within it."""

from dataclasses import dataclass, field
from pathlib import Path

from minicade.art.names import PICTURE_SUFFIXES
from minicade.core.text import Text
from minicade.studio.content import ContentRequest
from minicade.studio.content_files import ContentFiles
from minicade.studio.levels.editing import OwnLevels
from minicade.studio.registry import complete_request, load_game
from minicade.support.folders import entries, is_tool_file, subfolders
from minicade.support.problems import Problem, refuse

from ..game import GAME
from .files import read_levels
from .levels import Level, built_in_levels

_ART = {
    "tiles": PICTURE_SUFFIXES,
    "icons": PICTURE_SUFFIXES,
    "tokens": (".json", ".toml"),
    "art": (".toml",),
}
_ART_FOLDERS = ("art", "sheets")
FILES = ContentFiles(
    patterns=(
        *(
            f"{place}{job}{extra}{suffix}"
            for place in ("", *(f"{name}/" for name in _ART_FOLDERS))
            for job, suffixes in _ART.items()
            for extra in ("", ".*")
            for suffix in suffixes
        ),
    ),
    level_fields=("cells",),
)

_NOTHING = Text(
    "nothing here is for Hex Trails: expected level files (*.json), tiles.png, icons.png, "
    "tokens.json or art.toml",
    "这里没有六角小径的内容：应有关卡文件（*.json）、tiles.png、icons.png、tokens.json 或 art.toml",
)
_BOTH = Text("{other} has the same job; keep one of them", "与 {other} 用途相同，请只保留一个")
_UNUSED = Text(
    "this picture is not used; name a sheet tiles or icons, or list it in art.toml",
    "没有用到这张图；请命名为 tiles 或 icons，或写进 art.toml",
)


@dataclass
class Found:
    levels: list[Path] = field(default_factory=list)
    art: dict[str, Path] = field(default_factory=dict)  # by `tiles`, `icons`, `tokens` and `art`
    warnings: list[Problem] = field(default_factory=list)


def find_content(folder: Path | None) -> Found:
    found = Found()
    if folder is None:
        return found
    root = _root(folder)
    for place in [root, *subfolders(root, "levels"), *subfolders(root, *_ART_FOLDERS)]:
        for path in entries(place):
            _sort_in(found, path)
    if "art" in found.art:
        found.warnings = []
    levels, passed_over = FILES.level_files(root)
    levels = [path for path in levels if path not in found.art.values()]
    found.levels = sorted(levels, key=lambda path: path.parent != root)
    found.warnings += passed_over
    if not found.levels and not found.art:
        raise refuse(_NOTHING, folder)
    return found


def load_levels(
    folder: Path | None = None, extend: bool = False
) -> tuple[list[Level], list[Problem]]:
    """The folder's levels in playing order, else the built-in; and warnings.

    With `extend`, they follow the built-in levels.
    """
    return arranged_levels(folder, extend)[:2]


def arranged_levels(
    folder: Path | None, extend: bool
) -> tuple[list[Level], list[Problem], OwnLevels | None]:
    """As `load_levels`, and which of them are the folder's."""
    if folder is None:
        return built_in_levels(), [], None
    levels, arranged = read_levels(find_content(folder).levels, FILES.order(_root(folder)))
    levels = built_in_levels() + levels if extend or not levels else levels
    ids = [str(number) for number, _ in enumerate(levels, 1)]
    return levels, arranged.warnings, arranged.own_levels(ids)


def shipped_levels(folder: Path | None) -> tuple[list[Level], list[Problem]]:
    """As `load_levels`, following the folder's `minicade.toml` as an export does."""
    request = complete_request(load_game(GAME.id, folder), ContentRequest(folder))
    return load_levels(request.folder, request.extend)


def _root(folder: Path) -> Path:
    return next(iter(subfolders(folder, "hex")), None) or FILES.locate(folder)


def _sort_in(found: Found, path: Path) -> None:
    job, suffix = path.name.lower().split(".")[0], path.suffix.lower()
    if suffix in _ART.get(job, ()):
        if job in found.art:
            raise refuse(_BOTH.format(other=found.art[job]), path)
        found.art[job] = path
    elif suffix in PICTURE_SUFFIXES and not is_tool_file(path):
        found.warnings.append(Problem(path, None, _UNUSED, "warning"))
