"""Colours as CSS and DTCG write them, and the contrast between two."""

import math
import re
from typing import NamedTuple

from coloraide import Color

from minicade.core.rules import Json

_FUNCTION = re.compile(r"(rgb|hsl|hs[vb]|oklch|oklab)a?\(([^()]*)\)")
_BARE_HEX = re.compile(r"(?:0x)?([0-9a-f]{6}|[0-9a-f]{8})")
_IN_PERCENT = ("hsl", "hwb")  # DTCG gives their last two components from 0 to 100


class Colour(NamedTuple):
    red: int
    green: int
    blue: int
    alpha: int = 255

    @property
    def css(self) -> str:
        return "#" + bytes(self if self.alpha < 255 else self[:3]).hex()


def parse_colour(value: Json) -> Colour | None:
    """A CSS colour or a DTCG colour object. None if it is neither."""
    try:
        colour = _from_dtcg(value) if isinstance(value, dict) else _from_css(value.strip().lower())
        shares = [*colour.convert("srgb").clip().coords(nans=False), colour.alpha(nans=False)]
        return Colour(*(math.floor(share * 255 + 0.5) for share in shares))
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError):
        return None


def contrast(front: Colour, back: Colour) -> float:
    """The WCAG 2 ratio, from 1 to 21."""
    ground = Color(back.css).set("alpha", 1)
    return Color.layer([front.css, ground], space="srgb").contrast(ground)


def _from_css(text: str) -> Color:
    if bare := _BARE_HEX.fullmatch(text):
        text = f"#{bare[1]}"
    if call := _FUNCTION.fullmatch(text):
        # Design tools mix commas, spaces and slashes more freely than CSS allows.
        first, second, third, *alpha = re.split(r"[\s,/]+", call[2].strip())
        opening = "color(--hsv " if call[1] in ("hsv", "hsb") else f"{call[1]}("
        text = f"{opening}{' / '.join([f'{first} {second} {third}', *alpha])})"
    colour = Color(text)
    if colour.space() == "srgb" and not colour.in_gamut():
        raise ValueError(text)  # CSS would clamp it, and so hide the slip
    return colour


def _from_dtcg(value: Json) -> Color:
    alpha = float(value.get("alpha", 1))
    space = value.get("colorSpace")
    # Other spaces reach beyond sRGB, so the author's own `hex` is the better stand-in.
    is_exact = space in ("srgb", "srgb-linear", "hsl", "oklch", "oklab")
    if "components" not in value or ("hex" in value and not is_exact):
        return _from_css(value["hex"].lower()).set("alpha", alpha)
    first, second, third = (0.0 if part == "none" else float(part) for part in value["components"])
    scale = 100 if space in _IN_PERCENT else 1
    return Color(space, [first, second / scale, third / scale], alpha)
