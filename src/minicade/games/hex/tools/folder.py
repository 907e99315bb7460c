"""What a designer's `--content` folder holds, or the `hex` folder within it."""

from dataclasses import dataclass, field
from pathlib import Path

from minicade.art.names import PICTURE_SUFFIXES
from minicade.core.text import Text
from minicade.support.folders import entries, has_level_with, subfolders
from minicade.support.problems import Problem, refuse

from .files import read_levels
from .levels import Level, built_in_levels

_ART = {
    "tiles": PICTURE_SUFFIXES,
    "icons": PICTURE_SUFFIXES,
    "tokens": (".json", ".toml"),
    "art": (".toml",),
}
_ART_FOLDERS = ("art", "sheets")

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
    root = next(iter(subfolders(folder, "hex")), folder)
    art_folders = subfolders(root, *_ART_FOLDERS)
    for place in [root, *subfolders(root, "levels"), *art_folders]:
        for path in entries(place):
            _sort_in(found, path, may_be_level=place not in art_folders)
    if "art" in found.art:
        found.warnings = []
    if not found.levels and not found.art:
        raise refuse(_NOTHING, folder)
    return found


def owns_content(folder: Path) -> bool:
    if not folder.is_dir():
        return False
    places = [folder, *subfolders(folder, *_ART_FOLDERS)]
    names = {path.name.lower().split(".")[0] for place in places for path in entries(place)}
    return bool(names & {"hex", "tiles", "icons", "tokens"}) or has_level_with(folder, "cells")


def load_levels(folder: Path | None = None) -> tuple[list[Level], list[Problem]]:
    """The folder's levels in the order of their file names, else the built-in; and warnings."""
    paths = find_content(folder).levels
    return read_levels(paths) if paths else (built_in_levels(), [])


def _sort_in(found: Found, path: Path, may_be_level: bool) -> None:
    job, suffix = path.name.lower().split(".")[0], path.suffix.lower()
    if suffix in _ART.get(job, ()):
        if job in found.art:
            raise refuse(_BOTH.format(other=found.art[job]), path)
        found.art[job] = path
    elif suffix == ".json" and may_be_level:
        found.levels.append(path)
    elif suffix in PICTURE_SUFFIXES:
        found.warnings.append(Problem(path, None, _UNUSED, "warning"))
