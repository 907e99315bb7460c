"""Pipe Rotate's playtest: every level on each difficulty."""

from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.text import Text, join
from minicade.studio.content import Content, ContentRequest
from minicade.studio.playtest.plan import Band, Plan, Player, Trial
from minicade.studio.playtest.tally import Ending

from ...progress.campaign import CLASSIC
from ...progress.records import stars
from ...rules.attempt import Attempt
from ...rules.timing import DIFFICULTIES, MODE_NAMES
from .findings import findings
from .hands import CARELESS, CASUAL, EXPERT, Hands

_BANDS = {"easy": Band("casual", 0.6), "normal": Band("expert", 0.6), "hard": Band("expert", 0.25)}

_TIME_UP = Text("Time ran out", "时间用完")
_DEAD_END = Text("Dead end at row {row}, column {column}", "水停在第 {row} 行第 {column} 列")
_ABOUT = Text(
    "Looks for {look:g} s, reads a piece in {glance} ms, reaches it in {reach} ms, "
    "and mis-taps {slips:.1%} of the time.",
    "先看 {look:g} 秒，每块管道看 {glance} 毫秒，移动手指 {reach} 毫秒，误触率 {slips:.1%}。",
)


def _player(name: str, hands: Hands) -> Player:
    about = _ABOUT.format(
        look=hands.first_look / 1000, glance=hands.glance, reach=hands.reach, slips=hands.mis_taps
    )
    return Player(name, about, hands, minds_spikes=hands is not CARELESS)


def _series(level: Json, mode: str, has_chapters: bool) -> Text:
    """The Classic run has a curve of its own."""
    is_classic = has_chapters and "chapter" not in level
    return join(" · ", [CLASSIC, MODE_NAMES[mode]]) if is_classic else MODE_NAMES[mode]


def _trials(content: Content, request: ContentRequest, seed: int) -> list[Trial]:
    has_chapters = any("chapter" in level for level in content.levels.values())
    return [
        Trial(
            f"{mode}-{level_id}",
            [level | {"mode": mode}],
            Text(level["name"]["en"], level["name"]["zh"]),
            _series(level, mode, has_chapters),
            _BANDS[mode],
            opens=level_id,
        )
        for mode in DIFFICULTIES
        for level_id, level in content.levels.items()
    ]


def _ending(run: Run[Attempt]) -> Ending:
    attempt = run.state
    x, y = attempt.board.place(attempt.water.front[0])
    reason = _TIME_UP if attempt.phase == "time_up" else _DEAD_END.format(row=y + 1, column=x + 1)
    turns = attempt.turn_count()
    return Ending(reason, turns, attempt.now / 1000, stars(turns, run.level["minRotations"]))


PLAYTEST = Plan(
    [_player("careless", CARELESS), _player("casual", CASUAL), _player("expert", EXPERT)],
    _trials,
    _ending,
    findings,
    runs=200,
)
