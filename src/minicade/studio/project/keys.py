"""Each key of `minicade.toml`, and what it may hold."""

import os
import re
from collections.abc import Callable
from pathlib import Path, PureWindowsPath

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.studio.built_in import built_in_games
from minicade.support.folders import child

GUEST_APPID = "touristappid"  # DevTools opens such a project, but cannot upload it
APPID_PATTERN = f"wx[0-9a-f]{{16}}|{GUEST_APPID}"

_GAME = Text("one of {names}", " {names} 之一")
_ID = Text(
    'up to 64 letters, digits, - and _ in quotes, such as "harbour-cats"',
    '带引号的、不超过 64 个字母、数字、- 和 _，例如 "harbour-cats"',
)
_NAMES = Text('a list of names, such as ["my-content"]', '名称列表，例如 ["my-content"]')
_TITLE = Text(
    'a line of up to 40 characters, or { en = "…", zh = "…" }',
    '不超过 40 字的一行文字，或 { en = "…", zh = "…" }',
)
_VERSION = Text(
    'up to 32 characters in quotes, such as "1.2.0"', '带引号的、不超过 32 字的文字，例如 "1.2.0"'
)
_FILE = Text("a file that is in the project's folder", "项目文件夹里存在的文件")
_FOLDER = Text("a folder that is in the project's folder", "项目文件夹里存在的文件夹")
_FLAG = Text("true or false, without quotes", " true 或 false（不带引号）")
_APPID = Text("wx and 16 hexadecimal digits", " wx 加 16 位十六进制数字")
_AD_UNIT = Text(
    'an ad unit\'s id, such as "adunit-0123456789abcdef"',
    '广告位 ID，例如 "adunit-0123456789abcdef"',
)
_AGE = Text("8, 12 or 16", " 8、12 或 16")
_URL = Text(
    'an address with no #, such as "https://example.org/cats/"',
    '不含 # 的网址，例如 "https://example.org/cats/"',
)


class BadValue(Exception):
    def __init__(self, expected: Text) -> None:
        super().__init__(expected.en)
        self.expected = expected


def _matching(value: Json, pattern: str, expected: Text) -> str:
    text = value.strip() if isinstance(value, str) else ""
    if not text.isprintable() or not re.fullmatch(pattern, text, re.IGNORECASE):
        raise BadValue(expected)
    return text


def _game(value: Json, folder: Path) -> str:
    names = built_in_games()
    return _matching(value, "|".join(names), _GAME.format(names=", ".join(names))).lower()


def _names(value: Json, folder: Path) -> tuple[str, ...]:
    names = value if isinstance(value, list) else [value]
    return tuple(_matching(name, ".{1,255}", _NAMES) for name in names)


def _title(value: Json, folder: Path) -> Text:
    written = value if isinstance(value, dict) else {"en": value}
    lines = {key.lower(): _matching(line, ".{1,40}", _TITLE) for key, line in written.items()}
    if not lines or lines.keys() - {"en", "zh"}:
        raise BadValue(_TITLE)
    return Text(lines.get("en") or lines["zh"], lines.get("zh") or lines["en"])


def _inside(value: Json, folder: Path, fits: Callable[[Path], bool], expected: Text) -> Path:
    path = folder
    for name in PureWindowsPath(_matching(value, ".{1,255}", expected)).parts:  # either slash
        path = child(path, name)
    if not fits(path) or not path.resolve().is_relative_to(folder.resolve()):
        raise BadValue(expected)
    return path


def _flag(value: Json, folder: Path) -> bool:
    if not isinstance(value, bool):
        raise BadValue(_FLAG)
    return value


def _ad_unit(value: Json, folder: Path) -> str:
    return _matching(value, "adunit-[0-9a-z]{1,64}", _AD_UNIT).lower()


def _age(value: Json, folder: Path) -> int:
    """The rating is also written as it is printed, such as "8+"."""
    return int(_matching(str(value), r"(8|12|16)\+?", _AGE).rstrip("+"))


# A reader gets the value and the project's folder. `a.b` fills the field `Project.a_b`.
KEYS: dict[str, Callable[[Json, Path], object]] = {
    "game": _game,
    "id": lambda value, _: _matching(value, r"[\w-]{1,64}", _ID),
    "old_names": _names,
    "title": _title,
    "icon": lambda value, folder: _inside(value, folder, os.path.isfile, _FILE),
    "version": lambda value, _: _matching(value, ".{1,32}", _VERSION),
    "content": lambda value, folder: _inside(value, folder, os.path.isdir, _FOLDER),
    "extend": _flag,
    "wechat.appid": lambda value, _: _matching(value, APPID_PATTERN, _APPID).lower(),
    "wechat.rewarded_ad": _ad_unit,
    "wechat.interstitial_ad": _ad_unit,
    "wechat.ranking": _flag,
    "wechat.events": _flag,
    "wechat.age": _age,
    "web.script": lambda value, folder: _inside(value, folder, os.path.isfile, _FILE),
    "web.url": lambda value, _: _matching(value, r"https?://[^\s#/][^\s#]{0,2000}", _URL),
}
