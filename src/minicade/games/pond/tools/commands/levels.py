"""`minicade pond check` and `solve`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from minicade.core.text import Text
from minicade.studio.command.options import ContentOption, JsonOption, LangOption
from minicade.studio.command.output import (
    print_json,
    print_problems,
    print_text,
    problems_json,
    progress_bar,
)
from minicade.support.problems import has_errors, refuse

from . import pond

_CHECKED = Text("Levels: {count}. Errors: {errors}.", "关卡：{count} 个。错误：{errors} 个。")
_UNSOLVED = Text(
    "no win was found in {tries} tries; raise --tries, or ease the level",
    "尝试 {tries} 次仍未找到解法；请调大 --tries，或降低关卡难度",
)


@pond.command()
def check(
    folder: Annotated[Path | None, typer.Argument(help="A folder of levels, or one file.")] = None,
    content: ContentOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Check that each level is won by its solution and lost by doing nothing.

    Example: minicade pond check my-levels
    """
    from minicade.studio.content import ContentRequest
    from minicade.studio.registry import complete_request, load_game

    from ...game import GAME
    from ..levels import shipped_levels
    from ..solver import check_level

    path = folder or content
    request = complete_request(load_game(GAME.id, path), ContentRequest(path))
    levels, passed_over = shipped_levels(request)
    problems = [problem for level in levels for problem in check_level(level)] + passed_over
    print_problems(problems)
    if as_json:
        ids = [level.id for level in levels]
        print_json(
            {"ok": not has_errors(problems), "levels": ids, "problems": problems_json(problems)}
        )
    else:
        errors = sum(problem.severity == "error" for problem in problems)
        print_text(_CHECKED.format(count=len(levels), errors=errors))
    raise typer.Exit(1 if has_errors(problems) else 0)


@pond.command()
def solve(
    file: Annotated[Path, typer.Argument(help="A level file.")],
    tries: Annotated[int, typer.Option(min=1, help="Plays to try before giving up.")] = 1500,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Search for a winning play, and print it as the level's "solution".

    Example: minicade pond solve my-levels/01-drought.json
    """
    from ..levels import read_level_file, solution_json
    from ..solver import find_win

    level = read_level_file(file).level
    with progress_bar(Text("Searching", "搜索中")) as progress:
        acts = find_win(level, tries, progress)
    if acts is None:
        raise refuse(_UNSOLVED.format(tries=tries), file)
    if as_json:
        return print_json({"solution": solution_json(acts, level)})
    return print_text(f'"solution": {json.dumps(solution_json(acts, level))}')
