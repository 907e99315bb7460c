"""The last step before any export packs a game's content."""

from dataclasses import replace

from minicade.export.assets.fonts import ALWAYS_KEPT, characters_in_use, cut_font
from minicade.export.assets.written_names import missing_names
from minicade.export.bundler import Program
from minicade.studio.assets.folder import game_folders
from minicade.studio.content import Content
from minicade.studio.registry import GameSource
from minicade.support.problems import InputError, has_errors

FONT_FILE = "font/display.ttf"


def ready_to_ship(source: GameSource, program: Program, content: Content) -> Content:
    """The content with its font. Raises `InputError` for each name that the game lacks.

    A name that may be no asset at all is added to the given content's warnings.
    """
    problems = missing_names(source, program, content)
    if has_errors(problems):
        raise InputError(problems)
    content.warnings.extend(problems)
    theme = source.game.theme
    if theme.font is None:
        return content
    data = [package.data for package in (content.main, *content.packages.values())]
    title = source.game.title
    characters = ALWAYS_KEPT + title.en + title.zh + theme.font_characters
    characters += characters_in_use(program, data) if theme.font_scans_texts else ""
    font = cut_font(theme.font, game_folders(source.game, source.folder), characters)
    return replace(
        content,
        main=replace(content.main, files=content.main.files | {FONT_FILE: font.data}),
        assets=content.assets | {"characters": font.characters},
        licences=[*content.licences, font.notice],
    )
