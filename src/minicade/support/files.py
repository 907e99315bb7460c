"""Read users' files as they really save them."""

import codecs
import json
import re
import tomllib
from pathlib import Path

from minicade.core.rules import Json
from minicade.core.text import Text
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
_NOT_TOML = Text("not valid TOML: {cause}", "不是合法的 TOML：{cause}")
TOO_DEEP = Text(f"nested more than {MAX_NESTING} deep", f"嵌套超过了 {MAX_NESTING} 层")

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{}]')


def read_bytes(path: Path, limit: int) -> bytes:
    """A file's bytes. One over `limit` bytes is refused before it is read."""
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
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    raise refuse(_NOT_TEXT, path)


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return [encoding]
    if b"\0" in data:
        little_endian = data[1::2].count(0) > data[::2].count(0)
        return ["utf-16-le" if little_endian else "utf-16-be"]
    return ["utf-8", "gb18030"]


def read_text(path: Path, limit: int = 2 * MEGABYTE) -> str:
    return decode_text(read_bytes(path, limit), path)


def read_json(path: Path, limit: int = 2 * MEGABYTE) -> Json:
    """A JSON file's value. NaN, infinities and nesting past `MAX_NESTING` are refused."""
    text = read_text(path, limit)
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MAX_NESTING:
            raise refuse(TOO_DEEP, path, line_at(text, token.start()))
    try:
        return json.loads(text, parse_constant=_finite, parse_float=_finite)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        message = _NOT_JSON.format(column=error.colno, cause=cause)
        raise refuse(message, path, error.lineno) from None
    except ValueError:
        raise refuse(_BAD_NUMBER, path) from None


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
