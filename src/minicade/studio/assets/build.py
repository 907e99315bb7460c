"""Add a game's assets and tunes to its content, with the index by which a host finds them.

`host/src/assets.ts` describes the index.
"""

from dataclasses import replace
from pathlib import Path, PurePosixPath

from minicade.core.game import Game
from minicade.core.music import Tune
from minicade.core.text import Text
from minicade.studio.assets.converted import Converted
from minicade.studio.assets.folder import (
    AUDIO,
    PICTURES,
    asset_files,
    game_folders,
)
from minicade.studio.assets.notation import BadTune
from minicade.studio.assets.places import place_of, written_strings
from minicade.studio.assets.scores import compile_tune
from minicade.studio.content import Content
from minicade.support.problems import InputError, Problem, as_warnings

IN_TUNE = Text("the tune “{name}”: {reason}", "乐曲“{name}”：{reason}")


def tunes_of(game: Game) -> dict[str, Tune]:
    # A game from before tunes may use the name `music` for something of its own.
    music: object = getattr(game, "music", None)
    named = music if isinstance(music, dict) else {"theme": music}
    return {name: tune for name, tune in named.items() if isinstance(tune, Tune)}


def with_assets(
    game: Game, content: Content, target: str = "web", folder: Path | None = None
) -> Content:
    """Raises `InputError` with every tune and named file that cannot be used."""
    folders = game_folders(game, folder)
    built = _converted(folders, content, target)
    tunes = {}
    for name, tune in tunes_of(game).items():
        try:
            tunes[name] = compile_tune(tune)
        except BadTune as error:
            message = IN_TUNE.format(name=name, reason=error.reason)
            built.errors.append(Problem(*place_of(folders, error.line, name), message))
    if built.errors:
        raise InputError(built.errors)
    index = {
        "pictures": built.with_other_names(built.pictures, PICTURES),
        "sounds": built.with_other_names(built.sounds, AUDIO),
        "tunes": tunes,
        "theme": next(iter(tunes), "theme"),
    }
    return replace(
        content,
        main=replace(content.main, files=built.files | content.main.files),
        warnings=content.warnings + built.warnings,
        assets=index,
    )


def _converted(folders: list[Path], content: Content, target: str) -> Converted:
    built, files = Converted(target), asset_files(folders)
    written = {text for text, _, _ in written_strings(folders)} if files else set()
    named = [file for file in files if written & file.spellings]
    # Tools that read `assets/` themselves may keep their raw material there.
    if any(text.removeprefix("./").partition("/")[0] == "assets" for text in written):
        packages = (content.main, *content.packages.values())
        own = {PurePosixPath(name).stem for package in packages for name in package.files}
        if own:
            files = named = [file for file in named if file.path.stem not in own]
    built.add_files(files)
    # A file that cannot be used stops the export only if the game names it.
    unnamed = {file.path for file in files if file.suffix in PICTURES + AUDIO and file not in named}
    built.warnings += as_warnings(error for error in built.errors if error.file in unnamed)
    built.errors = [error for error in built.errors if error.file not in unnamed]
    return built
