"""A KML document with the files that come with it."""

from pathlib import Path

from minicade.core.text import Text
from minicade.support.files import MEGABYTE
from minicade.support.problems import refuse
from minicade.support.xml_files import Element

from . import markup
from .archives import unzip

ARCHIVE_LIMIT = 100 * MEGABYTE
_NO_KML = Text("the archive holds no .kml file", "压缩包里没有 .kml 文件")


def unpack_kmz(data: bytes, path: Path) -> tuple[Element, dict[str, bytes]]:
    """A KMZ's document, and its files by lower-case name, relative to the document."""
    files = {name.lower(): file for name, file in unzip(data, path, ARCHIVE_LIMIT).items()}
    documents = sorted((name for name in files if name.endswith(".kml")), key=_nearest_the_top)
    if not documents:
        raise refuse(_NO_KML, path)
    folder = documents[0][: documents[0].rfind("/") + 1]
    beside = {name.removeprefix(folder): content for name, content in files.items()}
    return markup.parse(files[documents[0]], path), beside


def _nearest_the_top(name: str) -> tuple[int, bool]:
    return name.count("/"), name != "doc.kml"
