"""Digests that tell whether files have changed."""

import hashlib
import os
from collections.abc import Callable, Iterable
from pathlib import Path


def file_digest(path: Path) -> str:
    """The SHA-256 of a file's bytes, or nothing if it cannot be read."""
    try:
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""


def file_stamp(path: Path) -> str:
    """Its time and size, which cost little enough to look at many times a second."""
    try:
        status = path.stat()
    except OSError:  # an editor may be replacing it
        return ""
    return f"{status.st_mtime_ns} {status.st_size}"


def source_digest(
    folder: Path, files: Iterable[Path], summary: Callable[[Path], str] = file_digest
) -> str:
    """It changes with the files and their names in the folder, and not with the folder's place."""
    digest = hashlib.sha256()
    for file in files:
        digest.update(os.fsencode(f"{file.relative_to(folder).as_posix()}\0{summary(file)}\0"))
    return digest.hexdigest()
