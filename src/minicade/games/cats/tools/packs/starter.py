"""Start a city pack that already passes its checks and plays."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from string import Template

from minicade.core.text import Text
from minicade.studio.project import FILE_NAME
from minicade.studio.project.starter import start_project
from minicade.support.files import read_text
from minicade.support.folders import child
from minicade.support.outputs import write_atomically
from minicade.support.problems import InputError, Problem, refuse

from ..art.cat import ACCESSORIES, EXPRESSIONS, PATTERNS
from ..model import BUILT_IN_CONTENT
from .continent import ContinentPack
from .extending import survey_project
from .fields import ID_PATTERN, MAX_TEXT
from .folder import OUTSIDE, Folder, OutsideError, is_file
from .js.values import quote
from .survey import survey
from .world import usual_continent

_BAD_ID = Text(
    "{id} cannot be an id: use up to 40 letters a-z, digits and _, as in new_york",
    "{id} 不能用作 id：请用不超过 40 个英文字母、数字和 _，例如 new_york",
)
_BAD_NAME = Text(
    "a name has at most {limit} printable characters", "名称最多 {limit} 个可显示的字符"
)
_EXISTS = Text("this already exists, so nothing was written", "它已经存在，所以没有写入任何文件")
ADD_IT = Text(
    "this file was left as it is; add '{city}' to its cities and unlockOrder",
    "没有改动这个文件；请把 '{city}' 加进它的 cities 和 unlockOrder",
)
_TREE_MARKS = (FILE_NAME, "package.json", "project.config.json")
_ELEMENTS = {
    "landmark": (Text("Tower", "高塔"), Text("Bridge", "大桥")),
    "food": (
        Text("Noodles", "面条"),
        Text("Cake", "蛋糕"),
        Text("Tea", "茶"),
        Text("Fish", "鱼"),
    ),
    "culture": (Text("Mask", "面具"), Text("Drum", "鼓")),
    "item": (Text("Tram", "电车"), Text("Umbrella", "雨伞")),
    "nature": (Text("Flower", "花"), Text("Mountain", "山")),
}


@dataclass(frozen=True)
class NewCity:
    id: str
    files: list[Path]  # those written, the city's first
    warnings: list[Problem]


def new_city(city: str, folder: Path, continent: str = "world", name: str | None = None) -> NewCity:
    """Write a pack, list it in its continent and start a project. No person's file is changed.

    `city` is an id or an English name such as "New York"; `name` is the Chinese name.
    """
    city_id, continent_id = _as_id(city), _as_id(continent)
    english = city_id.replace("_", " ").title() if city.islower() else city.strip()
    name = (name or "").strip() or english
    if len(name) > MAX_TEXT or not name.isprintable():
        raise refuse(_BAD_NAME.format(limit=MAX_TEXT))
    # Content further down an ordinary folder may be another project's.
    is_tree = any(is_file(child(folder, name)) for name in _TREE_MARKS)
    found = survey_project(folder) if is_tree else survey(folder, search=False)
    if not found.is_found:
        raise InputError(found.problems)
    for pack in found.cities:
        if pack.city.id == city_id:
            raise refuse(_EXISTS, pack.city.file)
    city_file = _unused(found.folder, f"cities/{city_id}.js")
    files = {city_file: _city_source(city_id, Text(english, name), continent_id)}
    warnings = []
    existing = found.continents.get(continent_id)
    # Among cities that have no continents, one continent would make errors of all the others.
    if existing is None and (found.continents or not found.cities):
        file = _unused(found.folder, f"continents/{continent_id}.js")
        files[file] = continent_source(continent_id, [city_id])
    elif existing and city_id not in existing.unlock_order:
        if is_as_started(existing):
            cities = [*existing.unlock_order, city_id]
            files[existing.file] = continent_source(continent_id, cities)
        else:
            warnings.append(existing.id_place.problem(ADD_IT.format(city=city_id), "warning"))
    for file, source in files.items():
        write_atomically(file, source)
    root = min(folder, found.folder, key=lambda path: len(path.resolve().parts))
    project = [start_project(root, "cats")] if _needs_project(root) else []
    return NewCity(city_id, [*files, *project], warnings)


def _needs_project(root: Path) -> bool:
    root = root.resolve()
    in_project = any(is_file(child(folder, FILE_NAME)) for folder in [root, *root.parents])
    return not (in_project or is_file(root / "game.py") or root == BUILT_IN_CONTENT.resolve())


def _as_id(written: str) -> str:
    identifier = re.sub(r"[- ]+", "_", written.strip().lower())
    if not re.fullmatch(ID_PATTERN, identifier):
        raise refuse(_BAD_ID.format(id=quote(written)))
    return identifier


def _unused(root: Path, relative: str) -> Path:
    try:
        file = Folder(root).locate(relative, root)
    except OutsideError:
        raise refuse(OUTSIDE.format(path=quote(relative)), root) from None
    if is_file(file):
        raise refuse(_EXISTS, file)
    return file


def is_as_started(continent: ContinentPack) -> bool:
    return read_text(continent.file) == continent_source(continent.id, continent.unlock_order)


def _city_source(city: str, name: Text, continent: str) -> str:
    examples = [(category, text) for category, texts in _ELEMENTS.items() for text in texts]
    elements = [
        f"    {{ id: '{city}_{number:02}', name: '{text.zh}', nameEn: '{text.en}', "
        f"category: '{category}', image: 'images/elements/{city}/{city}_{number:02}.png' }},"
        for number, (category, text) in enumerate(examples, start=1)
    ]
    return _template("city").substitute(
        id=city,
        name=_literal(name.zh),
        name_en=_literal(name.en),
        continent=continent,
        elements="\n".join(elements),
        patterns=", ".join(PATTERNS),
        accessories=", ".join(ACCESSORIES),
        expressions=", ".join(EXPRESSIONS),
    )


def continent_source(continent: str, cities: list[str]) -> str:
    name, colour = usual_continent(continent)
    return _template("continent").substitute(
        id=continent,
        name=_literal(name.zh),
        name_en=_literal(name.en),
        colour=colour.upper(),
        cities=", ".join(map(_literal, cities)),
    )


def _literal(text: str) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    return quoted if "'" in text else f"'{quoted[1:-1]}'"


def _template(kind: str) -> Template:
    return Template(read_text(Path(__file__).parent / "templates" / f"{kind}.js.tmpl"))
