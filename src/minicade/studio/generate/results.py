"""What `generate` made, and where it missed the curve."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from minicade.core.rules import Json
from minicade.core.text import Language, Text, Words, say
from minicade.studio.generate.curve import TOLERANCE
from minicade.studio.levels.file import LevelFile
from minicade.support.problems import Problem

_MISSED = Text(
    "{places}: the curve asks for {wanted}, but the measure is {found}. {advice}",
    "{places}：曲线要求难度 {wanted}，实测为 {found}。{advice}",
)
_EMPTY = Text(
    "{places}: no more different, winnable levels were found. Let the proposer vary more,"
    " or raise --budget.",
    "{places}：再也找不到不重复且有解的关卡。请让提议函数产生更多变化，或调大 --budget。",
)
_ADVICE = {
    "too easy": Text(
        "For harder levels, propose larger ones, or raise --budget.",
        "想要更难的关卡，请提议更大的关卡，或调大 --budget。",
    ),
    "remeasured": Text(
        "It measured within 10 points when it was picked.", "挑选时它的测量值与曲线相差不到 10 分。"
    ),
    "too hard": Text(
        "For easier levels, propose smaller ones, or give the rules a search_progress.",
        "想要更容易的关卡，请提议更小的关卡，或给规则加上 search_progress。",
    ),
}
_PLACES = {
    "levels": (Text("Level {span}", "第 {span} 关"), Text("Levels {span}", "第 {span} 关")),
    "daily": (Text("Daily {span}", "每日挑战 {span}"), Text("Dailies {span}", "每日挑战 {span}")),
}


@dataclass(frozen=True)
class Place:
    """One place in the playing order, with its level unless none was found."""

    number: int
    target: float | None  # None for a kept level that was not generated
    file: LevelFile | None
    kept: bool = False
    picked_at: float | None = None  # its difficulty by the runs that picked it

    @property
    def difficulty(self) -> float | None:
        return self.file.fields.get("difficulty") if self.file else None

    @property
    def miss(self) -> str | None:
        if self.file is None:
            return "empty"
        if self.target is None or self.difficulty is None:
            return None
        if abs(self.difficulty - self.target) <= TOLERANCE:
            return None
        if self.picked_at is not None and abs(self.picked_at - self.target) <= TOLERANCE:
            return "remeasured"
        return "too easy" if self.difficulty < self.target else "too hard"

    def to_json(self) -> Json:
        assert self.file is not None
        return {
            "number": self.number,
            "id": self.file.id,
            "file": str(self.file.path),
            "par": self.file.par,
            "shortest": self.file.fields.get("shortest", False),
            "target": self.target,
            "difficulty": self.difficulty,
            "onCurve": self.miss is None,
            "kept": self.kept,
        }


@dataclass(frozen=True)
class Gap:
    """Neighbouring places that miss the curve in the same way."""

    series: str
    reason: str
    places: list[Place]

    def describe(self) -> Text:
        span = _span([place.number for place in self.places])
        places = _PLACES[self.series][len(self.places) > 1].format(span=span)
        if self.reason == "empty":
            return _EMPTY.format(places=places)
        return _MISSED.format(
            places=places,
            wanted=_span([place.target or 0 for place in self.places]),
            found=_span([place.difficulty or 0 for place in self.places]),
            advice=_ADVICE[self.reason],
        )

    def to_json(self, language: Language) -> Json:
        ends = {"from": self.places[0].number, "to": self.places[-1].number}
        message = say(self.describe(), language)
        return {"series": self.series, **ends, "reason": self.reason, "message": message}


@dataclass
class Campaign:
    """The places of the `levels` and the `daily` pool, and the `gaps()` in their curves."""

    folder: Path
    levels: list[Place] = field(default_factory=list)
    daily: list[Place] = field(default_factory=list)
    candidates: int = 0  # that were solved and measured
    dropped: Counter[str] = field(default_factory=Counter)
    warnings: list[Problem] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        """Whether every place has a level, on the curve or not."""
        return all(place.file for place in self.levels + self.daily)

    def gaps(self) -> list[Gap]:
        return [
            Gap(series, reason, list(places))
            for series, all_places in (("levels", self.levels), ("daily", self.daily))
            for reason, places in groupby(all_places, key=_new_miss)
            if reason
        ]

    def to_json(self, language: Language = "en") -> Json:
        return {
            "ok": self.ok,
            "simulated": True,
            "levels": [place.to_json() for place in self.levels if place.file],
            "daily": [place.to_json() for place in self.daily if place.file],
            "unreached": [gap.to_json(language) for gap in self.gaps()],
            "candidates": self.candidates,
            "dropped": dict(sorted(self.dropped.items())),
        }


def _new_miss(place: Place) -> str | None:
    return None if place.kept else place.miss


def _span(values: list[float]) -> Words:
    low, high = round(min(values)), round(max(values))
    return str(low) if low == high else f"{low}–{high}"
