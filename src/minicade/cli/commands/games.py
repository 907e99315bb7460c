"""`minicade new`, `check` and `replay`."""

import shlex
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from minicade.cli.groups import root
from minicade.core.text import Text
from minicade.studio.command.options import ContentOption, GameArgument, JsonOption, LangOption
from minicade.studio.command.output import print_json, print_problems, print_text, problems_json

_CREATED = Text(
    "Made a game in {folder}. Its rules are in rules.py. Play it with:\n  minicade play {game}",
    "已在 {folder} 创建游戏，规则在 rules.py 里。运行下面的命令试玩：\n  minicade play {game}",
)
_PASSED = {
    "texts": Text("ok  every text has both languages", "通过  所有文字都有两种语言"),
    "portability": Text("ok  the source is portable", "通过  源码可以移植"),
    "rules": Text("ok  random play, with saving and loading", "通过  随机对局，以及存档和读档"),
    "levels": Text(
        "ok  no level is unwinnable or has a wrong par", "通过  没有无解或标准步数有误的关卡"
    ),
    "screens": Text("ok  random tapping, and a reload", "通过  随机点击，以及重新加载"),
    "webassembly": Text(
        "ok  CPython and WebAssembly agree", "通过  CPython 与 WebAssembly 结果一致"
    ),
}
_ENDINGS = {
    "won": Text("{game}: won after {moves} moves", "{game}：{moves} 步后获胜"),
    "lost": Text("{game}: lost after {moves} moves", "{game}：{moves} 步后失败"),
    "playing": Text("{game}: still in play after {moves} moves", "{game}：{moves} 步后仍未结束"),
}


@root.command()
def new(
    name: Annotated[Path, typer.Argument(metavar="NAME", help="The folder to make.")],
    lang: LangOption = None,
) -> None:
    """Start your own game: a small one that works, with a test.

    Example: minicade new my-game
    """
    from minicade.export.new_game import new_game
    from minicade.studio.built_in import built_in_games

    new_game(name)
    game = f"./{name}" if str(name).lower() in built_in_games() else str(name)
    print_text(_CREATED.format(folder=name, game=shlex.quote(game)))


@root.command()
def check(
    game: GameArgument,
    content: ContentOption = None,
    seed: Annotated[int, typer.Option(help="Of the random play.")] = 0,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Check that a game is portable and keeps the contract, on CPython and WebAssembly.

    Example: minicade check my-game
    """
    from minicade.export.conformance import check_game

    result = check_game(game, content, seed)
    if as_json:
        print_json(
            {"ok": result.ok, "passed": result.passed, "problems": problems_json(result.problems)}
        )
    else:
        for name in result.passed:
            print_text(_PASSED[name])
        print_problems(result.problems)
    raise typer.Exit(0 if result.ok else 1)


@root.command()
def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="From Settings, Export replay.")],
    game: Annotated[
        str | None, typer.Option(metavar="DIR", help="The folder of your own game.")
    ] = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Replay a player's exported log, and print how it ended.

    Example: minicade replay cats-replay.json
    """
    from minicade.studio.replays import replay_file

    result = replay_file(file, game)
    if as_json:
        print_json(asdict(result))
    else:
        print_text(_ENDINGS[result.outcome].format(game=result.game, moves=result.moves))
