"""`order.toml`: a folder's playing order, and the levels that do not ship."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from minicade.core.checks import is_whole
from minicade.core.text import Text
from minicade.studio.levels.editing import OwnLevels
from minicade.support.backups import back_up_unless_own
from minicade.support.files import parse_toml, read_text
from minicade.support.folders import child
from minicade.support.names import comparable, readable
from minicade.support.outputs import write_atomically
from minicade.support.problems import Problem, refuse

Item = TypeVar("Item")

_NAME = "order.toml"
_VERSION = 1
_LISTS = ("order", "dropped")

_BAD_VERSION = Text(
    "version must be 1; a higher one needs a newer Minicade",
    "version 必须是 1；更高的版本需要更新的 Minicade",
)
_UNKNOWN = Text(
    "unknown key {name}; the keys are version, order and dropped",
    "未知的键 {name}；可用的键是 version、order 和 dropped",
)
_NOT_IDS = Text("{name} must be a list of level ids", "{name} 必须是关卡 id 的列表")
_NO_SUCH = Text('no level has the id or file name "{id}"', '没有 id 或文件名为 "{id}" 的关卡')


@dataclass(frozen=True)
class Arranged(Generic[Item]):
    """A folder's levels by name, as its `order.toml` has them."""

    folder: Path
    kept: dict[str, Item]
    dropped: dict[str, Item]
    warnings: list[Problem]

    def own_levels(self, ids: Sequence[str]) -> OwnLevels:
        """`ids` ends with those that the kept levels ship under."""
        names = zip(ids[len(ids) - len(self.kept) :], self.kept, strict=True)
        return OwnLevels(self.folder, dict(names), list(self.dropped))


@dataclass(frozen=True)
class Order:
    """Ids or file names. Levels in neither list come after those in `order`."""

    path: Path
    order: Sequence[str] = ()
    dropped: Sequence[str] = ()

    def arrange(
        self, levels: Mapping[str, Item], aliases: Mapping[str, str] = {}
    ) -> Arranged[Item]:
        """A level goes by its name, by that and `.json`, or by an alias."""
        names = {f"{name}.json": name for name in levels} | dict(aliases)
        names |= {name: name for name in levels}
        first = [names[name] for name in self.order if name in names]
        dropped = {names[name]: levels[names[name]] for name in self.dropped if name in names}
        kept = {name: levels[name] for name in [*first, *levels] if name not in dropped}
        warnings = [
            Problem(self.path, None, _NO_SUCH.format(id=name), "warning")
            for name in [*self.order, *self.dropped]
            if name not in names
        ]
        return Arranged(self.path.parent, kept, dropped, warnings)


def files_by_name(files: Sequence[Path], folder: Path) -> dict[str, Path]:
    """As the folder's `order.toml` names them. A file may also lie in the folder above."""
    named: dict[str, Path] = {}
    for file in files:
        name = ("" if file.parent == folder else "../") + readable(comparable(file.stem))
        while name in named:  # as for `a.json` and `a.JSON`
            name += "+"
        named[name] = file
    return named


def read_order(folder: Path) -> Order:
    path = child(folder, _NAME)
    if not path.exists():
        return Order(path)
    data = parse_toml(read_text(path), path)
    if data.pop("version", _VERSION) != _VERSION:
        raise refuse(_BAD_VERSION, path)
    for name, ids in data.items():
        if name not in _LISTS:
            raise refuse(_UNKNOWN.format(name=name), path)
        if not (isinstance(ids, list) and all(isinstance(i, str) or is_whole(i) for i in ids)):
            raise refuse(_NOT_IDS.format(name=name), path)
    return Order(path, *([str(each) for each in data.get(name, [])] for name in _LISTS))


def write_order(folder: Path, order: Sequence[str], dropped: Sequence[str] = ()) -> Path:
    """Set a folder's playing order and its dropped levels, by id. No level file changes."""
    lines = [f"version = {_VERSION}"]
    for name, ids in zip(_LISTS, (order, dropped)):
        lines += [f"{name} = [", *(f"  {json.dumps(i, ensure_ascii=False)}," for i in ids), "]"]
    path = child(folder, _NAME)
    if path.exists() and "#" in read_text(path):  # comments are not kept
        back_up_unless_own(path, ())
    write_atomically(path, "\n".join(lines) + "\n")
    return path
