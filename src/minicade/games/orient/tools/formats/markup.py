"""Names, texts and numbers from XML elements, in whatever namespace."""

import math
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from lxml import etree

from minicade.core.text import Text
from minicade.support.problems import InputError, Problem, refuse
from minicade.support.xml_files import SAFELY, Element, as_utf8, syntax_error

_EMPTY = Text("the file is empty", "文件是空的")
_NOT_A_NUMBER = Text('{what} is "{value}", which is no number', "{what} 是“{value}”，不是数字")
_BARE_AMPERSAND = re.compile(rb"&(?!(?:amp|lt|gt|quot|apos|#[0-9]+|#x[0-9a-fA-F]+);)")
_NOT_XML = Text("not valid XML: {cause}", "不是合法的 XML：{cause}")


def parse(data: bytes, path: Path) -> Element:
    """A document that may have a bare `&` or an undeclared prefix.

    Any other fault is refused, since half a course would be a wrong one.
    """
    # Recovery alone would drop the `&` from a name.
    document = _BARE_AMPERSAND.sub(b"&amp;", as_utf8(data, path))
    parser = etree.XMLParser(recover=True, **SAFELY)
    try:
        root = etree.fromstring(document, parser)
    except etree.XMLSyntaxError as error:
        raise syntax_error(error, path) from None
    if faults := faults_in(parser.error_log, path):
        raise InputError(faults[:1])
    for element in root.iter(etree.Element):
        if ":" in element.tag.rpartition("}")[2]:
            element.tag = name_of(element)
    return root


def faults_in(log: Iterable[Any], path: Path) -> list[Problem]:
    """What a recovering parser met that may have cost content."""
    return [
        Problem(path, entry.line, _NOT_XML.format(cause=entry.message.strip()))
        for entry in log
        if entry.level_name != "WARNING" and entry.domain_name != "NAMESPACE"
    ]


def first_mark(data: bytes, path: Path) -> bytes:
    """The first character that is no space or byte-order mark, which tells XML from JSON."""
    if not data:
        raise refuse(_EMPTY, path)
    return data[:4096].lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n")[:1]


def name_of(element: Element) -> str:
    """Without its namespace, or a prefix that the file did not declare."""
    return str(element.tag).rpartition("}")[2].rpartition(":")[2]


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
