"""`minicade pipes`: levels, dailies and the solver."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from minicade.core.rules import Json
from minicade.core.text import Text, Words, join
from minicade.studio.command.options import ContentOption, JsonOption, LangOption, calendar_date
from minicade.studio.command.output import (
    print_json,
    print_problems,
    print_table,
    print_text,
    problems_json,
)

from . import pipes

if TYPE_CHECKING:
    from ..game_tools import Library

_GLYPHS = "·╵╶└╷│┌├╴┘─┴┐┤┬┼"
_HEADINGS = [
    Text("Level", "关卡"),
    Text("Name", "名称"),
    Text("Grid", "网格"),
    Text("Ends", "终点"),
    Text("Fewest turns", "最少步数"),
    Text("Cells wet", "过水格数"),
    Text("Playable on", "可通关难度"),
]
_FEWEST = Text("Fewest turns: {turns}", "最少步数：{turns}")
_TAPS = Text("Tap (x, y), from 0 at the top left: {taps}", "依次点击（x, y，左上角为 0）：{taps}")
_UNSOLVABLE = Text("Not solvable.", "无解。")
_CHECKED = Text(
    "Levels: {levels}. Skins: {skins}. Warnings: {warnings}.",
    "关卡 {levels} 个，皮肤 {skins} 个，警告 {warnings} 条。",
)


@pipes.command()
def levels(
    content: ContentOption = None, as_json: JsonOption = False, lang: LangOption = None
) -> None:
    """List the levels with their fewest turns.

    Example: minicade pipes levels --json
    """
    library = _library(content)
    print_problems(library.warnings)
    if as_json:
        print_json(library.levels)
    else:
        print_table(_HEADINGS, [_row(level) for level in library.levels])


@pipes.command()
def daily(
    date: Annotated[str, typer.Argument(parser=calendar_date, metavar="YYYY-MM-DD")],
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Show a day's level.

    Example: minicade pipes daily 2027-01-31
    """
    from .. import levels

    level = levels.daily(date)
    if as_json:
        print_json(level)
    else:
        print_text(_drawing(level))
        _print_solution(level)


@pipes.command()
def solve(
    file: Annotated[Path, typer.Argument(help='JSON with "grid", "start" and "ends".')],
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Find the exact fewest turns for a board, or show that there is no solution.

    Example: minicade pipes solve my-level.json --json
    """
    from ..levels import solve_file

    answer = solve_file(file)
    if as_json:
        print_json(answer)
    elif answer["solvable"]:
        _print_solution(answer)
    else:
        print_text(_UNSOLVABLE)


@pipes.command()
def check(
    folder: Annotated[Path, typer.Argument(help="A folder with levels/, skins/ or level files.")],
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Check a folder's levels and skins, and that each level can be played in time.

    Example: minicade pipes check my-content
    """
    library = _library(folder)
    counts = {"levels": len(library.levels), "skins": len(library.skins)}
    if as_json:
        print_json({"ok": True, "problems": problems_json(library.warnings)} | counts)
    else:
        print_problems(library.warnings)
        print_text(_CHECKED.format(warnings=len(library.warnings), **counts))


def _library(folder: Path | None) -> "Library":
    """What the game ships with this folder. If it is a project, that may extend the content."""
    from minicade.studio.content import ContentRequest
    from minicade.studio.registry import complete_request, load_game

    from ..folder import BUILT_IN
    from ..game_tools import load_library

    request = complete_request(load_game(BUILT_IN.parent.name, folder), ContentRequest(folder))
    return load_library(request.folder, request.extend)


def _row(level: Json) -> list[Words]:
    from ...rules.timing import MODE_NAMES

    playable: list[Words] = [MODE_NAMES[mode] for mode, ok in level["playable"].items() if ok]
    size = f"{len(level['grid'][0])}×{len(level['grid'])}"
    figures = [len(level["ends"]), level["minRotations"], level["cellsWet"]]
    return [level["id"], Text(**level["name"]), size, *map(str, figures), join(" ", playable)]


def _drawing(level: Json) -> str:
    rows = [[_GLYPHS[mask] for mask in row] for row in level["grid"]]
    for letter, (x, y) in [("S", level["start"]), *[("E", end) for end in level["ends"]]]:
        rows[y][x] = letter
    return "\n".join(" ".join(row) for row in rows)


def _print_solution(answer: Json) -> None:
    print_text(_FEWEST.format(turns=answer["minRotations"]))
    if answer["solution"]:
        print_text(_TAPS.format(taps=" ".join(f"({x}, {y})" for x, y in answer["solution"])))
