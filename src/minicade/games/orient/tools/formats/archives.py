"""Unpack gzip and zip files, within a limit of size."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from minicade.core.text import Text
from minicade.support.files import MEGABYTE
from minicade.support.problems import refuse

_DEEPEST = 3
_BAD_ARCHIVE = Text("the archive is damaged or encrypted", "压缩包已损坏或已加密")
_BIG_ARCHIVE = Text("the archive unpacks to over {mb} MB", "压缩包解压后超过 {mb} MB")
_GZIP = 16 + zlib.MAX_WBITS


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def unzip(data: bytes, path: Path, limit: int) -> dict[str, bytes]:
    """The files by name, without folders and what a Mac adds."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [entry for entry in archive.infolist() if _is_content(entry)]
            if sum(entry.file_size for entry in entries) > limit:
                raise refuse(_BIG_ARCHIVE.format(mb=limit // MEGABYTE), path)
            # Reading no more than the stated size holds even if that size is a lie.
            return {_name_of(entry): archive.open(entry).read(entry.file_size) for entry in entries}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
        raise refuse(_BAD_ARCHIVE, path) from None


def unpacked(data: bytes, path: Path, limit: int) -> Iterator[tuple[Path, bytes]]:
    """The plain files within a file, which may be plain itself. All share the one limit."""
    waiting, left = [(path, data, 0)], limit
    while waiting:
        name, content, depth = waiting.pop()
        if depth < _DEEPEST and content.startswith(b"\x1f\x8b"):
            inner = [(name, _gunzip(content, name, limit))]
        elif depth < _DEEPEST and is_zip(content):
            inner = [(name / member, one) for member, one in unzip(content, name, limit).items()]
        else:
            yield name, content
            continue
        left -= sum(len(one) for _, one in inner)
        if left < 0:
            raise refuse(_BIG_ARCHIVE.format(mb=limit // MEGABYTE), path)
        waiting += [(member, one, depth + 1) for member, one in reversed(inner)]


def _gunzip(data: bytes, path: Path, limit: int) -> bytes:
    """At most a byte past the limit. A file that is cut short gives what it has."""
    try:
        return zlib.decompressobj(_GZIP).decompress(data, limit + 1)
    except zlib.error:
        raise refuse(_BAD_ARCHIVE, path) from None


def _is_content(entry: zipfile.ZipInfo) -> bool:
    hidden = PurePosixPath(entry.filename).name.startswith(".")
    return not (entry.is_dir() or hidden or "__MACOSX" in entry.filename)


def _name_of(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & 0x800:  # not marked as UTF-8, so Python took it for code page 437
        for encoding in ("utf-8", "gb18030"):
            try:
                name = entry.filename.encode("cp437").decode(encoding)
                break
            except UnicodeError:
                continue
    return name.replace("\\", "/").lstrip("/")
