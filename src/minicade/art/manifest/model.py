"""What a manifest holds."""

import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from minicade.art.geometry import Filter
from minicade.art.masks import Shape
from minicade.art.names import is_safe_name
from minicade.art.sheets.options import ALL_STEPS, Cleaning, Holes, Step
from minicade.core.text import Text
from minicade.support.problems import Problem

FORMAT = 1
MAX_SIDE = 8000
DEFAULT_FPS = 12

_ROOT = re.compile(r"(?:sqrt|√)\s*\(?([\d.]+)\)?")


def _safe(name: str) -> str:
    if not is_safe_name(name):
        raise ValueError(name)
    return name


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _pair(value: object) -> object:
    """`"4x4"` as well as `[4, 4]`."""
    return re.split(r"\s*[x×*]\s*", value.strip().lower()) if isinstance(value, str) else value


def _share(value: object) -> object:
    return float(value[:-1]) / 100 if isinstance(value, str) and value.endswith("%") else value


def _ratio(value: object) -> object:
    """`"16:9"` and `"2:sqrt3"` as well as a number."""
    if not isinstance(value, str) or not re.search("[:：]", value):
        return value
    width, height = (
        math.sqrt(float(root[1])) if (root := _ROOT.fullmatch(side.strip())) else float(side)
        for side in re.split("[:：]", value.lower())
    )
    return width / height if height else 0


def _steps(value: object) -> object:
    if isinstance(value, bool):
        return ALL_STEPS if value else frozenset()
    return [_lower(step) for step in value] if isinstance(value, list) else [_lower(value)]


def _portable(file: str) -> str:
    if "\0" in file:
        raise ValueError(file)
    return file.replace("\\", "/")


Name = Annotated[str, AfterValidator(_safe)]
File = Annotated[str, Field(min_length=1), AfterValidator(_portable)]
Count = Annotated[int, Field(ge=1, le=64_000)]
Place = Annotated[int, Field(ge=-64_000, le=64_000)]
Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]
Pair = Annotated[tuple[Count, Count], BeforeValidator(_pair)]
Lower = BeforeValidator(_lower)


class Table(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True
    )


class Atlas(Table):
    name: Name = "sprites"
    kind: Annotated[Literal["packed", "original"], Lower] = "packed"
    max_size: Annotated[int, Field(ge=16, le=8192)] = 2048
    padding: Annotated[int, Field(ge=0, le=64)] = 2
    extrude: Annotated[int, Field(ge=0, le=16)] = 1
    trim: bool = True
    rotate: bool = False
    power_of_two: bool = False


class SpriteSettings(Table):
    """What a sprite may set for itself, or take from its source's `each`."""

    atlas: str | None = None
    anchor: tuple[float, float] = (0.5, 0.5)
    ratio: Annotated[float, Field(ge=0.01, le=100), BeforeValidator(_ratio)] | None = None
    width: Side | None = None
    game_width: Side | None = None
    filter: Annotated[Filter, Lower] = "smooth"
    square: bool = False
    sample: Annotated[float, Field(gt=0, le=1), BeforeValidator(_share)] | None = None
    mask: Annotated[Shape, Lower] | None = None
    corner: Annotated[float, Field(ge=0, le=0.5), BeforeValidator(_share)] = 0.1
    clean: Annotated[frozenset[Step], BeforeValidator(_steps)] = frozenset()
    holes: Annotated[Holes, Lower] = "auto"
    clear_at: tuple[tuple[Place, Place], ...] = ()
    keep_at: tuple[tuple[Place, Place], ...] = ()

    @property
    def cleaning(self) -> Cleaning:
        return Cleaning(
            self.clean, self.holes, self.clear_at, self.keep_at, hard=self.filter == "nearest"
        )


class Source(Table):
    id: str
    file: File
    sha256: Annotated[str, Field(pattern="^[0-9a-f]{64}$"), Lower] | None = None
    generator: str = ""
    prompt: str = ""
    requested_size: Pair | None = None
    size: Pair | None = None
    grid: Pair | None = None
    version: str = "1"
    status: Annotated[Literal["current", "retired", "rejected"], Lower] = "current"
    reason: str = ""
    each: SpriteSettings = SpriteSettings()

    @property
    def is_svg(self) -> bool:
        return self.file.lower().endswith(".svg")


class Sprite(SpriteSettings):
    name: Name
    source: str
    rect: tuple[Place, Place, Count, Count] | None = None
    cell: Pair | None = None  # row and column from 1, measured at each build
    frame: tuple[Place, Place, Side, Side] | None = None  # a clear rectangle round `rect`


class AnimationEntry(Table):
    name: Name
    frames: Annotated[tuple[str, ...], Field(min_length=1)]
    fps: Annotated[float, Field(ge=0.1, le=120)] = DEFAULT_FPS
    loop: bool = True


class Document(Table):
    format: Literal[1] = 1
    tokens: File | None = None
    atlas: list[Atlas] = [Atlas()]
    source: list[Source] = []
    sprite: list[Sprite] = []
    animation: list[AnimationEntry] = []


@dataclass(frozen=True)
class Manifest:
    path: Path
    atlases: dict[str, Atlas]
    sources: dict[str, Source]
    sprites: dict[str, Sprite]  # each with its atlas, and with its source's `each` filled in
    animations: dict[str, AnimationEntry]
    tokens: Path | None
    lines: dict[tuple[str, str], int | None]  # of each entry, by table and name

    def file_of(self, source: Source) -> Path:
        return self.path.parent / source.file

    def atlas_of(self, sprite: Sprite) -> Atlas:
        return self.atlases[sprite.atlas or ""]

    @property
    def inputs(self) -> list[Path]:
        """Every file that a build must leave alone."""
        files = [self.path, *map(self.file_of, self.sources.values())]
        return files + [self.tokens] if self.tokens else files

    def problem(
        self,
        entry: Source | Sprite | AnimationEntry,
        message: Text,
        severity: Literal["error", "warning"] = "error",
    ) -> Problem:
        if isinstance(entry, Source):
            key = ("source", entry.id)
        else:
            key = ("sprite" if isinstance(entry, Sprite) else "animation", entry.name)
        named = Text("{name}: {message}", "{name}：{message}").format(name=key[1], message=message)
        return Problem(self.path, self.lines[key], named, severity)
