"""From a pack's values to plain data, and from that to text."""

import json
import math

from minicade.core.rules import Json

from .js.values import Value

_OTHER_NAMES = {"continentId": "continent", "levelPresets": "levels"}
_DISPLAY_HOMES = {"name": None, "nameEn": None, "bgColor": "cover"} | dict.fromkeys(
    ("tagline", "taglineEn", "funFact", "funFactEn"), "culture"
)


def plain_data(value: Value) -> Json:
    """What JSON cannot hold, such as a helper, becomes null."""
    data = value.data
    if isinstance(data, dict):
        return {key: plain_data(item) for key, item in data.items()}
    if isinstance(data, list):
        return [plain_data(item) for item in data]
    if isinstance(data, float) and math.isfinite(data):
        return int(data) if data.is_integer() else data
    return data if isinstance(data, str | bool) else None


def usual_form(pack: Json) -> Json:
    """The pack without the `display` dialect."""
    if not isinstance(pack, dict):
        return {}
    usual = {
        key if _OTHER_NAMES.get(key) in pack else _OTHER_NAMES.get(key, key): value
        for key, value in pack.items()
    }
    display = usual.get("display")
    if isinstance(display, dict):
        for key, home in _DISPLAY_HOMES.items():
            if key in display:
                if home and not isinstance(usual.get(home), dict):
                    usual[home] = {}
                (usual[home] if home else usual)[key] = display.pop(key)
        if not display:
            del usual["display"]
    return usual


def pack_text(pack: Json) -> str:
    """One field, element or level a line, which keeps a diff readable."""

    def spread(value: Json) -> str:
        if isinstance(value, dict) and value:
            rows, ends = [f"{_line(key)}: {_line(item)}" for key, item in value.items()], "{}"
        elif isinstance(value, list) and value:
            rows, ends = [_line(item) for item in value], "[]"
        else:
            return _line(value)
        return f"{ends[0]}\n    " + ",\n    ".join(rows) + f"\n  {ends[1]}"

    fields = ",\n".join(f"  {_line(key)}: {spread(value)}" for key, value in pack.items())
    return f"{{\n{fields}\n}}\n"


def _line(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False)
