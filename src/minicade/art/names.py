"""File names: of pictures, and of the sprites and atlases that become files."""

import re

PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp")

_NAME = re.compile(r"\w([\w .@+-]{0,62}[\w+-])?")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def is_safe_name(name: str) -> bool:
    """Whether this is a plain file name on every system. Chinese is welcome."""
    return bool(_NAME.fullmatch(name)) and not _WINDOWS_DEVICE.fullmatch(name)
