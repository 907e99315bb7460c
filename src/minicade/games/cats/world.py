"""The continents and cities of the bundled content."""

from dataclasses import dataclass

from minicade.core.rules import InvalidLevel, Json
from minicade.core.text import Text, Words

from .rules import element_ids
from .rules.deal import STORY_LEVELS, decode


@dataclass
class Element:
    id: str
    name: Words
    file: str | None  # None while the art is not drawn
    number: int  # its place in the pack


class CityPack:
    """What a city's package adds, once it is loaded."""

    def __init__(self, data: Json) -> None:
        self.elements = [
            Element(element["id"], Text(*element["name"]), element["file"], number)
            for number, element in enumerate(data["elements"])
        ]
        self.element_ids = [element.id for element in self.elements]
        self.silhouettes: list[str] = data["silhouettes"]
        self.levels: list[list[str]] = data["levels"]  # deal codes, by level and attempt
        self.daily: list[str] = data["daily"]

    def elements_of(self, level: Json, code: str) -> list[Element]:
        """The element of each kind. A saved game may name one that is since renamed or gone."""
        names = element_ids(level)
        lost = [name for name in names if name not in self.element_ids]
        spare = [name for name in self.element_ids if name not in names]
        now = self._renamed(level, code) if lost else {}
        found = {element.id: element for element in self.elements}
        for name in lost:
            if spare:
                stand_in = now[name] if now.get(name) in spare else spare[-1]
                spare.remove(stand_in)
                found[name] = found[stand_in]
        return [found.get(name, Element(name, str(n + 1), None, n)) for n, name in enumerate(names)]

    def _renamed(self, level: Json, code: str) -> dict[str, str]:
        """A deal code holds places in the pack, and not ids, so it says what each has become."""
        try:
            pieces = decode(code, self.element_ids)["pieces"]
        except InvalidLevel:
            return {}
        return {old["elementId"]: new["elementId"] for old, new in zip(level["pieces"], pieces)}


class City:
    def __init__(self, data: Json) -> None:
        self.id: str = data["id"]
        self.name = Text(*data["name"])
        self.colour: str = data["colour"]
        self.tagline = Text(*data["tagline"])
        self.fun_fact = Text(*data["funFact"])
        self.cat_name = Text(*data["catName"])
        self.cat_file: str = data["catFile"]
        self.landmark: str | None = data["landmark"]
        self.silhouette: str | None = data["silhouette"]
        self.elements: int = data["elements"]
        self.level_ids: list[str] = data["levelIds"]
        self.daily_deals: int = data["dailyDeals"]

    def magnets(self, number: int) -> list[int]:
        """The elements whose fridge magnets a level earns."""
        ends = [min(n, STORY_LEVELS) * self.elements // STORY_LEVELS for n in (number - 1, number)]
        return list(range(ends[0], ends[1]))


class Continent:
    def __init__(self, data: Json) -> None:
        self.id: str = data["id"]
        self.name = Text(*data["name"])
        self.colour: str = data["colour"]
        self.cities = [City(city) for city in data["cities"]]  # in unlock order


class World:
    def __init__(self, data: Json) -> None:
        self.continents = [Continent(continent) for continent in data["continents"]]
        self.cities = [city for continent in self.continents for city in continent.cities]

    def city(self, city_id: object) -> City | None:
        return next((city for city in self.cities if city.id == city_id), None)

    def continent_of(self, city: City) -> Continent:
        return next(continent for continent in self.continents if city in continent.cities)

    def neighbour(self, city: City, step: int) -> City | None:
        """The city before (-1) or after (1) this one in its continent."""
        cities = self.continent_of(city).cities
        place = cities.index(city) + step
        return cities[place] if 0 <= place < len(cities) else None
