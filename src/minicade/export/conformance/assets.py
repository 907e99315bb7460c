"""Check the names that a game uses, its font, and its music for clipping and clicks."""

from collections.abc import Iterator
from dataclasses import replace

from minicade.core.text import Text
from minicade.export.assets.shipping import ready_to_ship
from minicade.export.bundler import Program
from minicade.studio.assets.audio import read_samples
from minicade.studio.assets.build import IN_TUNE, tunes_of
from minicade.studio.assets.folder import AUDIO, asset_files, game_folders
from minicade.studio.assets.places import place_of
from minicade.studio.assets.scores import clicks_at_loop, tune_faults
from minicade.studio.content import Content
from minicade.studio.driver import Driver
from minicade.studio.registry import GameSource
from minicade.support.problems import Problem, collecting

_CLICKS = Text(
    "it clicks where it loops; make its end meet its start, or fade both",
    "循环衔接处有爆音；请让结尾与开头衔接，或给两端加淡入淡出",
)


def asset_problems(
    source: GameSource, program: Program | None, content: Content, drivers: list[Driver]
) -> list[Problem]:
    played = {name for driver in drivers for name in driver.music if name}
    problems = list(_music_problems(source, played))
    if program is not None:
        with collecting(problems):
            problems += ready_to_ship(source, program, replace(content, warnings=[])).warnings
    return problems


def _music_problems(source: GameSource, played: set[str]) -> Iterator[Problem]:
    """Every tune is checked, and the files among the music that was `played`."""
    folders = game_folders(source.game, source.folder)
    for name, tune in tunes_of(source.game).items():
        for fault in tune_faults(tune):
            yield Problem(*place_of(folders, name), IN_TUNE.format(name=name, reason=fault))
    for file in asset_files(folders):
        is_music = file.suffix in AUDIO and played & file.spellings
        if is_music and clicks_at_loop(read_samples(file.path)):
            yield Problem(file.path, None, _CLICKS, "warning")
