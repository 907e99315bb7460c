"""Keep converted files between exports."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from minicade.support.outputs import cache_folder, write_atomically
from minicade.support.problems import InputError


def cached(convert: Callable[[], bytes], *inputs: bytes) -> bytes:
    """What `convert` gave for the same inputs, unless its own module has changed since."""
    parts = (Path(convert.__code__.co_filename).read_bytes(), *inputs)
    digest = hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts))
    file = cache_folder() / "assets" / digest.hexdigest()[:32]
    with suppress(OSError):
        return file.read_bytes()
    data = convert()
    with suppress(InputError):  # a cache that cannot be written only costs time
        write_atomically(file, data)
    return data
