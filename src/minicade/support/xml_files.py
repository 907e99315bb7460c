"""Read XML that may be anyone's: no entity is expanded, and no file or address is fetched."""

import re
from pathlib import Path
from typing import Any, TypeAlias

from lxml import etree

from minicade.core.text import Text
from minicade.support.files import decode_text, line_at
from minicade.support.problems import InputError, refuse

Element: TypeAlias = etree._Element

_NOT_XML = Text("not valid XML: {cause}", "不是合法的 XML：{cause}")
_ENTITIES = Text(
    "the file declares XML entities, which are never expanded; export it again without them",
    "文件声明了 XML 实体，而实体一律不会展开；请去掉后重新导出",
)
_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*\?>", re.IGNORECASE)
_DECLARED_ENCODING = re.compile(rb"""\A\s*<\?xml[^>]*encoding\s*=\s*["']([\w.-]+)""", re.I)
SAFELY: dict[str, Any] = {
    "resolve_entities": False,
    "no_network": True,
    "remove_comments": True,
    "remove_pis": True,
}


def decode_xml(data: bytes, path: Path) -> str:
    """UTF-8 is tried before the declared encoding, which editors often leave wrong."""
    declared = _DECLARED_ENCODING.match(data)
    for encoding in ("utf-8", declared[1].decode()) if declared else ():
        if not encoding.lower().startswith(("utf-16", "utf-32")):
            try:
                return data.decode(encoding)
            except (UnicodeError, LookupError):
                continue
    return decode_text(data, path)


def parse_xml(document: bytes | str, path: Path) -> Element:
    try:
        return etree.fromstring(as_utf8(document, path), etree.XMLParser(**SAFELY))
    except etree.XMLSyntaxError as error:
        raise syntax_error(error, path) from None


def as_utf8(document: bytes | str, path: Path) -> bytes:
    """The document without its declaration, and with every line where it was."""
    text = document if isinstance(document, str) else decode_xml(document, path)
    if "<!DOCTYPE" in text and (at := text.find("<!ENTITY")) >= 0:
        raise refuse(_ENTITIES, path, line_at(text, at))
    return _DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), text).rstrip("\x1a").encode()


def syntax_error(error: etree.XMLSyntaxError, path: Path) -> InputError:
    cause = re.sub(r", line \d+, column \d+$", "", error.msg or "").strip()
    return refuse(_NOT_XML.format(cause=cause), path, error.lineno)
