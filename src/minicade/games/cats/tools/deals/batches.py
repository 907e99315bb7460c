"""A batch is 16 deals that are baked and stored together: a level's, or part of a daily pool."""

import hashlib
import json
from dataclasses import dataclass
from math import ceil

from minicade.core.rng import stable_hash
from minicade.core.text import Text

from ...rules.deal import ATTEMPTS, deal_seed
from ..model import City, Level
from .requirements import DAILY, band, daily_level, layer_counts

DAILY_DEALS = 366


@dataclass(frozen=True)
class BatchSpec:
    """All that a batch depends on. Names, texts and art are no part of it."""

    city_id: str
    element_ids: tuple[str, ...]
    level: Level
    part: int = 0  # of the daily pool

    @property
    def seeds(self) -> list[int]:
        if self.level.number == DAILY:
            first = self.part * ATTEMPTS
            return [stable_hash(self.city_id, "daily", first + n) for n in range(ATTEMPTS)]
        return [deal_seed(self.city_id, self.level.number, n + 1) for n in range(ATTEMPTS)]

    @property
    def key(self) -> str:
        """A name that changes when the batch must be baked again. Props change no deal."""
        level, target = self.level, band(self.level)
        facts = [self.city_id, len(self.element_ids), level.pieces, layer_counts(level)]
        facts += [level.density, target.low, target.high, level.target is None]
        if level.side_stacks:
            facts.append(level.side_stacks)
        if pile := level.pile:
            facts += [pile.places, sorted(pile.face_down), pile.size, pile.kinds, pile.elements]
        name = f"daily{self.part + 1}" if level.number == DAILY else f"level{level.number}"
        return f"{name}-{hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]}"


@dataclass(frozen=True)
class BakedDeal:
    code: str
    pass_rate: float
    attentive_rate: float


@dataclass(frozen=True)
class Batch:
    deals: tuple[BakedDeal, ...]  # none, if the level cannot be made
    complaint: Text | None = None


def level_spec(city: City, level: Level, part: int = 0) -> BatchSpec:
    return BatchSpec(city.id, tuple(element.id for element in city.elements), level, part)


def daily_specs(city: City, cities: int) -> list[BatchSpec]:
    """The city's share of a year of daily deals."""
    parts = ceil(DAILY_DEALS / cities / ATTEMPTS)
    return [level_spec(city, daily_level(len(city.elements)), part) for part in range(parts)]
