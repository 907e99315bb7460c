"""Share codes: URL-safe base64 of a version byte, a CRC-32 and JSON that describes a level.

Version 1 holds the payload. Version 2 holds `[payload, challenge]`, and is written only when there
is a challenge, so that other codes still open in older games.
"""

import binascii

from minicade.core.checks import is_whole
from minicade.core.json_text import dumps, loads
from minicade.core.rules import Json
from minicade.core.text import Text

VERSION = 1
WITH_CHALLENGE = 2
MAX_LENGTH = 16_000

DAMAGED = Text(
    "This code is damaged, or belongs to another game. Check that all of it was copied.",
    "分享码已损坏，或属于其他游戏。请检查是否复制完整。",
)
_TOO_LONG = Text("This code is too long to be a level.", "分享码太长，不是有效的关卡。")
_NEWER = Text("This code needs a newer version of the game.", "这个分享码需要更新版本的游戏。")
# MicroPython's encoder is quadratic in time and memory. Pieces of 3n bytes join with no padding.
_PIECE = 30
_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"


class BadShare(ValueError):
    """A share that cannot be opened. The player is shown the reason."""

    def __init__(self, reason: Text = DAMAGED) -> None:
        super().__init__(reason.en)
        self.reason = reason


def encode_share(game_id: str, payload: Json, challenge: Json = None) -> str:
    """The code that gives this game the payload, and a result to beat such as `{"stars": 3}`."""
    if challenge is None:
        version, body = bytes([VERSION]), dumps(payload).encode()
    elif _is_challenge(challenge):
        version, body = bytes([WITH_CHALLENGE]), dumps([payload, challenge]).encode()
    else:
        raise ValueError(f"a challenge is up to 8 named whole numbers, not {challenge}")
    data = version + _checksum(game_id, version + body) + body
    pieces = [
        binascii.b2a_base64(data[at : at + _PIECE]).strip() for at in range(0, len(data), _PIECE)
    ]
    code = b"".join(pieces).decode()
    return code.rstrip("=").replace("+", "-").replace("/", "_")


def decode_share(game_id: str, text: str) -> Json:
    """The payload of a code, or of a link or a message that holds one."""
    return read_code(game_id, text)[1]


def read_code(game_id: str, text: str) -> tuple[str, Json, Json]:
    """The bare code, its payload, and its challenge or None."""
    if len(text) > MAX_LENGTH:
        raise BadShare(_TOO_LONG)
    words = text.split("#play=" if "#play=" in text else "play=", 1)[-1].split() or [""]
    # White space may end the code, or may be where a mail program wrapped it.
    try:
        return _decode(game_id, words[0])
    except BadShare as error:
        if len(words) == 1 or error.reason is not DAMAGED:
            raise
    return _decode(game_id, "".join(words))


def _decode(game_id: str, text: str) -> tuple[str, Json, Json]:
    # Chat apps add punctuation and tracking fields. None of those starts with a code's letter.
    code = text[: len(text) - len(text.lstrip(_ALPHABET))]
    # Base64 never has a lone last character. MicroPython would raise a bare `Exception` for one.
    if len(code) < 8 or len(code) % 4 == 1:
        raise BadShare
    try:
        padded = code.replace("-", "+").replace("_", "/") + "=" * (-len(code) % 4)
        data = binascii.a2b_base64(padded.encode())
        version, checksum, body = data[:1], data[1:5], data[5:]
        intact = checksum == _checksum(game_id, version + body)
        if intact and version[0] == VERSION:
            return code, loads(body.decode()), None
        if intact and version[0] == WITH_CHALLENGE:
            payload, challenge = loads(body.decode())
            if not _is_challenge(challenge):
                raise BadShare
            return code, payload, challenge
    except (ValueError, TypeError):
        raise BadShare from None
    raise BadShare(_NEWER if intact else DAMAGED)


def _is_challenge(value: Json) -> bool:
    """It holds no text, so a code cannot put words on a friend's screen."""
    named = isinstance(value, dict) and 0 < len(value) <= 8
    return named and all(is_whole(number) and abs(number) < 10**9 for number in value.values())


def _checksum(game_id: str, data: bytes) -> bytes:
    return binascii.crc32(game_id.encode() + data).to_bytes(4, "big")
