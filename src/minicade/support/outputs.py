"""Write files atomically, and never over what they were made from."""

import os
import uuid
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from minicade.core.text import Text
from minicade.support.problems import refuse

_UNWRITABLE = Text("cannot be written: {cause}", "无法写入：{cause}")
_IS_A_SOURCE = Text(
    "this is a source file and would be overwritten; choose another output folder or name",
    "这是源文件，写入会覆盖它，请换一个输出文件夹或名称",
)


def write_atomically(path: Path, data: bytes | str) -> None:
    with replacing(path) as temporary:
        temporary.write_bytes(data.encode() if isinstance(data, str) else data)


def write_outputs(files: Mapping[Path, bytes], sources: Iterable[Path]) -> None:
    """Write all the files, or none if one of them would change a source."""
    clashes = _among(files, sources)
    for path in clashes:
        if path.read_bytes() != files[path]:
            raise refuse(_IS_A_SOURCE, path)
    for path, data in files.items():
        if path not in clashes:
            write_atomically(path, data)


def protect_sources(outputs: Iterable[Path], sources: Iterable[Path]) -> None:
    """Refuse an output that is one of the sources, before its content is known."""
    for path in _among(outputs, sources):
        raise refuse(_IS_A_SOURCE, path)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A file to fill, which then takes the path's place: readers see the old or the new."""
    temporary = path.parent / f".{uuid.uuid4().hex}.tmp"
    with refusing_unwritable(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield temporary
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)


@contextmanager
def refusing_unwritable(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise refuse(_UNWRITABLE.format(cause=error.strerror), path) from None


def cache_folder() -> Path:
    """Where results that can be made again are kept. `MINICADE_CACHE` moves it."""
    return Path(os.environ.get("MINICADE_CACHE") or platformdirs.user_cache_dir("minicade"))


def _among(outputs: Iterable[Path], sources: Iterable[Path]) -> list[Path]:
    protected = {_identity(source) for source in sources} - {None}
    return sorted(path for path in outputs if _identity(path) in protected)


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for one file, through any link or spelling of its name."""
    try:
        status = path.resolve().stat()
    except (OSError, RuntimeError):
        return None
    return status.st_dev, status.st_ino
