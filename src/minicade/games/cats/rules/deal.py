"""Deal seeds, and deal codes: a whole level as a short, URL-safe string.

A code is a row of base-64 digits:

    version (1)  seed (6)  tile width (2)  tile height (2)  grid step (2)  digits per coordinate (1)
    in version 2:  the uses of Undo, Remove and Shuffle (1 each)
    for each run of tiles in one layer:  layer (1)  count (2)  then x, y and element for each tile
    checksum (4)

Coordinates count grid steps, and an element is an index into the city's element ids. In version 2
a face-down tile adds 32 to it. A level that needs neither is written as version 1.
"""

from minicade.core.dates import daily_seed
from minicade.core.rng import stable_hash
from minicade.core.rules import InvalidLevel, Json

from .table import ALLOWANCE, MAX_USES, PROPS, TRIPLE

STORY_LEVELS = 6  # a city's first levels, which earn its magnets and its cat
ATTEMPTS = 16
MAX_TILES = 600
MAX_COORDINATE = 4095  # what two digits hold

_VERSION = 2
_FACE_DOWN = 32
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_"
_VALUES = {digit: value for value, digit in enumerate(_DIGITS)}
_BASE = len(_DIGITS)
_CHECKSUM_DIGITS = 4
_MAX_LENGTH = 32 + 8 * MAX_TILES
_DAMAGED = "the deal code is damaged"


def deal_seed(city_id: str, level: int, attempt: int) -> int:
    """The seed of a deal. Attempts count from 1, and start again after `ATTEMPTS`."""
    return stable_hash(city_id, level, (attempt - 1) % ATTEMPTS + 1)


def daily_choice(date: str, pool_sizes: list[int]) -> tuple[int, int]:
    """The city of a `YYYY-MM-DD` date, and the deal's index in that city's daily pool."""
    if not any(pool_sizes):
        raise ValueError("there is no daily deal to choose from")
    city, index = 0, daily_seed(date) % sum(pool_sizes)
    while index >= pool_sizes[city]:
        index -= pool_sizes[city]
        city += 1
    return city, index


def encode(level: Json, element_ids: list[str]) -> str:
    """The code of a level whose sizes and coordinates are whole and not negative."""
    pieces = level["pieces"]
    coordinates = [piece[axis] for piece in pieces for axis in ("x", "y")]
    step = _common_divisor(coordinates)
    digits = 1 if max(coordinates) // step < _BASE else 2
    size = level["tile"]
    props = ALLOWANCE | level.get("props", {})
    version = 2 if props != ALLOWANCE or any(piece.get("faceDown") for piece in pieces) else 1
    fields = [(version, 1), (level["seed"], 6), (size["width"], 2), (size["height"], 2)]
    fields.extend([(step, 2), (digits, 1)])
    if version == 2:
        fields.extend([(props[prop], 1) for prop in PROPS])
    for run in _layer_runs(pieces):
        fields.extend([(run[0]["layer"], 1), (len(run), 2)])
        for piece in run:
            fields.extend([(piece["x"] // step, digits), (piece["y"] // step, digits)])
            element = element_ids.index(piece["elementId"])
            fields.append((element + _FACE_DOWN if piece.get("faceDown") else element, 1))
    body = "".join([_write(value, length) for value, length in fields])
    return body + _checksum(body)


def decode(code: str, element_ids: list[str]) -> Json:
    """The level that a code describes. Raises `InvalidLevel`."""
    if not isinstance(code, str) or not 0 < len(code) <= _MAX_LENGTH:
        raise InvalidLevel(_DAMAGED)
    if _VALUES.get(code[0], 0) > _VERSION:
        raise InvalidLevel("the deal code is from a newer version of the game")
    body = code[:-_CHECKSUM_DIGITS]
    if any(digit not in _VALUES for digit in code) or body + _checksum(body) != code:
        raise InvalidLevel(_DAMAGED)
    try:
        level = _read_level(_Reader(body), element_ids)
    except IndexError:
        raise InvalidLevel("the deal code does not fit this city") from None
    _check_pieces(level["pieces"])
    return level


class _Reader:
    def __init__(self, body: str) -> None:
        # MicroPython takes linear time to index a string, so the digits become a list first.
        self._values = [_VALUES[digit] for digit in body]
        self._next = 0

    def has_more(self) -> bool:
        return self._next < len(self._values)

    def read(self, length: int) -> int:
        value = 0
        for position in range(self._next, self._next + length):
            value = value * _BASE + self._values[position]
        self._next += length
        return value


def _read_level(reader: _Reader, element_ids: list[str]) -> Json:
    version, seed, width, height, step, digits = [reader.read(n) for n in (1, 6, 2, 2, 2, 1)]
    props = {prop: reader.read(1) for prop in PROPS} if version == 2 else ALLOWANCE
    if (
        digits not in (1, 2)
        or 0 in (version, width, height, step)
        or max(props.values()) > MAX_USES
    ):
        raise InvalidLevel(_DAMAGED)
    pieces = []
    while reader.has_more():
        layer = reader.read(1)
        for _ in range(reader.read(2)):
            x, y = reader.read(digits) * step, reader.read(digits) * step
            element = reader.read(1)
            piece = {"elementId": element_ids[element % _FACE_DOWN], "x": x, "y": y, "layer": layer}
            pieces.append(piece | {"faceDown": True} if element >= _FACE_DOWN else piece)
    level = {"seed": seed, "tile": {"width": width, "height": height}, "pieces": pieces}
    return level if props == ALLOWANCE else level | {"props": props}


def _check_pieces(pieces: list[Json]) -> None:
    if not 0 < len(pieces) <= MAX_TILES:
        raise InvalidLevel(f"a deal holds from {TRIPLE} to {MAX_TILES} tiles")
    counts: dict[str, int] = {}
    for piece in pieces:
        counts[piece["elementId"]] = counts.get(piece["elementId"], 0) + 1
    if any(count % TRIPLE for count in counts.values()):
        raise InvalidLevel("a deal's tiles come in triples")


def _layer_runs(pieces: list[Json]) -> list[list[Json]]:
    runs: list[list[Json]] = []
    for piece in pieces:
        if not runs or runs[-1][0]["layer"] != piece["layer"]:
            runs.append([])
        runs[-1].append(piece)
    return runs


def _common_divisor(numbers: list[int]) -> int:
    divisor = 0
    for number in numbers:
        while number:
            divisor, number = number, divisor % number
    return divisor or 1


def _write(value: int, length: int) -> str:
    if not isinstance(value, int) or not 0 <= value < _BASE**length:
        raise InvalidLevel(f"a deal code cannot hold {value}")
    return "".join([_DIGITS[value // _BASE ** (length - 1 - n) % _BASE] for n in range(length)])


def _checksum(body: str) -> str:
    return _write(stable_hash(body) % _BASE**_CHECKSUM_DIGITS, _CHECKSUM_DIGITS)
