"""The pictures that a pack names."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from minicade.support.folders import real_path

from .fields import Field
from .folder import OUTSIDE, Folder, OutsideError
from .js.values import Place, quote

Role: TypeAlias = Literal["element", "cat", "thumb", "silhouette", "accessory"]


@dataclass(frozen=True)
class Picture:
    role: Role
    written: str  # the path as the pack has it
    path: Path | None  # None if there is no such file
    place: Place
    stem: str | None = None  # what the file should be called
    label: str = ""


class Pictures:
    """Finds a city's pictures, and keeps a list of them for the image checks."""

    def __init__(self, folder: Folder) -> None:
        self.named: list[Picture] = []
        self._folder = folder

    def find(
        self, field: Field, role: Role, stem: str | None = None, label: str = ""
    ) -> Path | None:
        written = field.text()
        if written is None:
            return None
        try:
            found = self._folder.image(written)
        except OutsideError:
            field.error(OUTSIDE.format(path=quote(written)))
            return None
        path = found and real_path(found)
        self.named.append(Picture(role, written, path, field.place, stem, label))
        return path
