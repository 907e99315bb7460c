"""Make one small font that holds just some characters."""

import io
import logging

from fontTools.ttLib import TTFont

from minicade.studio.assets.cache import cached

# Coordinates this coarse take one byte each, and are still finer than a title's pixels.
_UNITS_PER_EM = 256
_UNUSED_TABLES = ["BASE", "STAT", "gasp", "vhea", "vmtx"]


def subset_of(faces: list[bytes], characters: str) -> bytes:
    """Each character comes from the first of the faces that has it."""
    wanted = "".join(sorted(set(characters)))
    return cached(lambda: _merged(faces, wanted), *faces, wanted.encode(errors="replace"))


def as_woff2(font: bytes) -> bytes:
    """For browsers. It is about a fifth smaller than the same font gzipped."""

    def convert() -> bytes:
        packed = TTFont(io.BytesIO(font), recalcTimestamp=False)
        packed.flavor = "woff2"
        return _bytes_of(packed)

    return cached(convert, b"woff2", font)


def _merged(faces: list[bytes], characters: str) -> bytes:
    from fontTools.merge import Merger  # slow to import, and not needed once the result is cached

    logging.getLogger("fontTools").setLevel(logging.ERROR)
    parts: list[bytes] = []
    left = set(map(ord, characters))
    for face in faces:
        font = TTFont(io.BytesIO(face), recalcTimestamp=False)
        own = left & set(font.getBestCmap())
        left -= own
        if own or not parts:
            parts.append(_cut(font, own))
    if len(parts) == 1:
        return parts[0]
    merged = Merger().merge([io.BytesIO(part) for part in parts])
    # The date of the merge would make each export differ.
    merged.recalcTimestamp = False
    merged["head"].created = merged["head"].modified = font["head"].modified
    return _bytes_of(merged)


def _cut(font: TTFont, codes: set[int]) -> bytes:
    from fontTools import subset
    from fontTools.ttLib.scaleUpem import scale_upem

    options = subset.Options(hinting=False, layout_features=["kern"], name_IDs=[*range(7), 13, 14])
    options.drop_tables = options.drop_tables + _UNUSED_TABLES
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=codes)
    cutter.subset(font)
    if "glyf" in font and "fvar" not in font and font["head"].unitsPerEm > _UNITS_PER_EM:
        scale_upem(font, _UNITS_PER_EM)
    font.flavor = None  # WeChat takes no WOFF
    return _bytes_of(font)


def _bytes_of(font: TTFont) -> bytes:
    buffer = io.BytesIO()
    font.save(buffer)
    return buffer.getvalue()
