"""A city's cat and its choices, and the prompt for its sheet."""

import base64
from dataclasses import replace

from minicade.core.rules import Json
from minicade.core.text import say
from minicade.studio.panels import Call

from ..art.cat import ACCESSORIES, EXPRESSIONS, PATTERNS, CatLook, cat_svg, write_cat
from ..art.prompt import sheet_prompt
from ..model import City
from ..packs.extending import survey_project
from ..packs.plain import write_city
from .cities import city_of, editable


def prompt(call: Call, city: str) -> str:
    pack = _as_read(call, city)
    names = [element.name for element in pack.elements]
    return say(sheet_prompt(pack.name, names), call.language) if names else ""


def choices(call: Call, city: str) -> Json:
    """The cat as it is, and as each choice would make it."""
    look = CatLook.from_block(_as_read(call, city).cat_look)
    options = {
        "pattern": {name: replace(look, pattern=name) for name in PATTERNS},
        "accessory": {name: replace(look, accessory=name) for name in ACCESSORIES},
        "expression": {name: replace(look, expression=name) for name in EXPRESSIONS},
    }
    return {"cat": _address(look)} | {
        feature: {name: _address(other) for name, other in looks.items()}
        for feature, looks in options.items()
    }


def redraw(call: Call, city: str) -> None:
    """Make the choices the cat's picture, in place of the file that the game shows."""
    data, look = editable(call, city).data, CatLook.from_block(_as_read(call, city).cat_look)
    picture, _ = write_cat(look, city, survey_project(call.folder).folder / "images" / "cats")
    cover = data["cover"] if isinstance(data.get("cover"), dict) else {}
    cover.pop("catThumb", None)
    data["cover"] = cover | {"catImage": f"images/cats/{picture.name}"}
    call.warnings += write_city(call.folder, data)


def _as_read(call: Call, city: str) -> City:
    """As far as it can be read, since a city that is being written often has errors."""
    file = city_of(call, city).file
    packs = [pack.city for pack in survey_project(call.folder).cities if pack.city.file == file]
    return next((pack for pack in packs if pack.id == city), packs[0])


def _address(look: CatLook) -> str:
    return "data:image/svg+xml;base64," + base64.b64encode(cat_svg(look)).decode()
