"""Which cat to draw for a city."""

from pathlib import Path

from .art.cat import FEATURES, CatLook
from .model import BUILT_IN_CONTENT
from .packs import read_world


def cat_look(city: str | None, content: Path | None, *features: str | None) -> CatLook:
    """The pack's cat, with any of its `FEATURES` laid over it. A new city needs no pack."""
    given = {key: value for key, value in zip(FEATURES, features) if value}
    built_in = [pack.stem for pack in (BUILT_IN_CONTENT / "cities").iterdir()]
    if city is None or (content is None and city.lower() not in built_in):
        return CatLook.from_block(given)
    return CatLook.from_block(read_world(content)[0].city(city).cat_look | given)
