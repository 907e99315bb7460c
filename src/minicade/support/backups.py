"""Keep a file that an output would replace, unless Minicade wrote it and nobody has changed it."""

import hashlib
import os
import shutil
from collections.abc import Collection
from contextlib import suppress
from itertools import count
from pathlib import Path

from minicade.core.text import Text
from minicade.support.cache import cache_folder
from minicade.support.digests import file_digest
from minicade.support.file_watch import tell_user
from minicade.support.names import readable
from minicade.support.problems import Problem

_KEPT = Text(
    "the file that was here may be your own work, so it was kept as {name}",
    "原有的文件可能是你自己的，已保留为 {name}",
)


def back_up_unless_own(path: Path, own: Collection[str]) -> None:
    """`own` holds the digests of more contents that can be replaced with nothing lost."""
    if not path.is_file():
        return
    digest = file_digest(path)
    if digest and (digest in own or digest == _last_written(path)):
        return
    with path.open("rb") as old:
        for number in count(1):
            backup = path.with_name(f"{path.name}.bak" + (f".{number}" if number > 1 else ""))
            with suppress(FileExistsError), backup.open("xb") as copy:
                shutil.copyfileobj(old, copy)
                break
    tell_user(Problem(path, None, _KEPT.format(name=readable(backup.name)), "warning"))


def remember_as_own(path: Path, digest: str) -> None:
    # Without the note, the next output only makes a backup that was not needed.
    with suppress(OSError):
        _note_of(path).parent.mkdir(parents=True, exist_ok=True)
        _note_of(path).write_bytes(digest.encode())


def _last_written(path: Path) -> str | None:
    with suppress(OSError):
        return _note_of(path).read_bytes().decode(errors="replace")
    return None


def _note_of(path: Path) -> Path:
    place = os.fsencode(path.parent.resolve() / path.name)
    return cache_folder() / "written" / hashlib.sha256(place).hexdigest()
