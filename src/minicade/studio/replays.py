"""Replay the log that a player exported from Settings."""

from dataclasses import dataclass
from pathlib import Path

from minicade.core.rules import Json, Outcome
from minicade.core.save_file import REPLAY_FILE, VERSION
from minicade.core.text import Text
from minicade.studio.built_in import built_in_games
from minicade.studio.registry import load_game
from minicade.support.files import MEGABYTE, read_json
from minicade.support.problems import refuse

MAX_BYTES = 32 * MEGABYTE

_NOT_A_REPLAY = Text(
    "this is not a replay; a game writes one under Settings, Export replay",
    "这不是回放文件；请在游戏的「设置」里选择「导出回放」",
)
_NEWER = Text("this replay needs a newer Minicade", "这个回放需要更新版本的 Minicade")
_WHICH_GAME = Text(
    "this is a replay of “{game}”; give that game's folder with --game",
    "这是“{game}”的回放；请用 --game 指明该游戏的文件夹",
)
_BAD_LEVEL = Text("its level cannot be played: {cause}", "其中的关卡无法开始：{cause}")
_BAD_MOVE = Text("move {number} cannot be played: {cause}", "第 {number} 步无法执行：{cause}")
_FAULTS = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError)


@dataclass(frozen=True)
class Replayed:
    game: str
    moves: int
    outcome: Outcome
    state: Json


def replay_file(path: Path, game: str | Path | None = None) -> Replayed:
    """How a replay ends. A user's game must be given, since a file never names code to run."""
    log = read_json(path, MAX_BYTES)
    if not isinstance(log, dict) or log.get("format") != REPLAY_FILE:
        raise refuse(_NOT_A_REPLAY, path)
    if not isinstance(log.get("version"), int) or not isinstance(log.get("moves"), list):
        raise refuse(_NOT_A_REPLAY, path)
    if log["version"] > VERSION:
        raise refuse(_NEWER, path)
    known = game is not None or log.get("game") in built_in_games()
    loaded = load_game(game or log["game"]).game if known else None
    if loaded is None or loaded.id != log.get("game"):
        raise refuse(_WHICH_GAME.format(game=log.get("game")), path)
    rules = loaded.rules
    try:
        state = rules.start(log.get("level"))
    except _FAULTS as error:
        raise refuse(_BAD_LEVEL.format(cause=error), path) from None
    for number, move in enumerate(log["moves"], 1):
        try:
            rules.apply(state, move)
        except _FAULTS as error:
            raise refuse(_BAD_MOVE.format(number=number, cause=error), path) from None
    return Replayed(loaded.id, len(log["moves"]), rules.outcome(state), rules.dump(state))
