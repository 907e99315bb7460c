"""The levels that friends have sent, which stay listed until the player deletes them."""

from minicade.core.rng import stable_hash
from minicade.core.rules import Json
from minicade.core.saves import Saves
from minicade.core.text import Words, say

_PREFIX = "received."


def keep_received(saves: Saves, code: str, name: Words, today: str, now: int) -> None:
    record = f"{_PREFIX}{stable_hash(code):08x}"
    if record not in saves.records:
        names = [say(name, "en"), say(name, "zh")]
        saves.put(record, {"code": code, "name": names, "date": today, "at": now})


def received_levels(saves: Saves) -> list[Json]:
    """The newest first, each with its `code`, `name` in both languages, `date` and `record`."""
    levels = [saves.get(record) | {"record": record} for record in saves.names(_PREFIX)]
    return sorted(levels, key=lambda level: (-level["at"], level["record"]))


def has_received(saves: Saves) -> bool:
    return bool(saves.names(_PREFIX))
