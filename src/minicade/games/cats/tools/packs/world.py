"""Read content in order to play, bake or export it."""

from pathlib import Path

from minicade.core.text import Text
from minicade.support.problems import InputError, Problem, has_errors, refuse

from ..model import BUILT_IN_CONTENT, City, Continent, World
from .city import CityPack
from .extending import joined_with_built_in, survey_project
from .js.values import quote
from .survey import Survey, in_order

NO_CONTINENT = Text(
    "the continent {id} has no file that defines it; write it in continents/{id}.js",
    "没有文件定义大洲 {id}；请把它写在 continents/{id}.js 里",
)
_NOT_DRAWN = Text(
    "pictures not drawn yet: {count}, such as {path}; placeholders stand in",
    "还有 {count} 张图没画好（例如 {path}），先用占位图代替",
)
_NOTHING_TO_PLAY = Text(
    "this is a continent; name its content folder or a city pack",
    "这是大洲文件；请指定它所在的内容文件夹或某个城市内容包",
)
CONTINENTS = {
    "world": (Text("The World", "世界"), "#6b9bff"),
    "asia": (Text("Asia", "亚洲"), "#ff6b6b"),
    "europe": (Text("Europe", "欧洲"), "#6b9bff"),
    "africa": (Text("Africa", "非洲"), "#f2a541"),
    "north_america": (Text("North America", "北美洲"), "#4fb286"),
    "south_america": (Text("South America", "南美洲"), "#c77dff"),
    "america": (Text("The Americas", "美洲"), "#4fb286"),
    "oceania": (Text("Oceania", "大洋洲"), "#2ec4d6"),
    "antarctica": (Text("Antarctica", "南极洲"), "#8fb8de"),
}


def read_world(folder: Path | None = None, extend: bool = False) -> tuple[World, list[Problem]]:
    """The content of a folder or of a single pack (by default the built-in), and its warnings.

    With `extend`, the built-in cities are there too. Raises InputError with every problem if any
    is an error. Art that is not drawn yet and a continent without a file are only warnings here.
    """
    found = survey_project(folder or BUILT_IN_CONTENT, extend)
    problems = found.problems + [
        pack.continent_place.problem(NO_CONTINENT.format(id=pack.city.continent), "warning")
        for pack in found.without_continent
    ]
    if has_errors(problems):
        raise InputError(in_order(problems))
    if not found.cities:
        raise refuse(_NOTHING_TO_PLAY, folder)
    for pack in found.cities:
        problems += not_drawn(pack)
    if extend and folder:
        found = joined_with_built_in(found)
    return World(found.folder, _continents(found)), in_order(problems)


def usual_continent(continent: str) -> tuple[Text, str]:
    """A name and a colour for a continent that has no file."""
    title = continent.replace("_", " ").title()
    return CONTINENTS.get(continent, (Text(title, title), "#6b9bff"))


def _continents(found: Survey) -> tuple[Continent, ...]:
    cities = {pack.city.id: pack.city for pack in found.cities}
    continents = []
    for pack in sorted(found.continents.values(), key=lambda pack: pack.sort_order):
        members = [cities[name] for name in pack.unlock_order if name in cities]
        if members := [city for city in members if city.continent == pack.id]:
            name = pack.name if pack.name.zh else usual_continent(pack.id)[0]
            colour = pack.colour or usual_continent(pack.id)[1]
            continents.append(Continent(pack.id, name, colour, tuple(members)))
    placed = {city.id for continent in continents for city in continent.cities}
    others: dict[str, list[City]] = {}
    for city in cities.values():
        if city.id not in placed:
            others.setdefault(city.continent, []).append(city)
    continents += [
        Continent(name, *usual_continent(name), tuple(members)) for name, members in others.items()
    ]
    return tuple(continents)


def not_drawn(pack: CityPack) -> list[Problem]:
    missing = [p for p in pack.pictures if p.path is None and p.role != "thumb"]
    if not missing:
        return []
    message = _NOT_DRAWN.format(count=len(missing), path=quote(missing[0].written))
    return [missing[0].place.problem(message, "warning")]
