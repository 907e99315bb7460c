"""The preview page: each sprite before and after cleaning, with its defects and origin."""

import base64
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from minicade.art.images import png_bytes
from minicade.art.manifest.build import BuiltArt
from minicade.art.manifest.model import Source
from minicade.art.manifest.preview_words import KINDS, WORDS
from minicade.art.manifest.sources import STATUS, sha256
from minicade.art.manifest.sprites import BuiltSprite
from minicade.art.sheets.comparison import BACKGROUND, DOUBTFUL, REMOVED, Comparison, compare
from minicade.art.sheets.defects import Defect, find_defects
from minicade.art.sheets.sheet import Sheet
from minicade.core.text import Language
from minicade.support.pages import render_page

_GAME_SIZE = 64  # the longer side, for a sprite with no game_width
_LARGEST_SHOWN = 512
_LARGEST_COMPARED = 280


@dataclass(frozen=True)
class _Card:
    number: int  # names its picture in the page's style
    sprite: BuiltSprite
    picture: str  # base64 PNG
    game_size: tuple[int, int]
    defects: list[Defect]
    comparison: Comparison | None  # None if it was not cleaned

    @property
    def compared(self) -> dict[str, str]:
        found = self.comparison
        pictures = {"before": found.before, "marked": found.marked} if found else {}
        return {key: _encoded(image, _LARGEST_COMPARED) for key, image in pictures.items()}


@dataclass(frozen=True)
class _Section:
    source: Source
    digest: str | None
    size: tuple[int, int] | None
    defects: list[Defect] | None  # None for a source that is not in use, and so was not read


def preview_page(built: BuiltArt, language: Language = "en") -> str:
    sections = {name: _section(built, source) for name, source in built.manifest.sources.items()}
    cards = []
    for number, sprite in enumerate(built.sprites.values()):
        source = sprite.entry.source
        cards.append(
            _card(number, sprite, built.sources[source].sheet, sections[source].defects or [])
        )
    cards.sort(key=lambda card: card.comparison.risk if card.comparison else (0, 0), reverse=True)
    return render_page(
        Path(__file__).with_suffix(".html"),
        language,
        words=WORDS,
        kinds=KINDS,
        statuses=STATUS,
        marks={"background": BACKGROUND, "removed": REMOVED, "doubtful": DOUBTFUL},
        built=built,
        sections=sections.values(),
        cards={card.sprite.entry.name: card for card in cards},
    )


def _section(built: BuiltArt, source: Source) -> _Section:
    loaded = built.sources.get(source.id)
    if loaded is None:
        return _Section(source, source.sha256, source.size, None)
    defects = find_defects(loaded.sheet, source.requested_size)
    return _Section(source, sha256(loaded.data), loaded.sheet.image.size, defects)


def _card(number: int, sprite: BuiltSprite, sheet: Sheet, defects: list[Defect]) -> _Card:
    entry, rect = sprite.entry, sprite.source_rect
    ratio = sprite.ratio or sprite.image.width / sprite.image.height
    width = entry.game_width or max(1, round(_GAME_SIZE * min(ratio, 1)))
    own = [
        defect
        for defect in defects
        if any(rect.is_mostly_shared(sheet.sprites[index].rect) for index in defect.sprites)
    ]
    is_cleaned = (entry.clean or entry.clear_at) and not (entry.sample or entry.mask)
    comparison = compare(sheet, rect, entry.cleaning) if is_cleaned else None
    picture = _encoded(sprite.image, _LARGEST_SHOWN)
    return _Card(number, sprite, picture, (width, max(1, round(width / ratio))), own, comparison)


def _encoded(image: Image.Image, longest: int) -> str:
    shown = image.copy()
    shown.thumbnail((longest, longest))
    return base64.b64encode(png_bytes(shown)).decode()
