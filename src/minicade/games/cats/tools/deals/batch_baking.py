"""Bake one batch, and say what is wrong with a level that cannot be made as it asks."""

from minicade.core.text import Text

from ...rules.deal import encode
from .advice import advise
from .batches import BakedDeal, Batch, BatchSpec
from .casual import casual_rate
from .generate import Candidate, Verdict, generate
from .requirements import (
    ATTENTIVE_CEILING,
    LAYOUTS,
    band,
    free_range,
    layer_counts,
)

_LAYOUTS_ONCE_HOPELESS = 3

_NO_PILE = Text(
    "no pile with layers of {counts} tiles was found that has at least {free} free"
    " and {covered} covered at the start. {advice}",
    "摆不出各层为 {counts} 张、开局至少 {free} 张可点且 {covered} 张被压住的牌堆。{advice}",
)
_MISSED = Text(
    "it stays {fault} for a pass rate of {low:.1%} to {high:.1%}:"
    " the closest of {layouts} layouts measured {rate:.1%}"
    " (casual, with props: {casual:.0%}). {advice}",
    "对 {low:.1%} 至 {high:.1%} 的通关率来说{fault}：{layouts} 种牌堆中最接近的是 {rate:.1%}"
    "（普通玩家用道具：{casual:.0%}）。{advice}",
)
_EASY_IF_ATTENTIVE = Text(
    "the simulated attentive player wins {rate:.1%} on the best of {layouts} layouts,"
    " which is not safely under {ceiling:.0%}. {advice}",
    "在 {layouts} 种牌堆中最好的一种上，模拟的细心玩家仍能赢 {rate:.1%}，"
    "不能确保低于 {ceiling:.0%}。{advice}",
)
_OWN_KINDS_MISSED = Text(
    "its pile measures {rate:.1%} (casual, with props: {casual:.0%}), which is not safely within"
    " {low:.1%} to {high:.1%}. Set targetPassRate to {aim},"
    " or leave the kinds out to have them dealt.",
    "它的牌堆实测通关率 {rate:.1%}（普通玩家用道具：{casual:.0%}），不能确保在 {low:.1%} 至"
    " {high:.1%} 之内。请把 targetPassRate 设为 {aim}，或者不写元素，交给工具分配。",
)
_UNWINNABLE = Text(
    "no order of picks was found that clears its pile without props."
    " Change the kinds, or leave them out to have them dealt.",
    "找不到不用道具就能清空它的牌堆的顺序。请修改元素，或者不写元素，交给工具分配。",
)
_FAULTS: dict[Verdict, Text] = {
    "too_easy": Text("too easy", "仍然太容易"),
    "too_hard": Text("too hard", "仍然太难"),
}


def bake_batch(spec: BatchSpec) -> Batch:
    element_ids = list(spec.element_ids)
    deals, complaint = [], None
    for seed in spec.seeds:
        layouts = _LAYOUTS_ONCE_HOPELESS if complaint else LAYOUTS
        best = generate(spec.level, seed, element_ids, layouts)
        if complaint and not _can_ship(spec, best):
            best = generate(spec.level, seed, element_ids, LAYOUTS)
        if best is None or not _can_ship(spec, best):
            return Batch((), _complaint(spec, best))
        if best.verdict != "certified" and complaint is None:
            complaint = _complaint(spec, best)
        reference, attentive = best.measured.reference.rate, best.measured.attentive.rate
        code = encode(best.deal, element_ids)
        deals.append(BakedDeal(code, round(reference, 4), round(attentive, 4)))
    return Batch(tuple(deals), complaint)


def _can_ship(spec: BatchSpec, best: Candidate | None) -> bool:
    """A level may be easier than its default band, but not than a band that it set itself."""
    if best is None or best.verdict in ("too_hard", "unwinnable"):
        return False
    return best.verdict != "too_easy" or spec.level.target is None


def _complaint(spec: BatchSpec, best: Candidate | None) -> Text:
    level = spec.level
    if best and best.verdict == "unwinnable":
        return _UNWINNABLE
    own_kinds = level.pile and level.pile.kinds
    harder = best is None or best.verdict != "too_hard"
    advice = "" if own_kinds else advise(level, list(spec.element_ids), harder)
    if best is None:
        fewest, most = free_range(level)
        counts = "/".join(map(str, layer_counts(level)))
        covered = level.heaped_tiles - most
        return _NO_PILE.format(counts=counts, free=fewest, covered=covered, advice=advice)
    if best.verdict == "easy_if_attentive":
        return _EASY_IF_ATTENTIVE.format(
            rate=best.measured.attentive.rate,
            layouts=LAYOUTS,
            ceiling=ATTENTIVE_CEILING,
            advice=advice,
        )
    return (_OWN_KINDS_MISSED if own_kinds else _MISSED).format(
        casual=casual_rate([best.deal]),
        aim=max(0.01, round(best.measured.reference.rate, 2)),
        fault=_FAULTS[best.verdict],
        low=band(level).low,
        high=band(level).high,
        layouts=LAYOUTS,
        rate=best.measured.reference.rate,
        advice=advice,
    )
