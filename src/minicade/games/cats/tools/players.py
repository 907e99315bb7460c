"""City Cats' playtest: each level's deals in turn, with bands for the reference player."""

from collections import defaultdict
from collections.abc import Sequence

from minicade.core.rng import stable_hash
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.text import Text, Words
from minicade.studio.content import Content, ContentRequest
from minicade.studio.playtest.plan import Band, Finding, Plan, Player, Trial
from minicade.studio.playtest.results import Results
from minicade.studio.playtest.tally import Ending, Tally

from ..rules import CatsRules
from ..rules.deal import STORY_LEVELS, decode
from ..rules.table import Table
from .deals.requirements import band
from .packs import read_world
from .pickers import CARELESS, CASUAL, EXPERT

_REFERENCE_PLAYOUTS = 2048  # for each deal
_STAGES = (
    Text("Tray full in the first quarter of the pile", "前四分之一就把槽位占满"),
    Text("Tray full in the second quarter of the pile", "消到四分之一至一半时槽位占满"),
    Text("Tray full in the third quarter of the pile", "消到一半至四分之三时槽位占满"),
    Text("Tray full in the last quarter of the pile", "最后四分之一时槽位占满"),
)
_PROPS_HELP = Text("How much do the props help?", "道具的帮助有多大？")
_CHALLENGES = Text("{city}, challenges", "{city}挑战关")
_BY_LEVEL = Text(
    "Pass rates over all cities. A win without props earns three stars.",
    "各城市合计的通关率。不用道具过关可得三星。",
)
_LEVEL = Text("Level", "关卡")
_CASUAL_IN_ALL = Text("Casual", "普通型")
_CASUAL_UNAIDED = Text("Casual, no props", "普通型，不用道具")
_EXPERT_UNAIDED = Text("Expert, no props", "高手型，不用道具")
_PLAYERS = [
    Player(
        "careless",
        Text(
            "Matches the tray, but one pick in five is any tile. Uses no props.",
            "照着槽位里的图案拿，但每五次有一次随手乱拿，不用道具。",
        ),
        CARELESS,
        minds_spikes=False,
    ),
    Player(
        "casual",
        Text(
            "Notices three alike half the time. Uses Remove and Shuffle when stuck.",
            "有一半时候能发现三张相同的牌，卡住时用移出和洗牌。",
        ),
        CASUAL,
    ),
    Player(
        "expert",
        Text(
            "Always notices three alike, reads half-covered tiles, and uses every prop.",
            "总能发现三张相同的牌，会看半遮住的牌，三种道具都用。",
        ),
        EXPERT,
    ),
    Player(
        "reference",
        Text(
            "Completes a triple, else matches the tray, with no props. It measures the bands, "
            "in {count} games of each deal.",
            "能消就消，否则照着槽位拿，不用道具。目标区间以它为准，每副牌玩 {count} 局。",
        ).format(count=_REFERENCE_PLAYOUTS),
        None,
    ),
]


def _trials(content: Content, request: ContentRequest, seed: int) -> list[Trial]:
    trials = []
    for city in read_world(request.folder, request.extend)[0].cities:
        elements = [element.id for element in city.elements]
        for level, codes in zip(city.levels, content.packages[city.id].data["levels"]):
            deals, wanted = [decode(code, elements) for code in codes], band(level)
            is_challenge = level.number > STORY_LEVELS
            trial = Trial(
                f"{city.id}-{level.number}",
                deals,
                # A challenge is meant to be a leap, so it is not compared with the sixth level.
                series=_CHALLENGES.format(city=city.name) if is_challenge else city.name,
                band=Band("reference", wanted.low, wanted.high),
                measured={"reference": _reference(deals, seed)},
            )
            trials.append(trial)
    return trials


def _reference(deals: Sequence[Json], seed: int) -> Tally:
    """The kernel that certifies deals, on fresh playouts."""
    from .deals.playouts import Playouts  # loads Numba

    total = Tally()
    for deal in deals:
        table, luck = CatsRules().start(deal), stable_hash("playtest", seed, deal["seed"])
        played = Playouts(table.pile.beneath).play(table.kinds, luck, _REFERENCE_PLAYOUTS)
        total.add(Tally(played.playouts, played.wins, played.picks))
    return total


def _ending(run: Run[Table]) -> Ending:
    tiles = len(run.state.kinds)
    stage = min(3, 4 * (tiles - run.state.pile.size) // tiles)
    return Ending(_STAGES[stage], stars=run.state.stars())


def _findings(results: Results) -> list[Finding]:
    rows: list[list[Words]] = [[_LEVEL, _CASUAL_IN_ALL, _CASUAL_UNAIDED, _EXPERT_UNAIDED]]
    data = []
    by_number = defaultdict(list)
    for level in results.levels:
        by_number[int(level.trial.id.rpartition("-")[2])].append(level)
    for number, levels in sorted(by_number.items()):
        casual, expert = Tally(), Tally()
        for level in levels:
            casual.add(level.tallies["casual"])
            expert.add(level.tallies["expert"])
        rates = [casual.rate, *(one.win_stars[3] / one.runs for one in (casual, expert))]
        rows.append([str(number), *(f"{rate:.0%}" for rate in rates)])
        names = ("casual", "casualWithoutProps", "expertWithoutProps")
        data.append({name: round(rate, 4) for name, rate in zip(names, rates)})
    return [Finding("props", _PROPS_HELP, _BY_LEVEL, data, rows)]


PLAYTEST = Plan(_PLAYERS, _trials, _ending, _findings, runs=320)
