"""`sheets/CITY.json`: how a city's sheet is cut, and which icon goes to which element."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, NonNegativeInt, ValidationError

from minicade.art.geometry import Point
from minicade.core.text import Text
from minicade.studio.panels import Call
from minicade.support.files import read_json
from minicade.support.outputs import write_atomically
from minicade.support.problems import refuse

from ..packs.plain_form import pack_text

_DAMAGED = Text(
    "{name} is wrong here, or is from a newer Minicade; drop in the sheet again",
    "这里的 {name} 不正确，或来自更新版本的 Minicade；请重新拖入图片",
)
_Lines = Annotated[int, Field(ge=1, le=20)]


class Cutting(BaseModel):
    version: Literal[1] = 1
    file: str  # the sheet, beside this record
    grid: tuple[_Lines, _Lines] | None = None
    boxes: Annotated[list[tuple[int, int, int, int]], Field(max_length=400)] | None = None
    clear_at: list[Point] = []
    keep_at: list[Point] = []
    icons: dict[str, NonNegativeInt] = {}  # each element's, by its place among the boxes


def cutting_file(call: Call, city: str) -> Path:
    return call.inside(f"sheets/{city}.json")


def read_cutting(file: Path) -> Cutting | None:
    try:
        return Cutting.model_validate(read_json(file)) if file.exists() else None
    except ValidationError as error:
        name = next(iter(error.errors()[0]["loc"]), "JSON")
        raise refuse(_DAMAGED.format(name=name), file) from None


def write_cutting(file: Path, cutting: Cutting) -> None:
    write_atomically(file, pack_text(cutting.model_dump(mode="json")))
