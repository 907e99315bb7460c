"""Read a pile from a user's JSON file, in the form that `cats deal` prints."""

from pathlib import Path

from minicade.core.checks import is_number
from minicade.core.rules import InvalidLevel, Json
from minicade.core.text import Text
from minicade.support.files import read_json
from minicade.support.problems import InputError, Problem, refuse

from ...rules import allowance

MAX_PILE = 2000  # the kernel counts free tiles in 11 bits

_LARGEST = 1e9
_SMALLEST_SIZE = 1e-6
_MOST_PROBLEMS = 20

_NOT_A_PILE = Text(
    'a pile is an object with "tile" and "pieces", as `minicade cats deal --json` prints',
    '牌堆应是含有 "tile" 和 "pieces" 的对象，格式同 `minicade cats deal --json` 的输出',
)
_MUST_BE = Text("{field} must be {wanted}", "{field} 应为{wanted}")
_PIECES = Text(f"a list of 1 to {MAX_PILE} pieces", f"含 1 至 {MAX_PILE} 张牌的列表")
_PIECE = Text("an object with elementId, x, y and layer", "含有 elementId、x、y 和 layer 的对象")
_SIZE = Text("a number from 0.000001 to a billion", "百万分之一至十亿之间的数")
_COORDINATE = Text("a number within a billion of 0", "绝对值不超过十亿的数")
_PROPS = Text(
    "an object that gives undo, remove or shuffle 0 to 9 uses",
    "对象，给出 undo、remove 或 shuffle 的次数（0 至 9）",
)
_LAYER = Text("a whole number", "整数")
_ELEMENT = Text("a name or a whole number", "名称或整数")


def read_pile(path: Path) -> Json:
    """The rules' level that a file describes. Raises `InputError`."""
    data = read_json(path)
    if not isinstance(data, dict) or not isinstance(data.get("tile"), dict):
        raise refuse(_NOT_A_PILE, path)
    tile, pieces = data["tile"], data.get("pieces")
    faults = [
        (f"tile.{side}", _SIZE)
        for side in ("width", "height")
        if not _is_number(tile.get(side), at_least=_SMALLEST_SIZE)
    ]
    if not isinstance(pieces, list) or not 0 < len(pieces) <= MAX_PILE:
        faults.append(("pieces", _PIECES))
        pieces = []
    for index, piece in enumerate(pieces):
        faults += [(f"pieces[{index}]{field}", wanted) for field, wanted in _faults(piece)]
    props = data.get("props", {})
    try:
        allowance({"props": props})
    except (InvalidLevel, AttributeError):
        faults.append(("props", _PROPS))
    if faults:
        raise InputError(
            Problem(path, None, _MUST_BE.format(field=field, wanted=wanted))
            for field, wanted in faults[:_MOST_PROBLEMS]
        )
    named = [{**piece, "elementId": str(piece["elementId"])} for piece in pieces]
    return {"tile": tile, "pieces": named, "props": props}


def _faults(piece: Json) -> list[tuple[str, Text]]:
    if not isinstance(piece, dict):
        return [("", _PIECE)]
    faults = [(f".{axis}", _COORDINATE) for axis in "xy" if not _is_number(piece.get(axis))]
    if not _is_number(piece.get("layer")) or piece["layer"] % 1:
        faults.append((".layer", _LAYER))
    if type(piece.get("elementId")) not in (str, int) or piece["elementId"] == "":
        faults.append((".elementId", _ELEMENT))
    return faults


def _is_number(value: Json, at_least: float = -_LARGEST) -> bool:
    return is_number(value, at_least, _LARGEST)
