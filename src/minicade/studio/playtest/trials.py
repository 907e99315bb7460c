"""The parts of a playtest: its players, its levels with their bands, and its findings."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from minicade.core.rng import Rng
from minicade.core.rules import Json, Move
from minicade.core.run import Run
from minicade.core.text import Text, Words
from minicade.studio.playtest.tally import Tally

Strategy: TypeAlias = Callable[[Run[Any], Rng], Iterator[Move]]

_TITLES = {
    "careless": Text("Careless", "随意型"),
    "casual": Text("Casual", "普通型"),
    "expert": Text("Expert", "高手型"),
    "reference": Text("Reference", "基准型"),
    "random": Text("Random", "随机型"),
    "search": Text("Search", "搜索型"),
}


@dataclass(frozen=True)
class Player:
    """`play` yields moves. Each is made before it resumes, and stopping early gives up."""

    name: str
    about: Words
    play: Strategy | None  # None for one whose figures come in `Trial.measured`
    minds_spikes: bool = True

    @property
    def title(self) -> Words:
        return _TITLES.get(self.name, self.name)


@dataclass(frozen=True)
class Band:
    """Where one player's pass rate should lie, as shares of 1."""

    player: str
    low: float
    high: float = 1.0


@dataclass(frozen=True)
class Trial:
    """One level under test."""

    id: str
    deals: Sequence[Json]  # levels as the rules take them, played in turn; usually one
    title: Words = ""
    series: Words = ""  # each series has its own curve, such as a city or a difficulty
    band: Band | None = None
    opens: str = ""  # the content's level id, if that is not `id`
    notes: Json = None  # for `Game.resume`, if `Game.open_level` starts no run
    measured: dict[str, Tally] = field(default_factory=dict)  # by a faster way than the rules
    most_moves: int | None = None  # if not the plan's


@dataclass(frozen=True)
class Finding:
    """A question that the report answers. `data` goes into the JSON under `key`."""

    key: str
    question: Words
    answer: Words
    data: Json = None
    table: Sequence[Sequence[Words]] = ()  # headings first
