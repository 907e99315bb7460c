"""Solve a game's level, named by its file or its id."""

from dataclasses import replace
from pathlib import Path

from minicade.core.rules import Json
from minicade.core.search import Answer
from minicade.core.text import Text
from minicade.studio.blame import blaming
from minicade.studio.content import Content, ContentRequest
from minicade.studio.levels.file import LevelFile, read_level_file, start_level
from minicade.studio.registry import GameSource, build_content, load_game, tools_of
from minicade.support.problems import refuse

_MOST_NAMED = 12

_NO_SUCH = Text(
    'there is no level "{id}". The levels are: {ids}', "没有关卡“{id}”。现有的关卡：{ids}"
)
_NOT_A_FILE = Text(
    "--save needs a level that has a level file of Minicade's general format",
    "--save 只适用于 Minicade 通用格式的关卡文件",
)


def solve_file(
    game: str | Path, path: Path, budget: int | None = None, save: bool = False
) -> Answer:
    """The answer for a level file. `save` writes a win into the file, as its par and solution."""
    source = load_game(game)
    file = read_level_file(path)
    start_level(source.game.rules, file.level, path)
    return _solve(source, file.level, file, budget, save)


def solve_shipped(
    game: str | Path,
    level_id: str,
    content: Path | None = None,
    budget: int | None = None,
    save: bool = False,
) -> Answer:
    """The same for one of the game's levels, by its id or else its number in playing order."""
    source = load_game(game, content)
    built = build_content(source, ContentRequest(content))
    level_id = _known_id(built, level_id, content or game)
    file = next((file for file in built.level_files if file.id == level_id), None)
    return _solve(source, file.level if file else built.levels[level_id], file, budget, save)


def _known_id(content: Content, name: str, place: str | Path) -> str:
    ids = list(content.levels)
    if name in ids or any(file.id == name for file in content.level_files):
        return name
    if content.level_files and name.isdecimal() and len(name) < 9 and 0 < int(name) <= len(ids):
        return ids[int(name) - 1]
    named = ", ".join(ids[:_MOST_NAMED]) + (" …" if len(ids) > _MOST_NAMED else "")
    raise refuse(_NO_SUCH.format(id=name, ids=named or "–"), place)


def _solve(
    source: GameSource, level: Json, file: LevelFile | None, budget: int | None, save: bool
) -> Answer:
    tools = tools_of(source)
    # A game that reads its own files might not read one that has been wrapped in this format.
    if save and (file is None or (tools.overrides("build_content") and not file.fields)):
        raise refuse(_NOT_A_FILE, file.path if file else None)
    with blaming(source.folder):
        answer = tools.solve_level(source.game.rules, level, budget)
    if save and file and answer.moves:
        proof = {"par": len(answer.moves), "solution": answer.moves, "shortest": answer.shortest}
        replace(file, fields=file.fields | proof).write()
    return answer
