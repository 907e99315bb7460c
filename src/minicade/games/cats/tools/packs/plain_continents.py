"""Keep the continents' lists in step with a city, in the files that no person has edited."""

from minicade.core.text import Text
from minicade.support.folders import child
from minicade.support.outputs import remove_file, write_atomically
from minicade.support.problems import Problem

from .starter import ADD_IT, continent_source, is_as_started
from .survey import Survey

_REMOVE_IT = Text(
    "this file was left as it is; take '{city}' out of its cities and unlockOrder",
    "没有改动这个文件；请把 '{city}' 从它的 cities 和 unlockOrder 里删去",
)


def list_in_continent(found: Survey, city: str, continent: str | None) -> list[Problem]:
    """List the city in that continent alone, or in none. Gives warnings."""
    warnings = []
    for pack in found.continents.values():
        belongs = pack.id == continent
        if belongs == (city in pack.unlock_order):
            continue
        cities = [each for each in pack.unlock_order if each != city] + [city] * belongs
        if not is_as_started(pack):
            message = (ADD_IT if belongs else _REMOVE_IT).format(city=city)
            warnings.append(pack.id_place.problem(message, "warning"))
        elif cities:
            write_atomically(pack.file, continent_source(pack.id, cities))
        else:
            remove_file(pack.file)
    # Among cities that have no continents, one continent would make errors of all the others.
    is_wanted = found.continents or len(found.cities) == 1
    if continent and continent not in found.continents and is_wanted:
        file = child(found.folder, "continents") / f"{continent}.js"
        if not file.exists():
            write_atomically(file, continent_source(continent, [city]))
    return warnings
