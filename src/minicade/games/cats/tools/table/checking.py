"""Check what an import would write, with the packs' own rules."""

from pathlib import Path

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.support.folders import child
from minicade.support.problems import Problem

from ..model import BUILT_IN_CONTENT
from ..packs.city import read_city
from ..packs.continent import check_listed_cities, read_continent
from ..packs.discovery import root_of
from ..packs.folder import Folder, is_file
from ..packs.js.values import Place
from ..packs.plain import PlainCity
from ..packs.survey import Survey, survey
from .continents import whole_continent
from .drafts import Draft
from .places import as_value

_TAKEN = Text("this file is in the way of the pack {id}", "这个文件占用了内容包 {id} 的位置")
_UNREAD = Text(
    "part of this pack cannot be read, and would be lost; `minicade cats check` says why",
    "这个内容包有一部分读不出来，写入会丢掉它；`minicade cats check` 会说明原因",
)


def check_drafts(
    found: Survey, cities: dict[str, Draft], continents: dict[str, Draft], old: list[PlainCity]
) -> list[Problem]:
    """A problem is at its cell, or in the old pack if no cell has a part in it."""
    problems: list[Problem] = []
    folder = Folder(root_of(found.folder), found.folder)
    packs = {pack.city.id: pack for pack in found.cities}
    for name, draft in cities.items():
        before = next((city for city in old if city.data.get("id") == name), None)
        file = before.file if before else child(found.folder, "cities") / f"{name}.json"
        value = as_value(draft.data, Place(file, 1), draft.cells)
        packs[name] = read_city(value, file, folder, problems)
        if before and not before.is_whole:
            problems.append(Problem(file, None, _UNREAD))
        elif packs[name].has_sound_id:
            problems += _in_the_way(file, before, name)
    inherited = (
        {p.city.id for p in survey(BUILT_IN_CONTENT).cities} if found.project.extend else set()
    )
    for name, draft in continents.items():
        file = found.continents[name].file if name in found.continents else found.folder
        value = as_value(whole_continent(draft.data), Place(file, 1), _with_cities(draft))
        problems += check_listed_cities(read_continent(value, file, problems), packs, inherited)
    return problems


def _in_the_way(file: Path, before: PlainCity | None, name: str) -> list[Problem]:
    wanted = file.with_suffix(".json")
    # A new city must not take the name of a pack that could not be read.
    rivals = [wanted] if before else [wanted, file.with_suffix(".js")]
    taken = [path for path in rivals if is_file(path) and not (before and path == file)]
    return [Problem(path, None, _TAKEN.format(id=name)) for path in taken]


def _with_cities(draft: Draft) -> Json:
    order = draft.cells.get(("unlockOrder",))
    return draft.cells | ({("cities",): order} if order else {})
