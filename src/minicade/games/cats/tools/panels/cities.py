"""Start, save and remove a city."""

from typing import Any

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.studio.panels import Call
from minicade.support.outputs import remove_file, set_aside, write_atomically
from minicade.support.problems import refuse

from ..packs import new_city
from ..packs.extending import survey_project
from ..packs.js.values import quote
from ..packs.plain import PlainCity, read_cities, write_city
from ..packs.plain_continents import list_in_continent
from ..packs.plain_form import pack_text

_NO_CITY = Text("the project has no city {city}", "项目里没有城市 {city}")
_BY_HAND = Text(
    "this pack was written by hand; turn it into a plain one first",
    "这个内容包是手写的；请先把它转为普通内容包",
)
_NOT_WHOLE = Text(
    "part of this pack cannot be read; mend that first, so that nothing is lost",
    "这个内容包有一部分无法读取；请先修好，以免丢失内容",
)


def city_of(call: Call, city: object) -> PlainCity:
    for found in read_cities(call.folder):
        if found.data.get("id") == city:
            return found
    raise refuse(_NO_CITY.format(city=quote(str(city))))


def editable(call: Call, city: object) -> PlainCity:
    found = city_of(call, city)
    if not found.is_plain:
        raise refuse(_BY_HAND, found.file)
    return found


def start(call: Call, english: str, name: str, continent: str) -> str:
    started = new_city(english, call.folder, continent, name)
    call.warnings += started.warnings
    # Nobody has written in the new script, so no copy of it is kept.
    script = city_of(call, started.id)
    write_atomically(script.file.with_suffix(".json"), pack_text(script.data))
    remove_file(script.file)
    return started.id


def save(call: Call, data: dict[str, Any]) -> Json:
    file = editable(call, data.get("id")).file
    call.warnings += write_city(call.folder, data)
    return call.seen(file)


def make_plain(call: Call, city: str) -> None:
    found = city_of(call, city)
    if not found.is_whole:
        raise refuse(_NOT_WHOLE, found.file)
    call.warnings += write_city(call.folder, found.data)


def remove(call: Call, city: str) -> None:
    """Its pictures stay, and its pack is kept as a backup."""
    set_aside(editable(call, city).file)
    call.warnings += list_in_continent(survey_project(call.folder), city, None)
