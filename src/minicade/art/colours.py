"""Colours as CSS and DTCG write them, and the contrast between two."""

import colorsys
import math
import re
from typing import NamedTuple

from PIL import ImageColor

from minicade.core.rules import Json

_FUNCTION = re.compile(r"(rgb|hsl|oklch|oklab)a?\(([^()]*)\)")
_BARE_HEX = re.compile(r"(?:0x)?([0-9a-f]{6}|[0-9a-f]{8})")
# What 100% stands for in each argument of a CSS function.
_FULL_SCALE = {
    "rgb": (255, 255, 255),
    "hsl": (360, 100, 100),
    "oklch": (1, 0.4, 360),
    "oklab": (1, 0.4, 0.4),
}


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
        return _from_dtcg(value) if isinstance(value, dict) else _from_css(value.strip().lower())
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError):
        return None


def contrast(front: Colour, back: Colour) -> float:
    """The WCAG 2 ratio, from 1 to 21."""
    cover = front.alpha / 255
    seen = [top * cover + under * (1 - cover) for top, under in zip(front[:3], back[:3])]
    darker, lighter = sorted((_luminance(*seen), _luminance(*back[:3])))
    return (lighter + 0.05) / (darker + 0.05)


def _from_css(text: str) -> Colour:
    if text == "transparent":
        return Colour(0, 0, 0, 0)
    if bare := _BARE_HEX.fullmatch(text):
        text = f"#{bare[1]}"
    call = _FUNCTION.fullmatch(text)
    if call is None:
        return Colour(*ImageColor.getrgb(text))
    words = re.split(r"[\s,/]+", call[2].strip())
    if len(words) > 4:
        raise ValueError(text)
    numbers = [_number(word, full) for word, full in zip(words, _FULL_SCALE[call[1]] + (1,))]
    return _from_space(call[1], *numbers)


def _number(word: str, full: float) -> float:
    return float(word[:-1]) * full / 100 if word.endswith("%") else float(word.removesuffix("deg"))


def _from_dtcg(value: Json) -> Colour:
    alpha = float(value.get("alpha", 1))
    space = value.get("colorSpace")
    if space in ("srgb", "srgb-linear", "hsl", "oklch", "oklab") and "components" in value:
        first, second, third = (0.0 if c == "none" else float(c) for c in value["components"])
        return _from_space(space, first, second, third, alpha)
    return _from_css(value["hex"].lower())._replace(alpha=_byte(alpha))


def _from_space(space: str, first: float, second: float, third: float, alpha: float = 1) -> Colour:
    channels = (first, second, third)
    if space == "rgb":
        if not all(0 <= channel <= 255 for channel in channels):
            raise ValueError(channels)  # CSS would clamp it, and so hide the slip
        channels = (first / 255, second / 255, third / 255)
    elif space == "hsl":
        channels = colorsys.hls_to_rgb(first / 360 % 1, third / 100, second / 100)
    elif space == "oklch":
        hue = math.radians(third)
        return _from_space("oklab", first, second * math.cos(hue), second * math.sin(hue), alpha)
    elif space == "oklab":
        return _from_space("srgb-linear", *_oklab_to_linear(first, second, third), alpha)
    elif space == "srgb-linear":
        channels = (_gamma(first), _gamma(second), _gamma(third))
    red, green, blue = map(_byte, channels)
    return Colour(red, green, blue, _byte(alpha))


def _oklab_to_linear(lightness: float, a: float, b: float) -> tuple[float, float, float]:
    long = (lightness + 0.3963377774 * a + 0.2158037573 * b) ** 3
    medium = (lightness - 0.1055613458 * a - 0.0638541728 * b) ** 3
    short = (lightness - 0.0894841775 * a - 1.2914855480 * b) ** 3
    return (
        4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short,
        -1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short,
        -0.0041960863 * long - 0.7034186147 * medium + 1.7076147010 * short,
    )


def _gamma(linear: float) -> float:
    return 12.92 * linear if linear <= 0.0031308 else 1.055 * math.pow(linear, 1 / 2.4) - 0.055


def _byte(share: float) -> int:
    return min(max(math.floor(share * 255 + 0.5), 0), 255)


def _luminance(*channels: float) -> float:
    shares = [channel / 255 for channel in channels]
    linear = [s / 12.92 if s <= 0.04045 else math.pow((s + 0.055) / 1.055, 2.4) for s in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
