"""The words of `content/codex.json`. A `{parameter}` is filled from the pond's own laws."""

from minicade.core.rules import Json
from minicade.core.text import Text

from ..rules.luck import CERTAIN
from ..rules.parameters import PARAMETERS, Laws


def plain_value(name: str, laws: Laws) -> str:
    """A law in the units of its parameter, with a chance as a percentage."""
    scale = PARAMETERS[name].scale
    if scale == CERTAIN:
        return f"{round(100 * laws[name] / scale, 1):g}%"
    return f"{laws[name] / scale:g}"


def filled(lore: Text, laws: Laws) -> Text:
    names = [part.split("}")[0] for part in lore.en.split("{")[1:]]
    return lore.format(**{name: plain_value(name, laws) for name in names})


def look_up(codex: Json, section: str, name: str, laws: Laws) -> Text:
    return filled(Text(**codex[section][name]), laws)
