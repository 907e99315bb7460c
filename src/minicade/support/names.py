"""File names as other systems wrote them: in GBK bytes from Windows, or decomposed by a Mac."""

import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from minicade.core.rules import Json

# Python keeps each byte that is not UTF-8 as a lone surrogate, which no page or JSON can hold.
_PART_WITH_BYTES = re.compile(r"(?<![^/])[^/]*[\udc80-\udcff][^/]*")


def readable(name: str | Path) -> str:
    """A name or a path as text that can be shown and stored."""
    return _PART_WITH_BYTES.sub(
        lambda part: os.fsencode(part[0]).decode("gb18030", "replace"), str(name)
    )


def readable_json(value: Json) -> Json:
    """The same value, with every file name in it readable."""
    if isinstance(value, dict):
        return {readable_json(key): readable_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [readable_json(item) for item in value]
    return readable(value) if isinstance(value, str) and not value.isascii() else value


def comparable(name: str) -> str:
    """The same for every way of storing one name."""
    return unicodedata.normalize("NFC", readable(name))


def on_disk(path: Path) -> Path:
    """The path as the disk spells it. One that is not there keeps its own name."""
    with suppress(OSError):
        if str(path).isascii() or path.exists():
            return path
        folder, wanted = on_disk(path.parent), comparable(path.name)
        same = (entry for entry in folder.iterdir() if comparable(entry.name) == wanted)
        return min(same, default=folder / path.name)
    return path
