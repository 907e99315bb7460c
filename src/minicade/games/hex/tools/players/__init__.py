"""Hex Trails' playtest."""

from minicade.core.run import Run
from minicade.core.text import Text
from minicade.studio.content import Content, ContentRequest
from minicade.studio.playtest.plan import Band, Plan, Player, Trial
from minicade.studio.playtest.tally import Ending

from ...rules.position import Position, slide
from ..campaign import level_order
from ..levels import built_in_levels
from .tappers import CARELESS, CASUAL, EXPERT, REFERENCE

_LEEWAY = 0.15  # either side of the pass rate that a built-in level was made for
_OWN_LEVELS = Band("casual", 0.1)
_JAMMED = Text("Jammed, with {left} tiles left", "卡死，还剩 {left} 枚棋子")
_NO_MOVES = Text("Too few moves, with {left} tiles left", "步数不够，还剩 {left} 枚棋子")
_PLAYERS = [
    Player(
        "careless",
        Text(
            "Taps any tile that can leave, else slides one at random. Never undoes.",
            "哪枚能出去就点哪枚，都出不去就随便滑一枚，从不撤销。",
        ),
        CARELESS,
        minds_spikes=False,
    ),
    Player(
        "casual",
        Text(
            "Mostly looks a slide ahead when stuck, and mostly undoes out of the first jam.",
            "卡住时多半会往后想一步，第一次卡死时多半会撤销重来。",
        ),
        CASUAL,
    ),
    Player(
        "expert",
        Text(
            "Always looks a slide ahead when stuck, and undoes out of a jam up to four times.",
            "卡住时总会往后想一步，卡死后最多撤销重来四次。",
        ),
        EXPERT,
    ),
    Player(
        "reference",
        Text(
            "Plays as casual does, but never undoes out of a jam. The levels were made for it.",
            "玩法同普通型，但卡死后从不撤销。关卡难度以它为准。",
        ),
        REFERENCE,
    ),
]


def _trials(content: Content, request: ContentRequest, seed: int) -> list[Trial]:
    planned = len(built_in_levels()) if request.extend or not request.folder else 0
    return [
        Trial(level_id, [level], band=_planned(number) if number <= planned else _OWN_LEVELS)
        for number, (level_id, level) in enumerate(content.levels.items(), 1)
    ]


def _planned(number: int) -> Band:
    aim = level_order(number).pass_rate
    return Band("reference", round(max(0, aim - _LEEWAY), 2), round(min(1, aim + _LEEWAY), 2))


def _ending(run: Run[Position]) -> Ending:
    position = run.state
    slides = [slide(position, tile) for tile in position.remaining()]
    can_move = any(slid.moved() for slid in slides)
    low = (len(slides) - 1) // 5 * 5 + 1
    reason = (_NO_MOVES if can_move else _JAMMED).format(left=f"{low}–{low + 4}")
    return Ending(reason, len(position.history), stars=position.stars(len(slides)))


PLAYTEST = Plan(_PLAYERS, _trials, _ending, runs=200)
