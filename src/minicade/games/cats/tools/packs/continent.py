"""Read a continent, and see that it and its cities agree."""

from dataclasses import dataclass
from pathlib import Path

from minicade.core.text import Text
from minicade.support.problems import Problem
from minicade.support.spelling import likely_word

from .city import CityPack
from .fields import Field
from .js.values import Place, Value, quote

_TWICE = Text("{field} lists {city} more than once", "{field} 重复列出了 {city}")
_NOT_IN_ORDER = Text("unlockOrder does not list {city}", "unlockOrder 里缺少 {city}")
_NOT_IN_CITIES = Text(
    "unlockOrder lists {city}, which is not in {field}", "unlockOrder 里的 {city} 不在 {field} 中"
)
_NO_PACK = Text("there is no pack for the city {city}", "找不到城市 {city} 的内容包")
_LIKELY_PACK = Text(
    "there is no pack for the city {city}; did you mean {likely}?",
    "找不到城市 {city} 的内容包，是不是 {likely}？",
)
_ELSEWHERE = Text(
    "{city} is listed here, but its pack names the continent {continent}",
    "这里列出了 {city}，但它的内容包写的大洲是 {continent}",
)
_NOT_LISTED = Text(
    "the continent {continent} does not list {city}; add it to cities and unlockOrder in {file}",
    "大洲 {continent} 没有列出 {city}；请把它加进 {file} 的 cities 和 unlockOrder",
)


@dataclass(frozen=True)
class ContinentPack:
    """A continent as far as it could be read."""

    id: str
    name: Text
    colour: str
    file: Path
    id_place: Place
    cities: dict[str, Place] | None  # None if the list could not be read
    unlock_order: list[str]
    sort_order: float


def read_continent(value: Value, file: Path, problems: list[Problem]) -> ContinentPack:
    pack = Field("", value, problems).record()
    display = pack.optional("display").record()
    names = display if display.has("name") else pack
    colours = display if display.has("bgColor") or display.has("themeColor") else pack
    id_field = pack.required("id")
    name = names.required("name").text() or ""
    dialect = pack.has("cityIds") or pack.has("themeColor")  # which has no English name
    english = (names.optional("nameEn") if dialect else names.required("nameEn")).text()
    cities_field, order_field = pack.required("cities", "cityIds"), pack.required("unlockOrder")
    cities, order = _read_ids(cities_field), _read_ids(order_field)
    if cities is not None and order is not None:
        for city in [city for city in cities if city not in order]:
            order_field.error(_NOT_IN_ORDER.format(city=city))
        for city in [city for city in order if city not in cities]:
            message = _NOT_IN_CITIES.format(city=city, field=cities_field.name)
            problems.append(order[city].problem(message))
    sort_order = pack.optional("sortOrder").value.data
    continent = ContinentPack(
        id=id_field.identifier() or file.stem.lower(),
        name=Text(english or name, name),
        colour=colours.required("bgColor", "themeColor").colour() or "",
        file=file,
        id_place=id_field.place,
        cities=cities,
        unlock_order=list(order or ()),
        sort_order=sort_order if isinstance(sort_order, float) else float("inf"),
    )
    pack.warn_of_misspellings()
    return continent


def _read_ids(field: Field) -> dict[str, Place] | None:
    items = field.items()
    places: dict[str, Place] = {}
    whole = items is not None and not field.value.damaged
    for item in items or ():
        city = item.identifier()
        if city is None:
            whole = False
        elif city in places:
            item.error(_TWICE.format(field=field.name, city=city))
        else:
            places[city] = item.place
    return places if whole else None


def check_listed_cities(
    continent: ContinentPack, cities: dict[str, CityPack], unreadable: set[str]
) -> list[Problem]:
    """Each listed city has a pack that names this continent. `unreadable` packs are excused."""
    problems = []
    for city, place in (continent.cities or {}).items():
        if city in cities and cities[city].city.continent not in ("", continent.id):
            other = cities[city].city.continent
            problems.append(place.problem(_ELSEWHERE.format(city=city, continent=other)))
        elif city not in cities and city not in unreadable:
            likely = likely_word(city, list(cities)[:100])
            message = _LIKELY_PACK if likely else _NO_PACK
            problems.append(place.problem(message.format(city=city, likely=quote(likely or ""))))
    return problems


def check_is_listed(pack: CityPack, continent: ContinentPack) -> list[Problem]:
    if continent.cities is None or not pack.has_sound_id or pack.city.id in continent.cities:
        return []
    message = _NOT_LISTED.format(
        continent=continent.id, city=quote(pack.city.id), file=continent.file.name
    )
    return [pack.continent_place.problem(message)]
