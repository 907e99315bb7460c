"""The last few sheets as they were cut, so that an edit need not wait for that again."""

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from minicade.art.images import png_bytes
from minicade.art.sheets.slicing import SlicedSheet, slice_sheet
from minicade.core.text import Text
from minicade.support.digests import file_digest
from minicade.support.problems import refuse
from minicade.support.progress import Progress

from ..art.magnet import magnet
from .cuttings import Cutting

_BLANK = Text(
    "icon {number} is blank; move its box, or undo what was cleared",
    "第 {number} 个图标是空的；请移动它的框，或撤销清除",
)


@dataclass
class CutSheet:
    sliced: SlicedSheet
    _magnets: dict[int, bytes | None] = field(default_factory=dict)  # None for a blank icon

    def clean(self, progress: Progress) -> None:
        for place in range(len(self.sliced.sprites)):
            progress(place, len(self.sliced.sprites))
            self._magnet_of(place)

    def magnet(self, place: int) -> bytes:
        if (data := self._magnet_of(place)) is None:
            raise refuse(_BLANK.format(number=place + 1))
        return data

    def _magnet_of(self, place: int) -> bytes | None:
        if place not in self._magnets:
            icon = self.sliced.picture(self.sliced.sprites[place])
            try:
                self._magnets[place] = png_bytes(magnet(icon))
            except ValueError:
                self._magnets[place] = None
        return self._magnets[place]


@dataclass(frozen=True)
class _Picture:
    """An upload and its copy in the project are the same picture."""

    digest: str
    file: Path = field(compare=False)


def cut_sheet(file: Path, cutting: Cutting) -> CutSheet:
    settings = cutting.model_copy(update={"file": "", "icons": {}}).model_dump_json()
    return _cut(_Picture(file_digest(file), file), settings)


@lru_cache(maxsize=2)
def _cut(picture: _Picture, settings: str) -> CutSheet:
    how = Cutting.model_validate_json(settings)
    return CutSheet(
        slice_sheet(
            picture.file, how.grid, boxes=how.boxes, clear_at=how.clear_at, keep_at=how.keep_at
        )
    )
