"""JSON text, the same on both runtimes."""

import json

from minicade.core.rules import Json

_HAND_WRITTEN = 256 * 1024  # a longer text would take seconds to go through


def dumps(value: Json) -> str:
    """Compact JSON."""
    return json.dumps(value, separators=(",", ":"))


def canonical(value: Json) -> str:
    """The same text for equal values on both runtimes, whose dicts keep different orders."""
    if isinstance(value, dict):
        return (
            "{"
            + ",".join([canonical(key) + ":" + canonical(value[key]) for key in sorted(value)])
            + "}"
        )
    if isinstance(value, (list, tuple)):
        return "[" + ",".join([canonical(item) for item in value]) + "]"
    return '"' + value + '"' if isinstance(value, str) else str(value)


def loads(text: str) -> Json:
    """Parse JSON from outside, comments and all. Whatever is wrong raises `ValueError`."""
    try:
        try:
            return json.loads(text)
        except ValueError:
            if len(text) > _HAND_WRITTEN:
                raise
            return json.loads(_plain(text))
    except RuntimeError:
        raise ValueError("nested too deeply") from None


def _plain(text: str) -> str:
    """Without comments and trailing commas. MicroPython's `re` is too weak for this."""
    kept: list[str] = []
    inside, before, comma = "", "", 0
    for letter in text:
        pair, before = before + letter, letter
        if inside == '"':
            kept.append(letter)
            if pair == "\\\\":
                before = ""
            elif letter == '"' and pair != '\\"':
                inside = ""
        elif inside:
            if (letter == "\n" and inside == "//") or (pair == "*/" and inside == "/*"):
                inside, before = "", ""
        elif pair in ("//", "/*"):
            kept[-1], inside, before = " ", pair, ""
        else:
            if comma and letter in "]}":
                kept[comma] = " "
            if letter not in " \t\r\n/":
                comma = len(kept) if letter == "," else 0
            inside = '"' if letter == '"' else ""
            kept.append(letter)
    return "".join(kept)
