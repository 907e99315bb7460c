"""Find a theme's font, and cut it down to the characters that a game may show in it."""

import ast
import io
import re
import string
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from fontTools.ttLib import TTFont

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.export.assets.subsets import subset_of
from minicade.export.bundler import Program
from minicade.export.host_files import host_file
from minicade.studio.assets.folder import FONTS, AssetFile, asset_files
from minicade.studio.assets.names import with_likely_name
from minicade.studio.assets.places import place_of
from minicade.support.files import MEGABYTE, read_bytes, read_text
from minicade.support.problems import refuse

BUILT_IN = ("round", "block", "serif", "brush")

_MOST_BYTES = 64 * MEGABYTE
_LONGEST_HEADING = 10  # in Chinese characters
_HAN = re.compile("[\u3400-\u9fff]")
ALWAYS_KEPT = string.ascii_letters + string.digits + string.punctuation + " …·×，、：！？"
_LICENCE_FILE = re.compile(r"licen[cs]e|^ofl|copying|授权|许可", re.IGNORECASE)

_NO_FONT = Text(
    "there is no font “{name}” in assets/, and the built-in ones are {names}",
    "assets/ 里没有字体“{name}”，内置字体有 {names}",
)
_BAD_FONT = Text(
    "this is not a TTF, OTF or WOFF font, or it is damaged ({cause})",
    "这不是 TTF、OTF 或 WOFF 字体，或者文件已损坏（{cause}）",
)


@dataclass(frozen=True)
class Font:
    data: bytes
    characters: str  # those that it has
    notice: str  # its name and licence


def characters_in_use(program: Program, data: Json) -> str:
    """Those of the short texts. Chinese sentences are body text, and would double the font."""
    texts = list(_strings(data))
    for source in program.files.values():
        texts += _literals(source)
    short = [t for t in texts if "。" not in t and len(_HAN.findall(t)) <= _LONGEST_HEADING]
    return "".join(short)


def cut_font(name: str, folders: list[Path], characters: str) -> Font:
    files = [file for file in asset_files(folders) if file.suffix in FONTS]
    own = {key: file for file in files for key in file.spellings}
    if name in own:
        faces = [read_bytes(own[name].path, _MOST_BYTES)]
        licence = _licence_beside(own[name], folders)
    elif name in BUILT_IN:
        faces = [host_file(f"font-{name}-latin.ttf"), host_file(f"font-{name}.ttf")]
        licence = host_file(f"licence-{name}.txt").decode()
    else:
        message = _NO_FONT.format(name=name, names=", ".join(BUILT_IN))
        raise refuse(with_likely_name(message, name, [*own, *BUILT_IN]), *place_of(folders, name))
    try:
        cut = subset_of(faces, characters)
    except Exception as error:  # fontTools raises errors of any type for a damaged file
        raise refuse(
            _BAD_FONT.format(cause=error), own[name].path if name in own else name
        ) from None
    font = TTFont(io.BytesIO(cut))
    # Its full name, its copyright, and its licence with that licence's address.
    stated = [font["name"].getDebugName(field) for field in (4, 0, 13, 14)]
    notice = "\n\n".join(part for part in (*stated, licence) if part)
    return Font(cut, "".join(map(chr, sorted(font.getBestCmap() or ()))), notice)


def _licence_beside(font: AssetFile, folders: list[Path]) -> str:
    beside = [file for file in asset_files(folders) if file.path.parent == font.path.parent]
    texts = [file.path for file in beside if file.suffix in ("", ".txt", ".md")]
    own = [path for path in texts if _LICENCE_FILE.search(path.name) or path.stem == font.path.stem]
    return "\n\n".join(map(read_text, own))


@lru_cache(maxsize=1024)
def _literals(source: str) -> list[str]:
    nodes = ast.walk(ast.parse(source))
    return list(_strings([node.value for node in nodes if isinstance(node, ast.Constant)]))


def _strings(value: Json) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for member in value.values() if isinstance(value, dict) else value:
            yield from _strings(member)
