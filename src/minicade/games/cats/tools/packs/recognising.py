"""Tell which of a file's exports are packs."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypeAlias

from minicade.support.files import read_text
from minicade.support.problems import InputError

from .js.modules import Module
from .js.values import Value

Kind: TypeAlias = Literal["cities", "continents"]
KINDS: tuple[Kind, ...] = ("cities", "continents")

_FIELDS: dict[Kind, set[str]] = {
    "cities": {
        *("id", "name", "nameEn", "continent", "continentId", "display", "cover", "culture"),
        *("elements", "levels", "levelPresets"),
    },
    "continents": {"id", "name", "nameEn", "bgColor", "cities", "cityIds", "unlockOrder"},
}
_CONTENTS = {"elements", "cities", "cityIds", "unlockOrder"}
_TELLING: dict[Kind, tuple[str, ...]] = {
    "cities": ("elements", "levels|levelPresets"),
    "continents": ("unlockOrder",),
}


def exported_packs(module: Module, kind: Kind) -> list[Value]:
    """The export itself, or else packs among the named exports or in an exported list."""
    exports = module.exports
    if _is_pack(exports, kind):
        return [exports]
    found: dict[int, Value] = {}
    for outer in _members(exports):
        inner = [outer] if _is_pack(outer, kind) else filter(is_whole, _members(outer))
        found |= {id(value): value for value in inner if _is_pack(value, kind)}
    # Beside a whole pack, a part of one is the base that it was spread from.
    default = exports.entries.get("default")
    whole = [value for value in found.values() if is_whole(value) or value is default]
    return whole or [value for value in found.values() if _has_substance(value)]


def _members(value: Value) -> list[Value]:
    return (value.items or list(value.entries.values()))[:300]


def _is_pack(value: Value, kind: Kind) -> bool:
    fields = _FIELDS[kind] & value.entries.keys()
    return "id" in fields or len(fields) >= 4 or (len(fields) >= 2 and bool(fields & _CONTENTS))


def is_whole(value: Value) -> bool:
    return "id" in value.entries and bool(_CONTENTS & value.entries.keys())


def _has_substance(value: Value) -> bool:
    """Whether it is more than an element or a level, which have ids too."""
    return bool(value.entries.keys() & (_FIELDS["cities"] | _CONTENTS) - {"id", "name", "nameEn"})


def exports_nothing(module: Module) -> bool:
    return not _members(module.exports) and isinstance(module.exports.data, dict | None)


def guess_kind(module: Module) -> Kind:
    lists_cities = {"unlockOrder", "cities", "cityIds"}
    packs = exported_packs(module, "continents")
    return "continents" if any(lists_cities & pack.entries.keys() for pack in packs) else "cities"


def is_continent(pack: Value, file: Path) -> bool:
    """Menus and provinces have ids, names and even cities too."""
    is_begun = bool(pack.entries.keys() & {*_CONTENTS, "bgColor", "themeColor"})
    return "unlockOrder" in pack.entries or (pack.place.file == file and is_begun)


def lost_packs(module: Module) -> list[Value]:
    """What could not be read where a pack would be: the main export, or an item of it."""
    exports, names = module.exports, ("default", module.file.stem.lower())
    main = [exports, *(value for name, value in exports.entries.items() if name.lower() in names)]
    values = [value for each in main for value in [each, *each.items]]
    return [value.lost_at(value.place) for value in values if value.unknown or value.damaged]


def is_written_as(file: Path, kind: Kind) -> bool:
    """Whether its text has a pack's own fields. It may be too broken to be parsed."""
    with suppress(InputError):
        text = read_text(file)
        return all(re.search(rf"""\b({name})["']?\s*[:：,}}]""", text) for name in _TELLING[kind])
    return False
