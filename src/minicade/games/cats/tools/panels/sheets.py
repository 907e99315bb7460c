"""From a generated sheet to the magnets of a city's elements."""

import base64
from copy import deepcopy

from PIL import Image
from pydantic import Base64Bytes

from minicade.art.images import decode_image, image_suffix, png_bytes
from minicade.art.sheets.points import idle_points
from minicade.core.rules import Json
from minicade.studio.panels import Call
from minicade.support.outputs import write_output
from minicade.support.problems import Problem

from ..model import Element
from ..packs.extending import survey_project
from ..packs.plain import write_city
from .cities import editable
from .cut_sheets import CutSheet, cut_sheet
from .cuttings import Cutting, cutting_file, read_cutting, write_cutting

_SHOWN_SIDE = 320


def try_sheet(call: Call, name: str, data: Base64Bytes) -> None:
    """The long part of `add`, which changes nothing and so keeps no edit waiting."""
    with call.uploaded(name, data) as file:
        cut_sheet(file, Cutting(file=name)).clean(call.runner.progress)


def try_cut(call: Call, city: str, cutting: Cutting) -> None:
    """The same for `cut`."""
    _own_sheet(call, city, cutting).clean(call.runner.progress)


def add(call: Call, city: str, name: str, data: Base64Bytes) -> None:
    """With an icon for each element and no art yet, they are taken in the prompt's order."""
    editable(call, city)
    decode_image(data, name)
    sheet = cutting_file(call, city).with_suffix(image_suffix(data) or "")
    write_output(sheet, data)
    cutting, elements = Cutting(file=sheet.name), _elements(call, city)
    fits = len(_own_sheet(call, city, cutting).sliced.sprites) == len(elements)
    if fits and not any(element.image for element in elements):
        cutting.icons = {element.id: place for place, element in enumerate(elements)}
    cut(call, city, cutting)


def cut(call: Call, city: str, cutting: Cutting) -> None:
    """Keep the cutting, and write the magnet of each element that has an icon from it."""
    pack, sheet = editable(call, city).data, _own_sheet(call, city, cutting)
    known = {element.id for element in _elements(call, city)}
    cutting.icons = {
        name: place
        for name, place in cutting.icons.items()
        if name and name in known and place < len(sheet.sliced.sprites)
    }
    folder = survey_project(call.folder).folder
    paths = {name: f"images/elements/{city}/{name}.png" for name in cutting.icons}
    for name, place in cutting.icons.items():
        write_output(folder / paths[name], sheet.magnet(place))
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
    sheet = _own_sheet(call, city, cutting)
    sheet.clean(call.runner.progress)
    sliced = sheet.sliced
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


def _own_sheet(call: Call, city: str, cutting: Cutting) -> CutSheet:
    return cut_sheet(call.inside(cutting_file(call, city).parent / cutting.file), cutting)


def _elements(call: Call, city: str) -> list[Element]:
    packs = survey_project(call.folder).cities
    return [one for pack in packs if pack.city.id == city for one in pack.city.elements]


def _address(picture: Image.Image) -> str:
    small = picture.copy()
    small.thumbnail((_SHOWN_SIDE, _SHOWN_SIDE))
    return "data:image/png;base64," + base64.b64encode(png_bytes(small)).decode()
