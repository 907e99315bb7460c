"""A level in a share code: `{"version", "level", "solution"}`."""

from typing import Any

from minicade.core.checks import BadLevel
from minicade.core.fields import check_version
from minicade.core.json_text import canonical
from minicade.core.replay import replay
from minicade.core.rng import stable_hash
from minicade.core.rules import Json, Move, Rules
from minicade.core.share import BadShare
from minicade.kit.level import Level

_VERSION = 1


def id_of(data: Json) -> str:
    """An id that follows a level's own data, for a level that has no other."""
    return f"{stable_hash(canonical(data)):08x}"


def level_payload(data: Json, solution: list[Move] | None) -> Json:
    return {"version": _VERSION, "level": data, "solution": solution}


def shared_level(rules: Rules[Any], payload: Json) -> Level:
    """Its par is believed only as far as its solution proves it."""
    if not isinstance(payload, dict):
        raise BadShare
    data, solution = payload.get("level"), payload.get("solution")
    try:
        check_version(payload.get("version"), _VERSION)
        outcome = rules.outcome(replay(rules, data, solution or []))
    except BadLevel as error:
        raise BadShare(error.reason) from None
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
        raise BadShare from None
    if outcome != ("won" if solution else "playing"):
        raise BadShare
    return Level(id_of(data), data, "shared", len(solution) if solution else None, solution)
