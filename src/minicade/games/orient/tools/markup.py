"""Names, texts and numbers from XML elements, in whatever namespace."""

import math
from pathlib import Path

from minicade.core.text import Text
from minicade.support.problems import refuse
from minicade.support.xml_files import Element

_EMPTY = Text("the file is empty", "文件是空的")
_NOT_A_NUMBER = Text('{what} is "{value}", which is no number', "{what} 是“{value}”，不是数字")


def first_mark(data: bytes, path: Path) -> bytes:
    """The first character that is no space or byte-order mark, which tells XML from JSON."""
    if not data:
        raise refuse(_EMPTY, path)
    return data[:4096].lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n")[:1]


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def children(element: Element, name: str) -> list[Element]:
    return element.findall(f"{{*}}{name}")


def descendants(element: Element, name: str) -> list[Element]:
    return element.findall(f".//{{*}}{name}")


def child(element: Element, name: str) -> Element | None:
    return element.find(f"{{*}}{name}")


def text_of(element: Element, name: str) -> str:
    """A child's text on one line, or nothing."""
    return " ".join((element.findtext(f"{{*}}{name}") or "").split())


def line_of(element: Element) -> int | None:
    line = element.sourceline
    return line if isinstance(line, int) else None


def number(value: object, what: str, path: Path, line: int | None) -> float:
    """A finite number. A decimal comma is accepted: some programs write their locale's."""
    try:
        result = float(str(value).replace(",", ".").replace("−", "-"))
    except ValueError:
        result = math.nan
    if not math.isfinite(result):
        shown = "" if value is None else str(value)[:40]
        raise refuse(_NOT_A_NUMBER.format(what=what, value=shown), path, line)
    return result
