"""Share a game's packages out between WeChat's main package and its subpackages."""

import hashlib
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from minicade.core.text import Text
from minicade.export.wechat import scripts
from minicade.studio.content import Content, Package
from minicade.support.problems import refuse

MAIN = "main"

_SUFFIXES = {".png": ".png", ".jpg": ".jpg", ".jpeg": ".jpg", ".mp3": ".mp3", ".ttf": ".ttf"}
_UNUSABLE = Text(
    "WeChat can use only PNG, JPEG and MP3 files; the game's tools module must give one of "
    'those when `request.target` is "wechat"',
    '微信只能使用 PNG、JPEG 和 MP3 文件；当 `request.target` 为 "wechat" 时，'
    "游戏的工具模块必须提供这些格式",
)


@dataclass
class WeChatPackage:
    """WeChat's main package, or one subpackage."""

    name: str
    files: dict[str, bytes] = field(default_factory=dict)  # by path in the project
    parts: dict[str, int] = field(default_factory=dict)  # what takes the room, in bytes
    packages: list[str] = field(default_factory=list)  # the names of the game's

    @property
    def size(self) -> int:
        return sum(self.parts.values())

    def add(self, part: str, path: str, data: bytes) -> None:
        """Append to a file, and charge the bytes to a part."""
        self.files[path] = self.files.get(path, b"") + data
        self.parts[part] = self.parts.get(part, 0) + len(data)

    def add_main_content(self, content: Content) -> None:
        paths = {
            name: self._add_file(_kind_of(name), name, data)
            for name, data in sorted(content.main.files.items())
        }
        script = scripts.assignment("main", scripts.listing(content.main.data, paths))
        script += scripts.assignment("main.assets", scripts.expression(content.assets))
        self.add("data", self._script, script.encode())

    def add_package(self, name: str, package: Package) -> None:
        part = f"package {name}"
        paths = {
            file: self._add_file(part, file, data) for file, data in sorted(package.files.items())
        }
        script = scripts.registration(name, scripts.listing(package.data, paths))
        self.add(part, self._script, script.encode())
        self.packages.append(name)

    def with_package(self, name: str, package: Package) -> "WeChatPackage":
        fuller = WeChatPackage(self.name, dict(self.files), dict(self.parts), list(self.packages))
        fuller.add_package(name, package)
        return fuller

    @property
    def _script(self) -> str:
        return "content.js" if self.name == MAIN else f"{self.name}/game.js"

    def _add_file(self, part: str, name: str, data: bytes) -> str:
        suffix = _SUFFIXES.get(PurePosixPath(name).suffix.lower())
        if suffix is None:
            raise refuse(_UNUSABLE, name)
        # A name that follows the content is safe on every phone, and stores equal files once.
        folder = "files" if self.name == MAIN else self.name
        path = f"{folder}/{hashlib.sha256(data).hexdigest()[:16]}{suffix}"
        if path not in self.files:
            self.add(part, path, data)
        return path


def pack_subpackages(content: Content, budget: int) -> list[WeChatPackage]:
    """A subpackage for each group, and a further one whenever the next package does not fit.

    Packages keep their order, so those that are played together arrive together.
    """
    groups: dict[str, dict[str, Package]] = {}
    for name, package in content.packages.items():
        if package.group:
            groups.setdefault(package.group, {})[name] = package
    subpackages: list[WeChatPackage] = []
    for group, packages in groups.items():
        names = _free_names(group, {subpackage.name for subpackage in subpackages})
        subpackages.append(WeChatPackage(next(names)))
        for name, package in packages.items():
            fuller = subpackages[-1].with_package(name, package)
            if fuller.size > budget and subpackages[-1].packages:
                subpackages.append(WeChatPackage(next(names)).with_package(name, package))
            else:
                subpackages[-1] = fuller
    return subpackages


def _free_names(group: str, taken: set[str]) -> Iterator[str]:
    first = "sub-" + (re.sub(r"[^a-z0-9_]+", "-", group.lower()).strip("-") or "group")
    names = itertools.chain([first], (f"{first}-{number}" for number in itertools.count(2)))
    return (name for name in names if name not in taken)


def _kind_of(name: str) -> str:
    """Files in a folder are counted together."""
    folder, slash, _ = name.partition("/")
    return folder + slash
