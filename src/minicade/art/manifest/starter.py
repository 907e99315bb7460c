"""Start a manifest from a sliced sheet."""

import os
from pathlib import Path

import tomlkit

from minicade.art.manifest.model import DEFAULT_FPS, FORMAT
from minicade.art.manifest.sources import file_sha256
from minicade.art.sheets.defects import find_defects
from minicade.art.sheets.naming import plain_stem
from minicade.art.sheets.slicing import Slice, SlicedSheet
from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.support.problems import refuse

_EXISTS = Text(
    "this file exists and may hold your edits; choose another name",
    "这个文件已存在，里面可能有你的修改，请换一个名称",
)


def starter_manifest(sliced: SlicedSheet, path: Path, fps: float = DEFAULT_FPS) -> str:
    """The text of a new manifest, to be saved at `path`."""
    if path.exists():
        raise refuse(_EXISTS, path)
    name = plain_stem(sliced.file)
    source = tomlkit.table()
    source.update(id=name, file=relative_path(sliced.file, path.parent))
    source.update(sha256=file_sha256(sliced.file), generator="", prompt="")
    source.add(tomlkit.comment("requested_size = [1024, 1024]"))
    source["size"] = list(sliced.sheet.image.size)
    if sliced.sheet.grid:
        source["grid"] = list(sliced.sheet.grid)
    status = tomlkit.string("current").comment('or "retired" or "rejected"')
    source.update(version=1, status=status, reason="")
    each = tomlkit.inline_table()
    each.update(anchor=[0.5, 0.5], **_cleaning_settings(sliced))
    source["each"] = each
    sources = tomlkit.aot()
    sources.append(source)
    document = {
        "format": FORMAT,
        "atlas": [{"name": "sprites", "kind": "packed"}],
        "source": sources,
        "sprite": [_sprite_table(one, name) for one in sliced.sprites],
    }
    if sliced.animations:
        document["animation"] = [
            {
                "name": title,
                "frames": frames,
                "fps": int(fps) if fps == int(fps) else fps,
                "loop": True,
            }
            for title, frames in sliced.animations.items()
        ]
    return tomlkit.dumps(document)


def _sprite_table(sprite: Slice, source: str) -> dict[str, Json]:
    table: dict[str, Json] = {"name": sprite.name, "source": source, "rect": list(sprite.rect)}
    return table | {"frame": list(sprite.frame)} if sprite.frame else table


def relative_path(path: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return path.resolve().as_posix()


def _cleaning_settings(sliced: SlicedSheet) -> dict[str, Json]:
    cleaning, defects = sliced.cleaning, find_defects(sliced.sheet)
    # A sprite that is off its cell's centre needs no cleaning unless it reaches a neighbour's.
    needs_cleaning = any(one.kind != "off-grid" or one.amount["crossing"] for one in defects)
    settings: dict[str, Json] = {"clean": needs_cleaning}
    if sliced.sheet.pixel_art:
        settings["filter"] = "nearest"
    if cleaning.holes != "auto":
        settings["holes"] = cleaning.holes
    for key, points in (("clear_at", cleaning.clear_at), ("keep_at", cleaning.keep_at)):
        if points:
            settings[key] = [list(point) for point in points]
    return settings
