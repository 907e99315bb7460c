"""Make a game's content of its level files."""

from pathlib import Path

from minicade.core.text import Text
from minicade.studio.content import Content, ContentRequest, Package
from minicade.studio.content_files import ContentFiles
from minicade.studio.levels.editing import OwnLevels
from minicade.studio.levels.file import LevelFile, start_level
from minicade.studio.levels.folder import LevelFolder, level_paths, read_level_folder
from minicade.support.folders import child
from minicade.support.names import readable
from minicade.support.problems import InputError, Problem, collecting, has_errors, refuse

LEVEL_FILES = ContentFiles(("levels/*.json", "daily/*.json"))

_NO_LEVELS = Text(
    "there are no level files here; put them in levels/, and dailies in daily/",
    "这里没有关卡文件；请把关卡放在 levels/ 里，每日挑战放在 daily/ 里",
)
_OUTSIDE = Text(
    "passed over, because the levels are in {folder}", "已跳过，因为关卡都在 {folder} 里"
)


def level_content(request: ContentRequest) -> Content:
    """`levels` and `daily` from the request's folder, and the game's own where it has none."""
    problems: list[Problem] = []
    own = _folders(child(request.game_folder, "content")) if request.game_folder else {}
    given = _given_folders(request.folder, problems) if request.folder else {}
    if not (own or given):
        return Content()
    series: dict[str, dict[str, LevelFile]] = {"levels": {}, "daily": {}}
    own_levels = None
    for name, files in series.items():
        folders = [found[name] for found in (own, given) if name in found]
        for folder in folders if request.extend else folders[-1:]:
            read = _read(folder, request, problems)
            files |= {file.id: file for file in read.levels}
            if name == "levels":
                own_levels = _own_levels(folder, read)
    if has_errors(problems):
        raise InputError(problems)
    return Content(
        Package({name: [file.entry() for file in series[name].values()] for name in series}),
        levels={file.id: file.level for file in series["levels"].values()},
        warnings=problems,
        level_files=[file for files in series.values() for file in files.values()],
        own_levels=own_levels,
    )


def _own_levels(folder: Path, read: LevelFolder) -> OwnLevels:
    return OwnLevels(
        folder,
        {file.id: file.id for file in read.levels},
        [file.id for file in read.dropped],
        {file.id: readable(file.path.stem) for file in read.levels + read.dropped},
    )


def _folders(home: Path) -> dict[str, Path]:
    folders = {name: child(home, name) for name in ("levels", "daily")}
    return {name: folder for name, folder in folders.items() if folder.is_dir()}


def _given_folders(folder: Path, warnings: list[Problem]) -> dict[str, Path]:
    """With no `levels/`, the folder's own files are the levels."""
    home = folder if _folders(folder) or level_paths(folder) else LEVEL_FILES.locate(folder)
    folders, loose = _folders(home), level_paths(home)
    if "levels" in folders:
        message = _OUTSIDE.format(folder=folders["levels"])
        warnings += [Problem(path, None, message, "warning") for path in loose]
    elif loose:
        folders["levels"] = home
    if not folders:
        raise refuse(_NO_LEVELS, folder)
    return folders


def _read(folder: Path, request: ContentRequest, problems: list[Problem]) -> LevelFolder:
    found = LevelFolder()
    with collecting(problems):
        found = read_level_folder(folder)
        problems += found.warnings
    for file in found.levels:
        with collecting(problems):
            if request.rules is not None:
                start_level(request.rules, file.level, file.path)
    return found
