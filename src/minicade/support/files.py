"""Read users' files as they really save them."""

import json
import re
import tomllib
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

import chardet

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.support.file_watch import note_input
from minicade.support.json_source import TooDeep, plain_json
from minicade.support.names import on_disk
from minicade.support.problems import InputError, refuse

MEGABYTE = 1024 * 1024
MAX_NESTING = 64

_MISSING = Text("there is no such file", "找不到这个文件")
_NOT_A_FILE = Text("this is not a file", "这不是一个文件")
_UNREADABLE = Text("cannot be read: {cause}", "无法读取：{cause}")
_TOO_LARGE = Text("the file is over the limit of {mb:g} MB", "文件超过了 {mb:g} MB 的上限")
_NOT_TEXT = Text(
    "this is not text in UTF-8, UTF-16 or GBK; save it as UTF-8",
    "这不是 UTF-8、UTF-16 或 GBK 文本，请另存为 UTF-8",
)
_NOT_JSON = Text(
    "not valid JSON at column {column}: {cause}", "第 {column} 列不是合法的 JSON：{cause}"
)
_BAD_NUMBER = Text("a number is not finite or is too long", "有数字不是有限值，或者位数过多")
_REPEATED = Text("“{name}” is given twice", "“{name}”重复了")
_NOT_TOML = Text("not valid TOML: {cause}", "不是合法的 TOML：{cause}")
TOO_DEEP = Text(f"nested more than {MAX_NESTING} deep", f"嵌套超过了 {MAX_NESTING} 层")

_ENCODINGS = ("utf-8", "utf-8-sig", "gb18030", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def read_bytes(path: Path, limit: int) -> bytes:
    """A file's bytes. One over `limit` bytes is refused before it is read."""
    path = on_disk(path)
    note_input(path)
    try:
        if not path.is_file():
            raise refuse(_NOT_A_FILE if path.exists() else _MISSING, path)
        if path.stat().st_size > limit:
            raise refuse(_TOO_LARGE.format(mb=limit / MEGABYTE), path)
        return path.read_bytes()
    except OSError as error:
        raise unreadable(path, error) from None


def unreadable(path: Path, error: OSError) -> InputError:
    return refuse(_UNREADABLE.format(cause=error.strerror), path)


def decode_text(data: bytes, path: Path) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or GBK, with or without a BOM, and with `\\n` line ends."""
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, no_match_encoding="gb18030"
    )
    with suppress(UnicodeError):
        # chardet names no encoding for a short file with a control character, such as DOS's last.
        text = data.decode(found["encoding"] or "utf-8")
        if "\0" not in text:
            return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    raise refuse(_NOT_TEXT, path)


def read_text(path: Path, limit: int = 2 * MEGABYTE) -> str:
    """A user's text file of at most `limit` bytes, in any usual encoding. Raises `InputError`."""
    return decode_text(read_bytes(path, limit), path)


def read_json(path: Path, limit: int = 2 * MEGABYTE) -> Json:
    """Its JSON, which may have comments and trailing commas. A fault is refused at its line."""
    return parse_json(read_text(path, limit), path)


def parse_json(text: str, path: Path, unique_keys: bool = False) -> Json:
    """Comments and trailing commas are read. NaN, infinities and deep nesting are refused."""
    try:
        return json.loads(
            plain_json(text, MAX_NESTING),
            parse_constant=_finite,
            parse_float=_finite,
            object_pairs_hook=partial(_without_repeats, path) if unique_keys else None,
        )
    except TooDeep as error:
        raise refuse(TOO_DEEP, path, line_at(text, error.position)) from None
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        message = _NOT_JSON.format(column=error.colno, cause=cause)
        raise refuse(message, path, error.lineno) from None
    except ValueError:
        raise refuse(_BAD_NUMBER, path) from None


def _without_repeats(path: Path, members: list[tuple[str, Json]]) -> Json:
    """JSON would silently keep the last of two."""
    for name, count in Counter(name for name, _ in members).items():
        if count > 1:
            raise refuse(_REPEATED.format(name=name), path)
    return dict(members)


def _finite(text: str) -> float:
    number = float(text)
    if number - number != 0:
        raise ValueError(text)
    return number


def parse_toml(text: str, path: Path) -> dict[str, Json]:
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise refuse(TOO_DEEP, path) from None
    except ValueError as error:
        line = re.search(r"at line (\d+)", str(error))
        raise refuse(_NOT_TOML.format(cause=error), path, int(line[1]) if line else None) from None


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
