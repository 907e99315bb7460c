"""A folder's continents as data, kept in step with the cities that a table changes."""

import re
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

from minicade.core.rules import Json
from minicade.support.folders import child
from minicade.support.outputs import set_aside, write_atomically

from ..packs.discovery import find_sources, root_of
from ..packs.fields import ID_PATTERN
from ..packs.folder import Folder
from ..packs.plain_form import pack_text, plain_data
from ..packs.starter import continent_source, is_as_started
from ..packs.survey import Survey
from ..packs.world import usual_continent
from .drafts import Draft

_OTHER_NAMES = {"cityIds": "cities", "themeColor": "bgColor"}


@dataclass(frozen=True)
class PlainContinent:
    file: Path
    data: Json  # in the usual form, and without `cities` where that only repeats `unlockOrder`


def read_continents(found: Survey) -> list[PlainContinent]:
    sources = find_sources(Folder(root_of(found.folder), found.folder), None)
    return [
        PlainContinent(source.file, _usual_form(plain_data(pack)))
        for source in sources
        if source.kind == "continents"
        for pack in source.packs
    ]


def _usual_form(pack: Json) -> Json:
    if isinstance(display := pack.get("display"), dict):
        for key in ("name", "nameEn", "bgColor", "themeColor"):
            if key in display:
                pack[key] = display.pop(key)
        pack = {key: value for key, value in pack.items() if key != "display" or value}
    usual = {
        key if _OTHER_NAMES.get(key) in pack else _OTHER_NAMES.get(key, key): value
        for key, value in pack.items()
    }
    if usual.get("cities") == usual.get("unlockOrder"):
        usual.pop("cities", None)
    if usual.keys() - pack.keys() and "nameEn" not in usual:  # the dialect needs none
        usual["nameEn"] = usual.get("name")
    return usual


def new_continents(names: Iterable[Json], known: dict[str, Json]) -> dict[str, Draft]:
    """Those that only a city names."""
    ids = [name for name in names if isinstance(name, str) and re.fullmatch(ID_PATTERN, name)]
    return {name: Draft(_usual(name)) for name in ids if name not in known}


def _usual(continent: str) -> Json:
    name, colour = usual_continent(continent)
    return {"id": continent, "name": name.zh, "nameEn": name.en, "bgColor": colour.upper()}


def list_cities(drafts: dict[str, Draft], old: dict[str, Json], homes: dict[str, Json]) -> None:
    """List each city in the continent that `homes` gives it, last if it is new there."""
    for name, data in old.items():
        drafts.setdefault(name, Draft(deepcopy(data)))
    for name, draft in drafts.items():
        listed = draft.data.get("unlockOrder", [])
        if isinstance(listed, list):
            order = [city for city in listed if homes.get(str(city), name) == name]
            order += [city for city, home in homes.items() if home == name and city not in order]
            draft.data["unlockOrder"] = order
            cities = draft.data.get("cities")
            if isinstance(cities, list) and set(map(str, cities)) != set(map(str, order)):
                del draft.data["cities"]


def whole_continent(data: Json) -> Json:
    return data | {"cities": data.get("cities", data.get("unlockOrder"))}


def write_continent(found: Survey, data: Json) -> Path:
    """With the usual names and colour it is written as `cats new` does, which can add to it."""
    is_usual = data == _usual(data["id"]) | {"unlockOrder": data["unlockOrder"]}
    old = found.continents.get(data["id"])
    file = old.file if old else child(found.folder, "continents") / data["id"]
    file = file.with_suffix(".js" if is_usual else ".json")
    for earlier in dict.fromkeys([old.file if old else file, file]):
        if earlier.exists() and not (old and old.file == file and is_as_started(old)):
            set_aside(earlier)
    write_atomically(
        file,
        continent_source(data["id"], data["unlockOrder"])
        if is_usual
        else pack_text(whole_continent(data)),
    )
    return file
