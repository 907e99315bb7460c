"""One folder of a campaign: the levels that it has, and those that it gains."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from statistics import fmean

from minicade.studio.generate.curve import DEFAULT_CURVE, Curve
from minicade.studio.generate.results import Place
from minicade.studio.levels.folder import LevelFolder, level_paths, read_level_folder
from minicade.studio.levels.order import write_order

_NAME_DIGITS = 3


class Series:
    def __init__(self, folder: Path, total: int, curve: Curve | None) -> None:
        self.folder = folder
        self.existing = read_level_folder(folder) if folder.exists() else LevelFolder()
        self.kept = [
            Place(number, file.fields.get("target"), file, kept=True)
            for number, file in enumerate(self.existing.levels, 1)
        ]
        self.targets = self._targets(total, curve)  # of the places that are to be filled

    def free_paths(self) -> Iterator[Path]:
        """Numbered after all the files that are there."""
        names = [path.stem for path in level_paths(self.folder)] if self.folder.exists() else []
        last = max([len(names), *(int(name) for name in names if name.isdecimal())])
        return (self.folder / f"{number:0{_NAME_DIGITS}}.json" for number in count(last + 1))

    def keep_order(self, ids: list[str]) -> None:
        """Write the order down if the files' names alone would put new levels before kept ones."""
        if ids and [file.id for file in read_level_folder(self.folder).levels] != ids:
            write_order(self.folder, ids, [file.id for file in self.existing.dropped])

    def _targets(self, total: int, curve: Curve | None) -> list[float]:
        """A given curve spans the whole count. The default goes on from where the kept end."""
        done = len(self.kept)
        last = [place.target for place in self.kept[-DEFAULT_CURVE.wave :] if place.target]
        if curve is None and last:
            start = fmean(last)
            onward = Curve((start, max(start, DEFAULT_CURVE.points[-1])), DEFAULT_CURVE.wave)
            return onward.targets(total - done, first=done)
        return (curve or DEFAULT_CURVE).targets(total)[done:]
