"""From a generated sheet to the magnets of a city's elements."""

import base64
from copy import deepcopy
from functools import lru_cache
from pathlib import Path

from PIL import Image
from pydantic import Base64Bytes

from minicade.art.images import decode_image, image_suffix, png_bytes
from minicade.art.sheets.points import idle_points
from minicade.art.sheets.slicing import SlicedSheet, slice_sheet
from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.studio.panels import Call
from minicade.support.digests import file_stamp
from minicade.support.outputs import write_output
from minicade.support.problems import Problem, refuse

from ..art.magnet import magnet
from ..packs.extending import survey_project
from ..packs.plain import write_city
from .cities import editable
from .cuttings import Cutting, cutting_file, read_cutting, write_cutting

_SHOWN_SIDE = 320
_BLANK = Text(
    "icon {number} is blank; move its box, or undo what was cleared",
    "第 {number} 个图标是空的；请移动它的框，或撤销清除",
)


def add(call: Call, city: str, name: str, data: Base64Bytes) -> None:
    """With an icon for each element and no art yet, they are taken in the prompt's order."""
    editable(call, city)
    decode_image(data, name)
    sheet = cutting_file(call, city).with_suffix(image_suffix(data) or "")
    write_output(sheet, data)
    cutting = Cutting(file=sheet.name)
    packs = survey_project(call.folder).cities
    elements = next(pack.city.elements for pack in packs if pack.city.id == city)
    fits = len(_sliced(call, city, cutting).sprites) == len(elements)
    if fits and not any(element.image for element in elements):
        cutting.icons = {element.id: place for place, element in enumerate(elements)}
    cut(call, city, cutting)


def cut(call: Call, city: str, cutting: Cutting) -> None:
    """Keep the cutting, and write the magnet of each element that has an icon from it."""
    pack, sliced = editable(call, city).data, _sliced(call, city, cutting)
    found = survey_project(call.folder)
    known = {one.id for each in found.cities if each.city.id == city for one in each.city.elements}
    cutting.icons = {
        name: place
        for name, place in cutting.icons.items()
        if name and name in known and place < len(sliced.sprites)
    }
    paths = {name: f"images/elements/{city}/{name}.png" for name in cutting.icons}
    for name, place in cutting.icons.items():
        try:
            picture = magnet(sliced.picture(sliced.sprites[place]))
        except ValueError:
            raise refuse(_BLANK.format(number=place + 1)) from None
        write_output(found.folder / paths[name], png_bytes(picture))
    before = deepcopy(pack)
    for element in pack["elements"] if paths else ():
        if isinstance(element, dict) and str(element.get("id")) in paths:
            element["image"] = paths[element["id"]]
    if pack != before:
        call.warnings += write_city(call.folder, pack)
    write_cutting(cutting_file(call, city), cutting)


def sprites(call: Call, city: str) -> Json:
    """Each icon as it is cut and cleaned, with the places where cleaning had to guess."""
    cutting = read_cutting(cutting_file(call, city))
    if cutting is None:
        return None
    sliced = _sliced(call, city, cutting)
    idle = idle_points(sliced.sheet, [one.rect for one in sliced.sprites], sliced.cleaning)
    call.warnings += [Problem(None, None, message, "warning") for message in idle]
    doubts = sliced.doubts
    return {
        "size": sliced.sheet.image.size,
        "sprites": [
            {
                "rect": list(one.rect),
                "picture": _address(sliced.picture(one)),
                "doubts": [doubt.to_json(call.language) for doubt in doubts.get(one.name, ())],
            }
            for one in sliced.sprites
        ],
    }


def _sliced(call: Call, city: str, cutting: Cutting) -> SlicedSheet:
    sheet = call.inside(cutting_file(call, city).parent / cutting.file)
    return _slice(sheet, file_stamp(sheet), cutting.model_dump_json(exclude={"icons"}))


@lru_cache(maxsize=2)
def _slice(sheet: Path, stamp: str, settings: str) -> SlicedSheet:
    """Naming an icon changes no cut, so it need not wait for the sheet to be measured again."""
    how = Cutting.model_validate_json(settings)
    return slice_sheet(sheet, how.grid, boxes=how.boxes, clear_at=how.clear_at, keep_at=how.keep_at)


def _address(picture: Image.Image) -> str:
    small = picture.copy()
    small.thumbnail((_SHOWN_SIDE, _SHOWN_SIDE))
    return "data:image/png;base64," + base64.b64encode(png_bytes(small)).decode()
