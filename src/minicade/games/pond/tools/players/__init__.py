"""Pond's playtest: the teaching levels, each on a first try."""

from minicade.core.run import Run
from minicade.core.text import Text, Words, join, words_from
from minicade.studio.content import Content, ContentRequest
from minicade.studio.playtest.plan import Band, Plan, Player, Trial
from minicade.studio.playtest.tally import Ending

from ...campaign import SANDBOX_ID
from ...rules.goals import shortfall
from ...rules.state import Pond
from ...wording.names import plural
from .keepers import CARELESS, CASUAL, EXPERT

_MISSED = Text("Goal missed: {goals}", "未达成目标：{goals}")
_LIFELESS = Text("No life left", "没有生命存活")
_PLAYERS = [
    Player(
        "careless",
        Text(
            "Acts on three days in ten, half the time on a whim, and reads no forecast.",
            "十天里只有三天动手，一半是随手乱点，不看天气预报。",
        ),
        CARELESS,
        minds_spikes=False,
    ),
    Player(
        "casual",
        Text(
            "Follows the goals and the spore preview on most days, not always in the best place.",
            "多数日子会照着目标和孢子预览行动，但位置不一定最好。",
        ),
        CASUAL,
    ),
    Player(
        "expert",
        Text(
            "Attends every day, picks the best place, and makes mud before a frost. Never rewinds.",
            "每天都留意，选最好的位置，霜冻前先造泥。从不回溯。",
        ),
        EXPERT,
    ),
]


def _trials(content: Content, request: ContentRequest, seed: int) -> list[Trial]:
    return [
        Trial(level_id, [level], words_from(level["name"]), band=Band("casual", 0.25))
        for level_id, level in content.levels.items()
        if level_id != SANDBOX_ID
    ]


def _ending(run: Run[Pond]) -> Ending:
    pond = run.state
    missed: list[Words] = [plural(goal.count) for goal in pond.level.goals if shortfall(pond, goal)]
    reason = _MISSED.format(goals=join(Text(", ", "、"), missed)) if missed else _LIFELESS
    return Ending(reason, len(pond.acts))


PLAYTEST = Plan(_PLAYERS, _trials, _ending, runs=100, most_moves=3000)
