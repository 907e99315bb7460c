"""Turn colour tokens into a strip of swatches, its rectangles and CSS variables."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from minicade.art.atlas.formats import atlas_files
from minicade.art.atlas.model import Frame, Page
from minicade.art.colours import Colour, contrast
from minicade.art.geometry import Rect
from minicade.art.images import png_bytes
from minicade.art.tokens.reading import read_tokens
from minicade.core.text import Text
from minicade.support.outputs import write_outputs
from minicade.support.problems import Problem

SWATCH = 32
MIN_CONTRAST = 4.5  # WCAG 2 level AA, for body text

_TEXT_WORDS = {"text", "ink", "fg", "foreground", "label", "on", "文字", "文本"}
_BACKGROUND_WORDS = {
    "background",
    "bg",
    "ground",
    "surface",
    "panel",
    "paper",
    "card",
    "背景",
    "面板",
}
_LINE_WORDS = {"border", "edge", "line", "outline", "shadow", "stroke"}
_EXEMPT = {"disabled", "inverse", "inverted"}  # not meant to be read on the ordinary grounds
_FILLER = {"color", "colors", "colour", "colours"}

_POOR_CONTRAST = Text(
    "{ink} on {ground} has a contrast of {ratio:.2f}:1; text needs {least}:1",
    "{ink} 在 {ground} 上的对比度为 {ratio:.2f}:1，文字至少需要 {least}:1",
)


@dataclass(frozen=True)
class TokenStrip:
    colours: dict[str, str]  # "#rrggbb" or "#rrggbbaa", by name
    page: Page
    files: dict[str, bytes]
    warnings: list[Problem]


def build_tokens(path: Path) -> TokenStrip:
    """The strip for a token file, in memory."""
    colours = read_tokens(path)
    image = Image.new("RGBA", (SWATCH * len(colours), SWATCH))
    frames = []
    for index, (name, colour) in enumerate(colours.items()):
        rect = Rect(index * SWATCH, 0, SWATCH, SWATCH)
        image.paste(colour, rect.edges)
        frames.append(Frame(name, rect, (SWATCH, SWATCH)))
    page = Page("swatches.png", png_bytes(image), image.size, tuple(frames))
    css = {name: colour.css for name, colour in colours.items()}
    files = atlas_files([page]) | {"swatches.css": css_variables(css)}
    warnings = [Problem(path, None, text, "warning") for text in _poor_contrasts(colours)]
    return TokenStrip(css, page, files, warnings)


def write_tokens(path: Path, folder: Path) -> TokenStrip:
    """Build the strip and write its files into `folder`."""
    strip = build_tokens(path)
    write_outputs({folder / name: data for name, data in strip.files.items()}, [path])
    return strip


def css_variables(colours: dict[str, str]) -> bytes:
    variables = "".join(f"  --{name}: {value};\n" for name, value in colours.items())
    return f":root {{\n{variables}}}\n".encode()


def _poor_contrasts(colours: dict[str, Colour]) -> Iterator[Text]:
    words = {name: _words(name) for name in colours}
    for ink in colours:
        if words[ink] & _TEXT_WORDS and not words[ink] & _EXEMPT:
            for ground in _backgrounds_of(ink, words):
                ratio = contrast(colours[ink], colours[ground])
                if ratio < MIN_CONTRAST:
                    yield _POOR_CONTRAST.format(
                        ink=ink, ground=ground, ratio=int(ratio * 100) / 100, least=MIN_CONTRAST
                    )


def _words(name: str) -> set[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", "-", name)
    return set(re.split(r"[-_]", spaced.lower())) - _FILLER


def _backgrounds_of(ink: str, words: dict[str, set[str]]) -> list[str]:
    """`on-accent` goes on `accent`, `button-text` on `button`, and the rest on each background."""
    fills = {
        name: own for name, own in words.items() if not own & (_TEXT_WORDS | _LINE_WORDS | _EXEMPT)
    }
    subject = words[ink] - _TEXT_WORDS
    grounds = [name for name, own in fills.items() if own & _BACKGROUND_WORDS]
    same_name = [name for name, own in fills.items() if subject in (own, own - _BACKGROUND_WORDS)]
    # `text-primary` is a rank of text, and not the text on the primary colour.
    is_rank = "on" not in words[ink] and subject & {"primary", "secondary", "muted"}
    if subject and same_name and not (is_rank and ink.lower().endswith(tuple(subject))):
        return same_name
    owners = [
        own - _TEXT_WORDS
        for own in words.values()
        if own & _TEXT_WORDS and own - _TEXT_WORDS - _BACKGROUND_WORDS
    ]
    return (
        []
        if "on" in words[ink]
        else [n for n in grounds if fills[n] - _BACKGROUND_WORDS not in owners]
    )
