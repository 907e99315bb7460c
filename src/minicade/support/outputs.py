"""Write files atomically, never over an input, and never so that a user's work is lost."""

import re
import secrets
import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from os import fsencode
from pathlib import Path

from minicade.core.text import Text
from minicade.support.backups import back_up_unless_own, remember_as_own
from minicade.support.cache import cache_folder as cache_folder
from minicade.support.digests import file_digest
from minicade.support.file_watch import inputs_so_far, note_change
from minicade.support.problems import refuse

_UNWRITABLE = Text("cannot be written: {cause}", "无法写入：{cause}")
_IS_A_SOURCE = Text(
    "this is a source file and would be overwritten; choose another output folder or name",
    "这是源文件，写入会覆盖它，请换一个输出文件夹或名称",
)
_TEMPORARY = re.compile(r"\.[0-9a-f]{32}\.tmp")


def write_output(path: Path, data: bytes | str, sources: Iterable[Path] = ()) -> None:
    """Write a file that the user asked for, as `write_outputs` does."""
    write_outputs({path: data.encode() if isinstance(data, str) else data}, sources)


def write_outputs(
    files: Mapping[Path, bytes], sources: Iterable[Path] = (), own: Collection[str] = ()
) -> None:
    """Write all the files, or none if one would change a source or what the command has read.

    A file in the way is backed up, unless Minicade wrote it or `own` holds its SHA-256.
    """
    clashes = inputs_among(files, sources)
    for path in clashes:
        if path.read_bytes() != files[path]:
            raise refuse(_IS_A_SOURCE, path)
    for path, data in files.items():
        if path not in clashes:
            with replacing_output(path, own) as temporary:
                temporary.write_bytes(data)


@contextmanager
def replacing_output(path: Path, own: Collection[str] = ()) -> Iterator[Path]:
    """`write_output` for a file that is filled bit by bit."""
    protect_sources([path])
    with _replacing(path) as temporary:
        yield temporary
        digest = file_digest(temporary)
        back_up_unless_own(path, {digest, *own})
    remember_as_own(path, digest)


def write_atomically(path: Path, data: bytes | str) -> None:
    """With no backup: for Minicade's own records and caches, and for edits that were asked for."""
    with _replacing(path) as temporary:
        temporary.write_bytes(data.encode() if isinstance(data, str) else data)


def remove_file(path: Path) -> None:
    note_change(path)
    with refusing_unwritable(path):
        path.unlink(missing_ok=True)


def set_aside(path: Path) -> None:
    """Remove a person's file, and keep it as `NAME.bak`."""
    with refusing_unwritable(path):
        back_up_unless_own(path, ())
    remove_file(path)


def protect_sources(outputs: Iterable[Path], sources: Iterable[Path] = ()) -> None:
    """Refuse an output that is an input, before its content is known."""
    for path in inputs_among(outputs, sources):
        raise refuse(_IS_A_SOURCE, path)


def inputs_among(outputs: Iterable[Path], sources: Iterable[Path] = ()) -> list[Path]:
    """Those that are among the sources, or that the command has read."""
    existing = {path: identity for path in outputs if (identity := _identity(path))}
    protected = {_identity(source) for source in (*sources, *inputs_so_far()) if existing}
    return sorted(path for path, identity in existing.items() if identity in protected)


def remove_temporaries(folder: Path, prefix: str = "") -> None:
    """Delete the half-written files that a killed command left."""
    with suppress(OSError):
        for path in folder.glob(f".{prefix}*.tmp"):
            if _TEMPORARY.fullmatch(path.name):
                path.unlink()


@contextmanager
def refusing_unwritable(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise refuse(_UNWRITABLE.format(cause=error.strerror), path) from None


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    """A file to fill, which then takes the path's place: readers see the old or the new."""
    # The prefix tells this file's leftovers from what another command is writing beside it.
    prefix = f"{zlib.crc32(fsencode(path.name)):08x}"
    temporary = path.parent / f".{prefix}{secrets.token_hex(12)}.tmp"
    note_change(path)
    with refusing_unwritable(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        remove_temporaries(path.parent, prefix)
        try:
            yield temporary
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for one file, through any link or spelling of its name."""
    try:
        status = path.resolve().stat()
    except (OSError, RuntimeError):
        return None
    return status.st_dev, status.st_ino
