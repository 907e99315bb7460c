"""An event's results: who ran, how they rank, and which files were left out."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from minicade.core.rules import Json
from minicade.core.text import Language, Words, say
from minicade.support.names import readable
from minicade.support.problems import Problem

from ..rules.results import Result, ranked, whole
from ..screens.results.result_table import list_title


@dataclass
class Entry(Result):
    """A result, with the file that it came from."""

    track: Path = Path()
    course: int = 0  # an index into the levels
    route: list[list[float]] = field(default_factory=list)  # clock, x and y, thinned
    problems: list[Problem] = field(default_factory=list)  # why the track could not be scored
    warnings: list[Problem] = field(default_factory=list)


@dataclass(frozen=True)
class Skipped:
    file: Path
    reason: Words
    is_error: bool = False
    line: int | None = None
    same_as: Path | None = None

    def problem(self) -> Problem:
        return Problem(self.file, self.line, self.reason, "error" if self.is_error else "warning")

    def to_json(self, language: Language) -> Json:
        same = None if self.same_as is None else readable(self.same_as)
        reason = say(self.reason, language)
        return {"file": readable(self.file), "line": self.line, "reason": reason, "sameAs": same}


@dataclass(frozen=True)
class Standings:
    """One ranked list."""

    level: Json
    title: Words
    outdoors: bool
    places: list[tuple[int | None, Entry]]

    @property
    def by_time(self) -> bool:
        return _is_by_time(self.level)


@dataclass(frozen=True)
class Results:
    levels: list[Json]
    results: list[Entry]  # in the order of the tracks
    skipped: list[Skipped] = field(default_factory=list)

    def ranked(self, course: int, outdoors: bool = True) -> list[tuple[int | None, Entry]]:
        """A course's results, best first, each with its place if it has one. Ties share it.

        Simulated and replayed runs are ranked apart, with `outdoors=False`.
        """
        own = [one for one in self.results if one.course == course]
        listed = [one for one in own if one.is_outdoors() == outdoors]
        return ranked(listed, _is_by_time(self.levels[course]))

    def standings(self) -> Iterator[Standings]:
        for outdoors in (True, False):
            for course, level in enumerate(self.levels):
                if places := self.ranked(course, outdoors):
                    yield Standings(level, list_title(level["name"], outdoors), outdoors, places)

    def problems(self) -> list[Problem]:
        warnings = [problem for entry in self.results for problem in entry.warnings]
        return warnings + [skipped.problem() for skipped in self.skipped]

    def to_json(self, language: Language = "en") -> Json:
        places = {entry.id: place for one in self.standings() for place, entry in one.places}
        return {
            "results": [self._json_of(entry, places[entry.id], language) for entry in self.results],
            "skipped": [skipped.to_json(language) for skipped in self.skipped],
        }

    def _json_of(self, entry: Entry, place: int | None, language: Language) -> Json:
        described = {
            "track": readable(entry.track),
            "name": entry.name,
            "source": entry.source,
            "course": self.levels[entry.course]["name"],
            "place": place,
            "status": entry.status,
            "timeS": entry.time,
            "score": entry.tally.score,
            "penalty": entry.tally.penalty,
            "reason": entry.reason,
            "punches": [
                {"code": punch.code, "timeS": whole(punch.clock), "counts": punch.counts}
                for punch in entry.tally.punches
            ],
            "missed": [
                {"code": miss.code, "closestM": miss.closest and round(miss.closest, 1)}
                for miss in entry.tally.missed
            ],
            "credited": [miss.code for miss in entry.credited],
            "warnings": [say(problem.message, language) for problem in entry.warnings],
        }
        if entry.problems:
            described["error"] = "; ".join(say(one.message, language) for one in entry.problems)
        return described


def _is_by_time(level: Json) -> bool:
    return bool(level["mode"] == "classic")
