"""A build's warnings: what cleaning left open, and what would go wrong in an engine."""

from collections.abc import Iterator, Sequence

import numpy as np

from minicade.art.atlas.bleeding import hides_colour
from minicade.art.atlas.model import Page
from minicade.art.manifest.model import Manifest
from minicade.art.manifest.sources import LoadedSource
from minicade.art.manifest.sprites import BuiltSprite
from minicade.art.sheets.doubts import summary
from minicade.art.sheets.options import Cleaning
from minicade.art.sheets.points import idle_points
from minicade.core.text import Text
from minicade.support.problems import Problem

_MERGED_IN_COCOS = Text(
    "Cocos Creator drops a name's last dot and what follows, so {names} would all become "
    "“{key}”; use - or _ in place of the dot",
    "Cocos Creator 会去掉名称中最后一个点及其后的内容，{names} 都会变成“{key}”；请把点换成 - 或 _",
)
_HIDDEN_COLOUR = Text(
    'colour is hidden under its clear pixels and may show as a rim; an "original" atlas copies '
    'the file as it is, so use "packed"',
    '透明像素下藏有颜色，可能显示为一圈杂边；"original" 图集会原样复制文件，请改用 "packed"',
)
_SEVERAL_PAGES = Text(
    "its frames are on {count} pages, and PixiJS's `sheet.animations` sees only one; "
    "put them in one packed atlas with a larger max_size, or give them a width",
    "各帧分布在 {count} 个图集页上，而 PixiJS 的 `sheet.animations` 只能看到一页；"
    "请把它们放进同一个 packed 图集并调大 max_size，或给它们设置 width",
)
_SEVERAL_SIZES = Text(
    "its frames differ in size, so it may jitter; cut them with `art slice --frames`",
    "各帧尺寸不一，播放时可能抖动；请用 `art slice --frames` 切图",
)


def cleaning_warnings(
    manifest: Manifest, sprites: dict[str, BuiltSprite], sources: dict[str, LoadedSource]
) -> Iterator[Problem]:
    sharing: dict[tuple[str, Cleaning], list[BuiltSprite]] = {}
    for sprite in sprites.values():
        sharing.setdefault((sprite.entry.source, sprite.entry.cleaning), []).append(sprite)
        if sprite.doubts:
            yield manifest.problem(
                sprite.entry, summary(sprite.doubts, in_manifest=True), "warning"
            )
    for (source, cleaning), own in sharing.items():
        rects = [one.source_rect for one in sprites.values() if one.entry.source == source]
        for message in idle_points(sources[source].sheet, rects, cleaning):
            yield manifest.problem(own[0].entry, message, "warning")


def atlas_warnings(
    manifest: Manifest, sprites: dict[str, BuiltSprite], pages: Sequence[Page]
) -> Iterator[Problem]:
    for page in pages:
        for key, names in _cocos_clashes(page).items():
            message = _MERGED_IN_COCOS.format(names=", ".join(names), key=key)
            yield manifest.problem(manifest.sprites[names[0]], message, "warning")
    hiding = {
        sprite.entry.source: None
        for sprite in sprites.values()
        if manifest.atlas_of(sprite.entry).kind == "original"
        and hides_colour(np.asarray(sprite.image))
    }
    for source in hiding:
        yield manifest.problem(manifest.sources[source], _HIDDEN_COLOUR, "warning")
    page_of = {frame.name: page.file for page in pages for frame in page.frames}
    for animation in manifest.animations.values():
        if (count := len({page_of[name] for name in animation.frames})) > 1:
            yield manifest.problem(animation, _SEVERAL_PAGES.format(count=count), "warning")
        if len({sprites[name].image.size for name in animation.frames}) > 1:
            yield manifest.problem(animation, _SEVERAL_SIZES, "warning")


def _cocos_clashes(page: Page) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for frame in page.frames:
        names.setdefault(frame.name.rsplit(".", 1)[0], []).append(frame.name)
    return {key: clashing for key, clashing in names.items() if len(clashing) > 1}
