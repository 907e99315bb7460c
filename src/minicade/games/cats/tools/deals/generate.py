"""Make one certified deal: lay out a pile, steer it, measure it, and try again if need be."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from minicade.core.rng import Rng
from minicade.core.rules import Json

from ...pile import Place, tiles_beneath
from ..model import Level
from .certify import Measured, measure, winning_order
from .layout import TILE_SIZE, lay_out
from .playouts import Playouts
from .recipe import LAYOUTS, attentive_aim, attentive_ceiling, band
from .steering import steer

Verdict: TypeAlias = Literal["certified", "easy_if_attentive", "too_easy", "too_hard"]

_BEST_FIRST: tuple[Verdict, ...] = ("certified", "easy_if_attentive", "too_easy", "too_hard")
_ATTENTIVE_SLACK = 0.025
_TILES_FOR_POLISH = 400  # how many to lay out in all, for a deal that is more than certified


@dataclass(frozen=True)
class Candidate:
    deal: Json  # the rules' level
    measured: Measured
    verdict: Verdict
    blemish: float  # zero when both rates are near their aims


def generate(
    level: Level, seed: int, element_ids: list[str], layouts: int = LAYOUTS
) -> Candidate | None:
    """The best deal of up to `layouts` piles, or None if no pile could be laid out."""
    rng = Rng.seeded(seed, "deal")
    elements = list(element_ids)
    rng.shuffle(elements)
    best = None
    for tried in range(1, layouts + 1):
        places = lay_out(level, rng)
        if places is None:
            continue
        candidate = _candidate(level, places, seed, elements, rng)
        best = candidate if best is None else min(best, candidate, key=_rank)
        tired = tried * len(places) >= _TILES_FOR_POLISH
        if best.verdict == "certified" and (best.blemish == 0 or tired):
            break
    return best


def _candidate(
    level: Level, places: list[Place], seed: int, elements: list[str], rng: Rng
) -> Candidate:
    playouts = Playouts(tiles_beneath(places, TILE_SIZE, TILE_SIZE))
    kinds = steer(playouts, level, rng)
    pieces = [
        {"elementId": elements[kind], "x": x, "y": y, "layer": layer}
        for kind, (x, y, layer) in zip(kinds, places)
    ]
    deal = {"seed": seed, "tile": {"width": TILE_SIZE, "height": TILE_SIZE}, "pieces": pieces}
    measured = measure(playouts, kinds, level, rng)
    verdict = _verdict(level, measured)
    if verdict != "too_hard" and winning_order(playouts, kinds, deal) is None:
        verdict = "too_hard"
    return Candidate(deal, measured, verdict, _blemish(level, measured))


def _verdict(level: Level, measured: Measured) -> Verdict:
    target = band(level)
    if not target.holds(measured.reference.interval):
        return "too_easy" if measured.reference.rate > target.middle else "too_hard"
    if measured.attentive.interval[1] > attentive_ceiling(level):
        return "easy_if_attentive"
    return "certified"


def _blemish(level: Level, measured: Measured) -> float:
    target = band(level)
    off_centre = abs(measured.reference.rate - target.middle) - target.width / 4
    attentive_off = abs(measured.attentive.rate - attentive_aim(level)) - _ATTENTIVE_SLACK
    return 3 * max(0.0, off_centre) + max(0.0, attentive_off)


def _rank(candidate: Candidate) -> tuple[int, float]:
    return _BEST_FIRST.index(candidate.verdict), candidate.blemish
