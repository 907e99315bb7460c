"""What a player has won. Each city has its own record, and so do the daily challenges."""

from minicade.core.dates import day_number
from minicade.core.rules import Json
from minicade.core.saves import Saves

from .atlas import LEVELS, City


class Progress:
    def __init__(self, saves: Saves, unlock_all: bool = False) -> None:
        self._saves = saves
        self._unlock_all = unlock_all

    def stars(self, city: City) -> list[int]:
        """The best result on each level; 0 for one that is not won."""
        return list(self._record(city)["stars"])

    def attempt(self, city: City, level: int) -> int:
        return int(self._record(city)["attempts"][level - 1]) if level <= LEVELS else 1

    def has_cat(self, city: City) -> bool:
        return all(self.stars(city))

    def has_won_a_level(self, cities: list[City]) -> bool:
        return any(any(self.stars(city)) for city in cities)

    def is_open(self, city: City) -> bool:
        before = city.neighbour(-1)
        begun = any(self.stars(city))
        return self._unlock_all or before is None or begun or self.has_cat(before)

    def open_levels(self, city: City) -> int:
        """Levels open one after another."""
        stars = self.stars(city)
        return LEVELS if self._unlock_all or all(stars) else stars.index(0) + 1

    def finish_attempt(self, city: City, level: int, stars: int) -> None:
        """A win, or with no stars a loss or a restart. Each moves on to the next deal."""
        if level > LEVELS:
            return
        record = self._record(city)
        record["attempts"][level - 1] += 1
        record["stars"][level - 1] = max(record["stars"][level - 1], stars)
        self._saves.put("city." + city.id, record)

    def daily_stars(self, date: str) -> int:
        return int(self._saves.get("daily", {}).get(str(day_number(date)), 0))

    def win_daily(self, date: str, stars: int) -> None:
        best = {str(day_number(date)): max(stars, self.daily_stars(date))}
        self._saves.put("daily", self._saves.get("daily", {}) | best)

    def streak(self, today: str) -> int:
        """Daily challenges won in a row. One that is still open today does not break it."""
        won, day = self._saves.get("daily", {}), day_number(today)
        last = day if str(day) in won else day - 1
        length = 0
        while str(last - length) in won:
            length += 1
        return length

    def _record(self, city: City) -> Json:
        new = {"stars": [0] * LEVELS, "attempts": [1] * LEVELS}
        return self._saves.get("city." + city.id, new)
