"""Words that several screens share."""

from minicade.core.checks import BadLevel
from minicade.core.text import Text, Words
from minicade.kit.level import Level

TITLE = Text("Hex Trails", "六角小径")
TURN_LEFT = Text("Turn left", "左转")
TURN_RIGHT = Text("Turn right", "右转")
TILES = Text("Tiles: {count}", "{count} 枚棋子")
INVALID = Text("This level is not valid: {reason}.", "这个关卡无效：{reason}。")

_PAR = Text("Par {moves}", "最少 {moves} 步")
_BEST = Text("Author's best {moves}", "作者最好成绩 {moves} 步")


def par(level: Level) -> Words:
    return (_PAR if level.extra["proved"] else _BEST).format(moves=level.par) if level.par else ""


def invalid(error: BadLevel) -> Text:
    return INVALID.format(reason=error.reason)
