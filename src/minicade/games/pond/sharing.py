"""A pond in a share code: its level's rules and words, and the acts and days played so far."""

from dataclasses import dataclass

from minicade.core.checks import BadLevel
from minicade.core.fields import whole
from minicade.core.rules import Json
from minicade.core.share import BadShare
from minicade.kit.level import Level
from minicade.kit.sharing import id_of

from .rules.acts import parse_act
from .rules.grid import map_rows
from .rules.level import RULE_FIELDS, TEXT_LIMITS, both_languages, read_level
from .rules.saving import dump_acts, load_acts
from .rules.state import Act, Pond

_WORDS = ("name", "brief", "hint")


@dataclass
class KeptPond:
    """All that it takes to play a pond again up to some morning."""

    level: Level
    acts: list[Act]
    days: int


def pond_payload(level: Level, rules: Json, pond: Pond) -> Json:
    """The code holds the map itself, so that it outlives the generator."""
    payload = {name: rules[name] for name in RULE_FIELDS if name in rules}
    payload.update({name: level.data[name] for name in _WORDS if name in level.data})
    played = {"acts": dump_acts(pond.acts), "played": pond.days_played}
    return payload | played | {"map": map_rows(pond.level.terrain)}


def read_shared(payload: Json) -> KeptPond:
    """Raises `BadShare`, or a `ValueError` for acts that are none."""
    try:
        length = read_level(payload).days
        days = whole("played", payload.get("played", 0), 0, length)
        data = {name: payload[name] for name in RULE_FIELDS if name in payload}
        for name in TEXT_LIMITS:
            if name in payload:
                data[name] = both_languages(name, payload[name])
    except BadLevel as error:
        raise BadShare(error.reason) from None
    acts = load_acts(str(payload.get("acts", "")))
    for day, move in acts:
        parse_act(move)
        if not 0 <= day <= days:
            raise BadShare
    return KeptPond(Level(id_of([data, dump_acts(acts), days]), data, "shared"), acts, days)
