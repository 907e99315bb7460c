"""Numbers, string escapes and operators, as JavaScript defines them."""

import math
import operator
import re
from collections.abc import Callable

from .values import Data, Special, as_string

_ESCAPE = re.compile(r"\\(?:u\{([0-9a-fA-F]+)\}|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.S)
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "v": "\v", "0": "\0", "\n": ""}
_ON_NUMBERS: dict[str, Callable[[float, float], float | bool]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": math.fmod,
    "**": math.pow,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def read_number(text: str) -> float | None:
    """None unless the number is finite."""
    text = text.replace("_", "").lower()
    try:
        if re.fullmatch("0[0-7]+", text):
            return float(int(text, 8))
        number = float(int(text, 0)) if text.startswith(("0x", "0o", "0b")) else float(text)
    except (ValueError, OverflowError):
        return None
    return number if math.isfinite(number) else None


def unescape(text: str) -> str:
    if "\\" not in text:
        return text
    # The trip through UTF-16 joins surrogate pairs and replaces lone halves.
    halves = _ESCAPE.sub(_unescape_one, text).encode("utf-16-le", "surrogatepass")
    return halves.decode("utf-16-le", "replace")


def _unescape_one(escape: re.Match[str]) -> str:
    if escape[4] is not None:
        return _ESCAPED.get(escape[4], escape[4])
    code = int(escape[1] or escape[2] or escape[3], 16)
    return chr(code) if code <= 0x10FFFF else "\ufffd"


def is_truthy(data: Data) -> bool:
    return isinstance(data, list | dict) or (data is not Special.UNDEFINED and bool(data))


def calculate(sign: str, left: Data, right: Data) -> float | bool | str | None:
    """The result of simple arithmetic, joining or comparing. None for anything else."""
    if sign in ("===", "!=="):
        same = left is right or (type(left) is type(right) in (float, str) and left == right)
        return same == (sign == "===")
    if isinstance(left, float) and isinstance(right, float) and sign in _ON_NUMBERS:
        try:
            result = _ON_NUMBERS[sign](left, right)
        except (ArithmeticError, ValueError):
            return None
        return result if math.isfinite(result) else None
    if sign == "+" and (isinstance(left, str) or isinstance(right, str)):
        start, end = as_string(left), as_string(right)
        return None if start is None or end is None else start + end
    return None
