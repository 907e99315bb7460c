"""Build a manifest's atlases in memory."""

import io
from dataclasses import dataclass, replace
from pathlib import Path

from PIL import ExifTags, Image

from minicade.art.atlas.formats import atlas_files
from minicade.art.atlas.model import Animation, Frame, Page, page_stem
from minicade.art.atlas.packing import DoesNotFit, Packing, Picture, pack
from minicade.art.images import image_suffix, png_bytes
from minicade.art.manifest.model import Atlas, Manifest
from minicade.art.manifest.reading import read_manifest
from minicade.art.manifest.sources import LoadedSource, load_source, provenance_faults, sha256
from minicade.art.manifest.sprites import BuiltSprite, build_sprite
from minicade.art.manifest.warnings import atlas_warnings, cleaning_warnings
from minicade.art.tokens.strip import build_tokens
from minicade.core.text import Text
from minicade.support.problems import InputError, Problem, collecting, refuse
from minicade.support.progress import Progress, no_progress

_DOES_NOT_FIT = Text(
    "it needs a page of {needed} px; raise the atlas's max_size, or give the sprite a width",
    "需要 {needed} 像素的图集页；请调大图集的 max_size，或给精灵设置 width",
)
_NAME_CLASH = Text(
    "two atlases would both write {file}; rename one", "两个图集都会写入 {file}，请给其中一个改名"
)
_OTHER_SIZE = Text(
    "the picture is {real}, but size says {recorded}; slice it again",
    "图片实际为 {real}，但 size 写的是 {recorded}；请重新切图",
)


@dataclass(frozen=True)
class BuiltArt:
    manifest: Manifest
    sources: dict[str, LoadedSource]  # those in use, by id
    sprites: dict[str, BuiltSprite]  # by name, in the manifest's order
    animations: dict[str, Animation]
    pages: list[Page]  # of every atlas; each has its picture and its frames
    colours: dict[str, str]  # the tokens, as CSS colours
    files: dict[str, bytes]  # pictures, PixiJS JSON, Cocos plists and token files, by name
    warnings: list[Problem]


def build_art(path: Path, progress: Progress = no_progress) -> BuiltArt:
    """Build the manifest at `path`, writing nothing. Raises `InputError`."""
    manifest = read_manifest(path)
    used = dict.fromkeys(sprite.source for sprite in manifest.sprites.values())
    sources = {name: load_source(manifest, manifest.sources[name]) for name in used}
    warnings = _source_warnings(manifest, sources)
    sprites = _build_sprites(manifest, sources, progress)
    warnings += cleaning_warnings(manifest, sprites, sources)
    strip = build_tokens(manifest.tokens) if manifest.tokens else None
    files = dict(strip.files) if strip else {}
    animations = {name: Animation(**dict(one)) for name, one in manifest.animations.items()}
    pages: list[Page] = []
    for atlas in manifest.atlases.values():
        members = [sprite for sprite in sprites.values() if sprite.entry.atlas == atlas.name]
        if atlas.kind == "packed":
            own_pages = _packed_pages(manifest, atlas, members)
        else:
            own_pages = _original_pages(atlas, members, sources)
        own_pages = [_with_animations(page, animations) for page in own_pages]
        pages += own_pages
        for name, data in atlas_files(own_pages).items():
            if name.lower() in map(str.lower, files):
                line = manifest.lines["atlas", atlas.name]
                raise refuse(_NAME_CLASH.format(file=name), path, line)
            files[name] = data
    warnings += atlas_warnings(manifest, sprites, pages)
    warnings += strip.warnings if strip else []
    colours = strip.colours if strip else {}
    return BuiltArt(manifest, sources, sprites, animations, pages, colours, files, warnings)


def _with_animations(page: Page, animations: dict[str, Animation]) -> Page:
    names = {frame.name for frame in page.frames}
    return replace(page, animations=tuple(a for a in animations.values() if a.frames[0] in names))


def _source_warnings(manifest: Manifest, sources: dict[str, LoadedSource]) -> list[Problem]:
    warnings = []
    for name, loaded in sources.items():
        source = manifest.sources[name]
        faults = list(provenance_faults(manifest, source, sha256(loaded.data)))
        if source.size and source.size != loaded.sheet.image.size:
            real, recorded = (f"{w}×{h}" for w, h in (loaded.sheet.image.size, source.size))
            faults.append(_OTHER_SIZE.format(real=real, recorded=recorded))
        warnings += [manifest.problem(source, fault, "warning") for fault in faults]
    return warnings


def _build_sprites(
    manifest: Manifest, sources: dict[str, LoadedSource], progress: Progress
) -> dict[str, BuiltSprite]:
    sprites = {}
    problems: list[Problem] = []
    for done, (name, sprite) in enumerate(manifest.sprites.items(), 1):
        with collecting(problems):
            sprites[name] = build_sprite(manifest, sprite, sources[sprite.source].sheet)
        progress(done, len(manifest.sprites))
    if problems:
        raise InputError(problems)
    return sprites


def _packed_pages(manifest: Manifest, atlas: Atlas, sprites: list[BuiltSprite]) -> list[Page]:
    pictures = [
        Picture(one.entry.name, one.image, one.entry.anchor, one.ratio, one.entry.filter)
        for one in sprites
    ]
    packing = Packing(**atlas.model_dump(exclude={"name", "kind"}))
    together = [animation.frames for animation in manifest.animations.values()]
    try:
        return pack(atlas.name, pictures, packing, together)
    except DoesNotFit as error:
        message = _DOES_NOT_FIT.format(needed=error.needed)
        raise InputError([manifest.problem(manifest.sprites[error.name], message)]) from None


def _original_pages(
    atlas: Atlas, sprites: list[BuiltSprite], sources: dict[str, LoadedSource]
) -> list[Page]:
    """One page for each source: its own bytes, and rectangles into them."""
    frames: dict[str, list[Frame]] = {}
    for sprite in sprites:
        entry, rect = sprite.entry, sprite.source_rect
        whole = sprite.source_frame
        frame = Frame(entry.name, rect, whole[2:], rect.moved(-whole.x, -whole.y)[:2], entry.anchor)
        frame = replace(frame, ratio=sprite.ratio, filter=entry.filter)
        frames.setdefault(entry.source, []).append(frame)
    pages = []
    for index, (name, own_frames) in enumerate(frames.items()):
        data, image = sources[name].data, sources[name].sheet.image
        if not _engines_show_as_measured(data):
            data = png_bytes(image)
        file = f"{page_stem(atlas.name, index)}{image_suffix(data)}"
        pages.append(Page(file, data, image.size, tuple(own_frames)))
    return pages


def _engines_show_as_measured(data: bytes) -> bool:
    """Not so an SVG, nor a photo stored on its side, which only some engines turn upright."""
    if image_suffix(data) is None:
        return False
    with Image.open(io.BytesIO(data)) as image:
        return bool(image.getexif().get(ExifTags.Base.Orientation, 1) == 1)
