"""What a player has won in each city.

The record `city.ID` has a level's `stars` and next `attempts` at the place of its id in `ids`.
A record with no `ids` is of the city's first six levels.
"""

from minicade.core.app import App
from minicade.core.rules import Json

from .rules.deal import STORY_LEVELS
from .world import City, World


class Progress:
    def __init__(self, app: App, world: World) -> None:
        self._app, self._world = app, world

    def stars(self, city: City) -> list[int]:
        """The best result on each level; 0 for one that is not won."""
        return self._column(city, "stars", 0)

    def attempt(self, city: City, number: int) -> int:
        return self._column(city, "attempts", 1)[number - 1]

    def wins(self, city: City) -> int:
        """How many of the levels that lead to the cat are won."""
        return len([stars for stars in self.stars(city)[:STORY_LEVELS] if stars])

    def has_cat(self, city: City) -> bool:
        return self.wins(city) == STORY_LEVELS

    def is_open(self, city: City) -> bool:
        before = self._world.neighbour(city, -1)
        return self._app.unlock_all or not before or any(self.stars(city)) or self.has_cat(before)

    def open_levels(self, city: City) -> list[bool]:
        """Levels open one after another."""
        stars, is_open = self.stars(city), self.is_open(city)
        return [
            self._app.unlock_all or stars[n] > 0 or (stars[n - 1] > 0 if n else is_open)
            for n in range(len(stars))
        ]

    def magnets(self, city: City) -> list[int]:
        won = [number for number, stars in enumerate(self.stars(city), 1) if stars]
        return [element for number in won for element in city.magnets(number)]

    def record(self, city: City, number: int, stars: int = 0, attempts: int = 0) -> None:
        """Keep the better stars, and move on by this many deals."""
        record, level_id = self._record(city), city.level_ids[number - 1]
        if level_id not in record["ids"]:
            for name, value in (("ids", level_id), ("stars", 0), ("attempts", 1)):
                record[name] = record[name] + [value]
        at = record["ids"].index(level_id)
        record["stars"][at] = max(record["stars"][at], stars)
        record["attempts"][at] += attempts
        self._app.saves.put("city." + city.id, record)

    def _column(self, city: City, name: str, default: int) -> list[int]:
        record = self._record(city)
        values = dict(zip(record["ids"], record[name]))
        return [values.get(level_id, default) for level_id in city.level_ids]

    def _record(self, city: City) -> Json:
        new = {"stars": [0] * STORY_LEVELS, "attempts": [1] * STORY_LEVELS}
        saved = self._app.saves.get("city." + city.id, new)
        return {"ids": city.level_ids[:STORY_LEVELS]} | saved
