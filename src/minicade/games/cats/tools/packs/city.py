"""Read a city pack, in the usual form or in the `display` dialect."""

import unicodedata
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from minicade.core.text import Text
from minicade.support.problems import Problem
from minicade.support.spelling import likely_word

from ..model import City, Element
from .cat import read_cat
from .fields import Field, Record, clean
from .folder import Folder
from .js.values import Place, Value, quote
from .levels import read_levels
from .pictures import Picture, Pictures

MAX_TAGLINE = 10
MAX_FUN_FACT = 25
ELEMENT_COUNTS = range(12, 16)
CATEGORY_MINIMUMS = {"landmark": 2, "food": 3, "culture": 2, "item": 2, "nature": 2}

_COUNT = Text(
    "there must be 12 to 15 elements, not {count}", "应有 12 到 15 个元素，现在是 {count} 个"
)
_TOO_FEW = Text(
    "at least {minimum} elements must have the category {category}, not {count}",
    "{category} 类的元素至少要有 {minimum} 个，现在是 {count} 个",
)
_CATEGORY = Text(
    "unknown category {category}; the known ones are {known}",
    "不认识类别 {category}，已知的有 {known}",
)
_LIKELY_CATEGORY = Text(
    "unknown category {category}; did you mean {likely}?",
    "不认识类别 {category}，是不是 {likely}？",
)
_ELEMENT_ID = Text(
    "the city's id, _ and two digits, such as {city}_01",
    "城市 id 加 _ 和两位数字（例如 {city}_01）",
)
_SAME_ID = Text(
    "duplicate element id {id}: it is already used on line {line}",
    "元素 id {id} 重复：第 {line} 行已经用过",
)
_SILHOUETTES = Text(
    "silhouettes must list 2 or 3 images, not {count}",
    "silhouettes 应有 2 到 3 张图，现在是 {count} 张",
)


@dataclass(frozen=True)
class CityPack:
    """A pack as far as it could be read. Where it has errors, `city` has blanks."""

    city: City
    has_sound_id: bool
    id_place: Place
    continent_place: Place
    element_count: int
    level_count: int
    pictures: list[Picture]


def read_city(value: Value, file: Path, folder: Folder, problems: list[Problem]) -> CityPack:
    pack = Field("", value, problems).record()
    pictures = Pictures(folder)
    id_field, continent = pack.required("id"), pack.required("continent", "continentId")
    city_id = id_field.identifier()

    display = pack.optional("display").record()
    dialect = pack.has("display")
    cover = pack.required("cover").record()
    culture = (pack.optional("culture") if dialect else pack.required("culture")).record()

    def home(usual: Record, key: str) -> Record:
        return display if dialect and (display.has(key) or not usual.has(key)) else usual

    def both_languages(key: str, limit: int) -> Text:
        chinese = home(culture, key).required(key).text(limit) or ""
        return Text(
            home(culture, f"{key}En").optional(f"{key}En").optional_text() or chinese, chinese
        )

    chinese_name = home(pack, "name").required("name").text() or ""
    name = Text(home(pack, "nameEn").required("nameEn").text() or chinese_name, chinese_name)
    elements = pack.required("elements")
    levels = pack.required("levels", "levelPresets")
    levels_place = value.key_places.get(levels.name, value.place)
    countable = isinstance(elements.value.data, list) and not elements.value.damaged
    cat = read_cat(pack.optional("cat"), cover, city_id, pictures)
    city_elements = _read_elements(elements, city_id, pictures)
    city = City(
        id=clean(id_field.value.data[:100]) if isinstance(id_field.value.data, str) else file.stem,
        name=name,
        continent=continent.identifier() or "",
        colour=home(cover, "bgColor").required("bgColor").colour() or "",
        tagline=both_languages("tagline", MAX_TAGLINE),
        fun_fact=both_languages("funFact", MAX_FUN_FACT),
        elements=city_elements,
        levels=read_levels(
            levels,
            [element.id for element in city_elements] if countable else None,
            levels_place if levels_place.file == file else Place(file, 1),
        ),
        file=file,
        cat_name=cat.name,
        cat_image=cat.image,
        cat_look=cat.look,
        silhouettes=_read_silhouettes(pack.optional("silhouettes"), pictures),
    )
    for record in (pack, display, cover, culture):
        record.warn_of_misspellings()
    counts = len(elements.value.items), len(levels.value.items)
    return CityPack(city, bool(city_id), id_field.place, continent.place, *counts, pictures.named)


def _read_elements(field: Field, city: str | None, pictures: Pictures) -> tuple[Element, ...]:
    items = field.items(most=100)
    if items is None:
        return ()
    lines: dict[str, int] = {}
    elements = [_read_element(item, city, pictures, lines) for item in items if item.given]
    if field.value.damaged:
        return tuple(elements)
    if len(field.value.items) not in ELEMENT_COUNTS:
        field.error(_COUNT.format(count=len(field.value.items)))
    counts = Counter(element.category for element in elements)
    # An element whose category could not be read may be the one that is lacking.
    unread = counts[""] + len(items) - len(elements)
    for category, minimum in CATEGORY_MINIMUMS.items():
        if counts[category] + unread < minimum:
            field.error(_TOO_FEW.format(minimum=minimum, category=category, count=counts[category]))
    return tuple(elements)


def _read_element(
    field: Field, city: str | None, pictures: Pictures, lines: dict[str, int]
) -> Element:
    record = field.record()
    id_field = record.required("id")
    pattern = f"{city or '.{1,100}'}_[0-9]{{2}}"
    element_id = id_field.matching(pattern, _ELEMENT_ID.format(city=city or "lisbon"))
    if element_id in lines:
        id_field.error(_SAME_ID.format(id=element_id, line=lines[element_id]))
    elif element_id:
        lines[element_id] = id_field.place.line
    name = record.required("name").text() or ""
    element = Element(
        element_id or "",
        Text(record.optional("nameEn").optional_text() or name, name),
        _read_category(record.required("category")),
        pictures.find(record.required("image"), "element", element_id, element_id or field.name),
    )
    record.warn_of_misspellings()
    return element


def _read_category(field: Field) -> str:
    category = unicodedata.normalize("NFKC", field.text() or "").lower()
    if category and category not in CATEGORY_MINIMUMS:
        likely = likely_word(category, CATEGORY_MINIMUMS)
        message = _LIKELY_CATEGORY if likely else _CATEGORY
        known = ", ".join(CATEGORY_MINIMUMS)
        field.warn(message.format(category=quote(category), likely=likely, known=known))
    return category


def _read_silhouettes(field: Field, pictures: Pictures) -> tuple[Path, ...]:
    items = field.items(most=10) or []
    if items and len(items) not in (2, 3) and not field.value.damaged:
        field.error(_SILHOUETTES.format(count=len(field.value.items)))
    found = [pictures.find(item, "silhouette") for item in items]
    return tuple(path for path in found if path)
