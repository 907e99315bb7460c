"""Fields of nested data, by their path."""

from collections.abc import Sequence

from minicade.core.rules import Json


def field_at(data: Json, path: Sequence[str]) -> Json:
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def set_field(data: Json, path: Sequence[str], value: Json) -> None:
    for key in path[:-1]:
        if not isinstance(data.get(key), dict):
            data[key] = {}
        data = data[key]
    data[path[-1]] = value


def remove_field(data: Json, path: Sequence[str]) -> None:
    """An object that loses its last field goes too."""
    key, *rest = path
    if not rest:
        data.pop(key, None)
    elif isinstance(data.get(key), dict) and data[key]:
        remove_field(data[key], rest)
        if not data[key]:
            del data[key]
