"""Describe atlas pages as PixiJS JSON and as Cocos plists."""

import json
import plistlib
from collections.abc import Sequence

from minicade.art.atlas.model import Animation, Frame, Page
from minicade.core.rules import Json


def atlas_files(pages: Sequence[Page]) -> dict[str, bytes]:
    """The picture, JSON and plist of each page of one atlas, by file name."""
    files = {}
    for page in pages:
        # PixiJS loads the other pages along with the first.
        related = pages[1:] if page is pages[0] else ()
        files[page.file] = page.data
        files[f"{page.stem}.json"] = pixi_json(page, related)
        files[f"{page.stem}.plist"] = cocos_plist(page)
    return files


def pixi_json(page: Page, related: Sequence[Page] = ()) -> bytes:
    meta: Json = {
        "app": "minicade",
        "version": "1",
        "image": page.file,
        "format": "RGBA8888",
        "size": dict(zip("wh", page.size)),
        "scale": "1",
    }
    if related:
        meta["related_multi_packs"] = [f"{other.stem}.json" for other in related]
    frames = {frame.name: _pixi_frame(frame) for frame in page.frames}
    atlas = {"frames": frames, "meta": meta}
    if page.animations:
        atlas["animations"] = {one.name: one.frames for one in page.animations}
        meta["animations"] = {
            one.name: {"fps": one.fps, "loop": one.loop} for one in page.animations
        }
    text = json.dumps(atlas, ensure_ascii=False, indent=1)
    return f"{text}\n".encode()


def _pixi_frame(frame: Frame) -> Json:
    stored = frame.rect[2:]
    entry = {
        "frame": frame.rect._asdict(),
        "rotated": frame.rotated,
        "trimmed": stored != frame.size,
        "spriteSourceSize": dict(zip("xywh", frame.offset + stored)),
        "sourceSize": dict(zip("wh", frame.size)),
        "anchor": dict(zip("xy", frame.anchor)),
    }
    if frame.ratio is not None:
        entry["displayRatio"] = round(frame.ratio, 6)
    return entry | _filter(frame)


def _filter(frame: Frame) -> dict[str, Json]:
    return {} if frame.filter == "smooth" else {"filter": frame.filter}


def cocos_plist(page: Page) -> bytes:
    metadata = {
        "format": 3,
        "pixelFormat": "RGBA8888",
        "premultiplyAlpha": False,
        "realTextureFileName": page.file,
        "size": _pair(*page.size),
        "textureFileName": page.file,
    }
    frames = {frame.name: _cocos_frame(frame) | _filter(frame) for frame in page.frames}
    atlas = {"frames": frames, "metadata": metadata}
    if page.animations:
        # Cocos2d's AnimationCache reads these two keys, and its SpriteFrameCache the others.
        atlas["animations"] = {one.name: _cocos_animation(one) for one in page.animations}
        atlas["properties"] = {"format": 2, "spritesheets": [f"{page.stem}.plist"]}
    return plistlib.dumps(atlas, sort_keys=False)


def _cocos_animation(animation: Animation) -> Json:
    """`loops` is a count, and cannot say "for ever", so `loop` and `fps` stand beside it."""
    return {
        "delayPerUnit": 1 / animation.fps,
        "fps": animation.fps,
        "frames": [{"spriteframe": name, "delayUnits": 1} for name in animation.frames],
        "loop": animation.loop,
        "loops": 1,
        "restoreOriginalFrame": False,
    }


def _cocos_frame(frame: Frame) -> Json:
    """Cocos measures from centre to centre, and its y axis points up."""
    x, y, width, height = frame.rect
    right = frame.offset[0] + (width - frame.size[0]) / 2
    up = (frame.size[1] - height) / 2 - frame.offset[1]
    return {
        "aliases": [],
        "anchor": _pair(frame.anchor[0], 1 - frame.anchor[1]),
        "spriteOffset": _pair(right, up),
        "spriteSize": _pair(width, height),
        "spriteSourceSize": _pair(*frame.size),
        "textureRect": f"{{{_pair(x, y)},{_pair(width, height)}}}",
        "textureRotated": frame.rotated,
    }


def _pair(first: float, second: float) -> str:
    return f"{{{first:g},{second:g}}}"
