"""What the editor says of a draft."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any

from minicade.core.checks import BadLevel
from minicade.core.rules import InvalidLevel, Json, Rules
from minicade.core.search import Search
from minicade.core.text import Text, Words
from minicade.kit.level import Level

_BUDGET = 3000  # positions for each of two searches

_FEWEST = Text("Fewest moves: {moves}", "最少 {moves} 步")
_WINNABLE = Text("It can be won in {moves} moves.", "可以用 {moves} 步通关。")
_ALREADY_WON = Text("It is won before the first move.", "还没走就已经通关了。")
_UNWINNABLE = Text("It cannot be won.", "这个关卡无法通关。")
_UNDECIDED = Text("No win was found. Test it yourself.", "没有找到解法，请自己试玩。")


@dataclass
class Review:
    """With a `level` the draft can be played and saved. If it is `winnable`, it can be shared."""

    words: Words
    level: Level | None = None
    winnable: bool = False
    extra: Json = None  # the game's own, such as the cell at fault


def reason_of(error: Exception) -> Words:
    return error.reason if isinstance(error, BadLevel) else str(error)


def review_by_search(rules: Rules[Any], data: Json) -> Generator[None, None, Review]:
    try:
        search = Search(rules, data, rules.start(data))
    except InvalidLevel as error:
        return Review(reason_of(error))
    answer = yield from search.shortest_win(_BUDGET)
    if answer.verdict == "unknown":
        answer = yield from search.any_win(_BUDGET)
    if answer.verdict == "unknown":
        return Review(_UNDECIDED, Level("", data, "draft"))
    if not answer.moves:
        return Review(_UNWINNABLE if answer.verdict == "unsolvable" else _ALREADY_WON)
    moves = len(answer.moves)
    level = Level("", data, "draft", moves if answer.shortest else None, answer.moves)
    return Review((_FEWEST if answer.shortest else _WINNABLE).format(moves=moves), level, True)
