"""Unpack a KMZ archive, within a limit of size."""

import io
import zipfile
import zlib
from pathlib import Path

from minicade.core.text import Text
from minicade.support.files import MEGABYTE
from minicade.support.problems import refuse
from minicade.support.xml_files import Element, parse_xml

ARCHIVE_LIMIT = 100 * MEGABYTE
_BAD_ARCHIVE = Text("the archive is damaged or encrypted", "压缩包已损坏或已加密")
_BIG_ARCHIVE = Text("the archive unpacks to over {mb} MB", "压缩包解压后超过 {mb} MB")
_NO_KML = Text("the archive holds no .kml file", "压缩包里没有 .kml 文件")


def is_archive(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def unpack_kmz(data: bytes, path: Path) -> tuple[Element, dict[str, bytes]]:
    """A KMZ's document, and its files by lower-case name, relative to the document."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [entry for entry in archive.infolist() if "__MACOSX" not in entry.filename]
            if sum(entry.file_size for entry in entries) > ARCHIVE_LIMIT:
                raise refuse(_BIG_ARCHIVE.format(mb=ARCHIVE_LIMIT // MEGABYTE), path)
            # Reading no more than the stated size holds even if that size is a lie.
            files = {
                _entry_name(entry): archive.open(entry).read(entry.file_size) for entry in entries
            }
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
        raise refuse(_BAD_ARCHIVE, path) from None
    documents = sorted((name for name in files if name.endswith(".kml")), key=_nearest_the_top)
    if not documents:
        raise refuse(_NO_KML, path)
    folder = documents[0][: documents[0].rfind("/") + 1]
    beside = {name.removeprefix(folder): content for name, content in files.items()}
    return parse_xml(files[documents[0]], path), beside


def _entry_name(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & 0x800:  # not marked as UTF-8, so Python took it for code page 437
        for encoding in ("utf-8", "gb18030"):
            try:
                name = entry.filename.encode("cp437").decode(encoding)
                break
            except UnicodeError:
                continue
    return name.replace("\\", "/").lower()


def _nearest_the_top(name: str) -> tuple[int, bool]:
    return name.count("/"), name != "doc.kml"
