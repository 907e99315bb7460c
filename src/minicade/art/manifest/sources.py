"""Load a manifest's sources, and hold them to what it records about them."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from minicade.art.images import MAX_IMAGE_BYTES, MAX_PIXELS, decode_image
from minicade.art.manifest.model import Manifest, Source
from minicade.art.sheets.sheet import Sheet
from minicade.art.svg import render_svg
from minicade.core.text import Text
from minicade.support.files import read_bytes
from minicade.support.problems import InputError

STATUS = {
    "current": Text("current", "当前版本"),
    "retired": Text("retired", "已停用"),
    "rejected": Text("rejected", "已否决"),
}

_SVG_TOO_LARGE = Text("size is over the limit of 64 megapixels", "size 超过了 6400 万像素的上限")
_CHANGED = Text(
    "{file} has changed, and its sha256 is now {digest}; restore it, or record the new version",
    "{file} 已被改动，现在的 sha256 是 {digest}；请恢复原文件，或登记为新版本",
)
_STILL_USED = Text(
    "version {version} is {status}{reason}, but is still used by {sprites}",
    "版本 {version} {status}{reason}，但仍被 {sprites} 使用",
)


@dataclass(frozen=True)
class LoadedSource:
    data: bytes
    sheet: Sheet


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def file_sha256(path: Path) -> str:
    return sha256(read_bytes(path, MAX_IMAGE_BYTES))


def load_source(manifest: Manifest, source: Source) -> LoadedSource:
    path = manifest.file_of(source)
    data = read_bytes(path, MAX_IMAGE_BYTES)
    if not (source.is_svg and source.size):
        return LoadedSource(data, Sheet(decode_image(data, path), source.grid))
    if source.size[0] * source.size[1] > MAX_PIXELS:
        raise InputError([manifest.problem(source, _SVG_TOO_LARGE)])
    return LoadedSource(data, Sheet(render_svg(data, *source.size, path), source.grid))


def provenance_faults(manifest: Manifest, source: Source, digest: str) -> Iterator[Text]:
    """A changed file, or a version that should no longer be in use."""
    if source.sha256 not in (None, digest):
        yield _CHANGED.format(file=source.file, digest=digest)
    users = [sprite.name for sprite in manifest.sprites.values() if sprite.source == source.id]
    if users and source.status != "current":
        yield _STILL_USED.format(
            version=source.version,
            status=STATUS[source.status],
            reason=f" ({source.reason})" if source.reason else "",
            sprites=", ".join(users[:5]) + ("…" if users[5:] else ""),
        )
