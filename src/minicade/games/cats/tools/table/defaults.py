"""What a designer's table need not spell out."""

from copy import deepcopy

from minicade.core.rules import Json
from minicade.core.text import say

from ..packs.world import CONTINENTS
from .cells import heading_key
from .paths import field_at, set_field

_USUAL_LEVELS = [
    {
        "id": at + 1,
        "elementCount": kinds,
        "piecesPerElement": each,
        "layers": layers,
        "density": how,
    }
    for at, (kinds, each, layers, how) in enumerate(
        [
            (6, 3, 2, "low"),
            (7, 3, 2, "low"),
            (8, 3, 3, "medium"),
            (9, 3, 3, "medium"),
            (10, 3, 4, "medium_high"),
            (10, [6] + [3] * 9, 4, "high"),
        ]
    )
]


def fill_in(city: Json, continents: dict[str, Json]) -> None:
    """Give a city the usual picture paths and levels, and its continent's id for its name."""
    name = city.get("id")
    if field_at(city, ("cover", "catImage")) is None:
        set_field(city, ("cover", "catImage"), f"images/cats/cat_{name}.png")
    if isinstance(city.get("elements"), list):
        for element in city["elements"]:
            if isinstance(element, dict):
                element.setdefault("image", f"images/elements/{name}/{element.get('id')}.png")
    city.setdefault("levels", deepcopy(_USUAL_LEVELS))
    written = city.get("continent")
    if isinstance(written, str) and written not in continents:
        names = {key: (say(text, "en"), say(text, "zh")) for key, (text, _) in CONTINENTS.items()}
        names |= {key: (data.get("nameEn"), data.get("name")) for key, data in continents.items()}
        for key, others in names.items():
            if heading_key(written) in (heading_key(str(each)) for each in (key, *others)):
                city["continent"] = key
