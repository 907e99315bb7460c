"""What the page shows of the project's cities."""

from minicade.core.rules import Json
from minicade.core.text import say
from minicade.studio.panels import Call
from minicade.support.problems import Problem, collecting

from ...rules.table import ALLOWANCE
from ..model import City
from ..packs import check
from ..packs.city import CATEGORY_MINIMUMS, ELEMENT_COUNTS, MAX_FUN_FACT, MAX_TAGLINE
from ..packs.extending import survey_project
from ..packs.images import check_images
from ..packs.levels import MAX_LEVELS
from ..packs.plain import PlainCity, read_cities
from ..packs.world import not_drawn, usual_continent
from .cuttings import cutting_file, read_cutting

CONTINENTS = ("asia", "europe", "africa", "north_america", "south_america", "oceania", "world")
_LIMITS = {
    "tagline": MAX_TAGLINE,
    "funFact": MAX_FUN_FACT,
    "elements": [ELEMENT_COUNTS[0], ELEMENT_COUNTS[-1]],
    "categories": CATEGORY_MINIMUMS,
    "levels": MAX_LEVELS,
    "props": ALLOWANCE,
}


def state(call: Call) -> Json:
    found, cities = survey_project(call.folder), []
    problems = check([call.folder], skip_images=True).problems
    with collecting([]):  # the check has reported the same
        cities = read_cities(call.folder)
    if not cities and found.is_found:  # the page itself asks for a first city
        problems = [problem for problem in problems if problem.line]
    for pack in found.cities:
        # Art that is still to come is one warning, as in an export, and not an error for each.
        drawn = [picture for picture in pack.pictures if picture.path or picture.role == "thumb"]
        problems += check_images(drawn) + not_drawn(pack)
    read = {pack.city.file: pack.city for pack in found.cities}
    shown = [_city(call, city, read.get(city.file), problems) for city in cities]
    names = {name: usual_continent(name)[0] for name in CONTINENTS}
    names |= {name: pack.name for name, pack in found.continents.items()}
    problems = [problem for problem in problems if problem not in found.project.warnings]
    return {
        "cities": shown,
        "continents": {name: say(words, call.language) for name, words in names.items()},
        "limits": _LIMITS,
        "problems": [call.problem(problem) for problem in problems],
        "fields": {call.name_of(city.file): _fields(city) for city in cities},
    }


def _city(call: Call, plain: PlainCity, city: City | None, problems: list[Problem]) -> Json:
    name = str(plain.data.get("id"))
    sheet = None
    with collecting(problems):
        record = cutting_file(call, name)
        if cutting := read_cutting(record):
            sheet = {
                "cutting": cutting.model_dump(),
                "picture": call.picture(call.inside(record.parent / cutting.file)),
                "seen": call.seen(record),
            }
    return {
        "id": name,
        "file": call.name_of(plain.file),
        "seen": call.seen(plain.file),
        "data": plain.data,
        "isPlain": plain.is_plain,
        "pictures": {one.id: call.picture(one.image) for one in (city.elements if city else ())},
        "catPicture": call.picture(city.cat_image if city else None),
        "sheet": sheet,
    }


def _fields(city: PlainCity) -> dict[int, str]:
    """The area and the input of each line on which a field starts."""
    name = city.data.get("id")
    lines = {0: f"city/{name}"}
    for key, value in city.value.entries.items():
        path = f"levels/{name}" if key == "levels" else f"city/{name}/{key}"
        places = {path: city.value.key_places[key]}
        places |= {f"{path}/{inner}": place for inner, place in value.key_places.items()}
        places |= {f"{path}/{index}": item.place for index, item in enumerate(value.items)}
        lines |= {place.line: field for field, place in places.items() if place.file == city.file}
    return lines
