"""Make one certified deal: lay out a pile, steer it, measure it, and try again if need be."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias, get_args

from minicade.core.rng import Rng
from minicade.core.rules import Json

from ...rules.pile import tiles_beneath
from ..model import Level, PlacedPile
from .certify import Measured, measure, winning_order, wins
from .layout import lay_out
from .playouts import Playouts
from .requirements import LAYOUTS, attentive_aim, attentive_ceiling, band
from .side_stacks import with_side_stacks
from .solver import solve
from .steering import steer

Verdict: TypeAlias = Literal["certified", "easy_if_attentive", "too_easy", "too_hard", "unwinnable"]

_BEST_FIRST = get_args(Verdict)
_ATTENTIVE_SLACK = 0.025
_TILES_TO_TRY = 400  # how many to lay out in all, for a deal that is more than certified


@dataclass(frozen=True)
class Candidate:
    deal: Json  # the rules' level
    measured: Measured
    verdict: Verdict
    off_aim: float  # zero when both rates are near their aims


def generate(
    level: Level, seed: int, element_ids: list[str], layouts: int = LAYOUTS
) -> Candidate | None:
    """The best deal of up to `layouts` piles, or None if no pile could be laid out."""
    rng = Rng.seeded(seed, "deal")
    elements = list(element_ids)
    rng.shuffle(elements)
    if level.pile and level.pile.elements:
        elements = [element_ids[index] for index in level.pile.elements]
    if level.pile and level.pile.kinds:
        return _candidate(level, level.pile, seed, elements, rng)
    best = None
    for tried in range(1, layouts + 1):
        pile = level.pile or _new_pile(level, rng)
        if pile is None:
            continue
        candidate = _candidate(level, pile, seed, elements, rng)
        best = candidate if best is None else min(best, candidate, key=_rank)
        tried_enough = tried * len(pile.places) >= _TILES_TO_TRY
        if best.verdict == "certified" and (best.off_aim == 0 or tried_enough):
            break
    return best


def _new_pile(level: Level, rng: Rng) -> PlacedPile | None:
    heap = lay_out(level, rng)
    return with_side_stacks(heap, level.side_stacks) if heap else None


def _candidate(
    level: Level, pile: PlacedPile, seed: int, elements: list[str], rng: Rng
) -> Candidate:
    playouts = Playouts(tiles_beneath(pile.places, *pile.size))
    kinds = list(pile.kinds) if pile.kinds else steer(playouts, level, rng)
    pieces = [
        {"elementId": elements[kind], "x": x, "y": y, "layer": layer}
        | ({"faceDown": True} if tile in pile.face_down else {})
        for tile, (kind, (x, y, layer)) in enumerate(zip(kinds, pile.places))
    ]
    deal = {"seed": seed, "tile": dict(zip(("width", "height"), pile.size)), "pieces": pieces}
    if level.props:
        deal["props"] = dict(level.props)
    measured = measure(playouts, kinds, level, rng)
    verdict = _verdict(level, measured)
    if pile.kinds and not _is_winnable(pile):
        verdict = "unwinnable"
    elif not pile.kinds and verdict != "too_hard" and not winning_order(playouts, kinds, deal):
        verdict = "too_hard"
    return Candidate(deal, measured, verdict, _off_aim(level, measured))


@lru_cache(maxsize=4)
def _is_winnable(pile: PlacedPile) -> bool:
    """A pile with its own kinds is the same in every attempt, and may need the solver."""
    pieces = [
        {"elementId": kind, "x": x, "y": y, "layer": layer}
        for kind, (x, y, layer) in zip(pile.kinds or (), pile.places)
    ]
    deal = {"tile": dict(zip(("width", "height"), pile.size)), "pieces": pieces}
    solution = solve(deal).solution
    return solution is not None and wins(deal, solution)


def _verdict(level: Level, measured: Measured) -> Verdict:
    target = band(level)
    if not target.holds(measured.reference.interval):
        return "too_easy" if measured.reference.rate > target.middle else "too_hard"
    if measured.attentive.interval[1] > attentive_ceiling(level):
        return "easy_if_attentive"
    return "certified"


def _off_aim(level: Level, measured: Measured) -> float:
    target = band(level)
    off_centre = abs(measured.reference.rate - target.middle) - target.width / 4
    attentive_off = abs(measured.attentive.rate - attentive_aim(level)) - _ATTENTIVE_SLACK
    return 3 * max(0.0, off_centre) + max(0.0, attentive_off)


def _rank(candidate: Candidate) -> tuple[int, float]:
    return _BEST_FIRST.index(candidate.verdict), candidate.off_aim
