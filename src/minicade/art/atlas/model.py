"""The one set of numbers that every atlas format is written from."""

from dataclasses import dataclass

from minicade.art.geometry import Filter, Rect, Size


@dataclass(frozen=True)
class Frame:
    name: str
    rect: Rect  # on the page; the width and height are the sprite's own, before any rotation
    size: Size  # before trimming
    offset: tuple[int, int] = (0, 0)  # of the trimmed pixels, from the untrimmed top left
    anchor: tuple[float, float] = (0.5, 0.5)  # as shares of `size`, from the top left
    rotated: bool = False  # stored a quarter turn clockwise
    ratio: float | None = None  # width over height on screen, if the manifest gives one
    filter: Filter = "smooth"


@dataclass(frozen=True)
class Animation:
    name: str
    frames: tuple[str, ...]
    fps: float
    loop: bool


@dataclass(frozen=True)
class Page:
    file: str  # the picture's name
    data: bytes  # its content
    size: Size
    frames: tuple[Frame, ...]
    animations: tuple[Animation, ...] = ()  # those whose first frame is here

    @property
    def stem(self) -> str:
        return self.file.rpartition(".")[0]


def page_stem(atlas: str, index: int) -> str:
    """The first page has the atlas's own name, so a game loads it however many follow."""
    return f"{atlas}-{index + 1}" if index else atlas
