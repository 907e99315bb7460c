"""Check content, and report every problem in one run."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from minicade.core.rules import Json
from minicade.core.text import Language, Text, say
from minicade.support.problems import Problem, has_errors

from ..model import BUILT_IN_CONTENT
from .extending import survey_project
from .pictures import Picture
from .survey import in_order
from .world import NO_CONTINENT


@dataclass(frozen=True)
class CitySummary:
    id: str
    name: Text
    elements: int
    levels: int


@dataclass(frozen=True)
class CheckReport:
    cities: list[CitySummary]
    problems: list[Problem]

    @property
    def ok(self) -> bool:
        return not has_errors(self.problems)

    def to_json(self, language: Language = "en") -> Json:
        """A city's `name` is the pack's own in any language; only messages are translated."""
        cities = [
            {
                "id": city.id,
                "name": say(city.name, "zh"),
                "nameEn": say(city.name, "en"),
                "elements": city.elements,
                "levels": city.levels,
            }
            for city in self.cities
        ]
        problems = [problem.to_json(language) for problem in self.problems]
        return {"ok": self.ok, "cities": cities, "problems": problems}


def check(paths: Iterable[Path] = (), skip_images: bool = False) -> CheckReport:
    """Check content folders or single packs; with no path, the built-in content."""
    cities: dict[tuple[Path, str], CitySummary] = {}
    problems: list[Problem] = []
    for path in list(paths) or [BUILT_IN_CONTENT]:
        found = survey_project(path)
        problems += [*found.project.warnings, *found.problems]
        for pack in found.without_continent:
            # A draft may have no continents yet; among others, a missing one is a mistake.
            message = NO_CONTINENT.format(id=pack.city.continent)
            problems.append(
                pack.continent_place.problem(message, "error" if found.continents else "warning")
            )
        unlocked = [city for pack in found.continents.values() for city in pack.unlock_order]
        turn = {city: index for index, city in enumerate(unlocked)}
        for pack in sorted(found.cities, key=lambda pack: turn.get(pack.city.id, len(unlocked))):
            city = pack.city
            summary = CitySummary(city.id, city.name, pack.element_count, pack.level_count)
            cities[city.file, city.id] = summary
            problems += [] if skip_images else _check_images(pack.pictures)
    return CheckReport(list(cities.values()), in_order(problems))


def _check_images(pictures: list[Picture]) -> list[Problem]:
    # SciPy is slow to import, and nothing else in the package needs it.
    from .images import check_images

    return check_images(pictures)
