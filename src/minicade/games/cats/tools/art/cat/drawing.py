"""Draw a cat's head on a 256x256 canvas."""

from pathlib import Path

from PIL import Image

from minicade.art.images import png_bytes
from minicade.art.names import is_safe_name
from minicade.art.svg import render_svg
from minicade.core.text import Text
from minicade.core.theme import brightness
from minicade.support.outputs import write_outputs
from minicade.support.problems import refuse

from .accessory import accessory_layers
from .look import CatLook

SIZE = 256
THUMB_SIZE = 128

_BAD_CITY = Text("“{city}” is not a city's id, such as lisbon", "“{city}”不是 lisbon 这样的城市 id")

_INK = "#4a2a22"
_CREAM = "#fff4e2"
_CHARCOAL = "#5a5058"
_HEAD = (
    "M128 66C186 66 218 100 222 148C226 196 184 216 128 216"
    "C72 216 30 196 34 148C38 100 70 66 128 66Z"
)
_EAR = "M42 126C33 94 35 60 43 39Q46 31 55 34C77 42 99 58 112 78Z"
_INNER_EAR = "M53 94C49 79 50 63 54 51C67 56 79 65 88 75Q67 81 53 94Z"


def cat_svg(look: CatLook) -> bytes:
    """The cat as a 256x256 SVG with a transparent background."""
    accessory = accessory_layers(look.accessory)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIZE} {SIZE}" width="{SIZE}"'
        f' height="{SIZE}" color="{look.base_colour}" stroke="{_INK}" stroke-width="6"'
        ' stroke-linecap="round" stroke-linejoin="round">',
        f'<clipPath id="head"><path d="{_HEAD}"/></clipPath>',
        accessory.behind,
        _ears(look),
        f'<path d="{_HEAD}" fill="{look.base_colour}"/>',
        f'<g clip-path="url(#head)" stroke="none">{_markings(look)}',
        '<path d="M20 160Q50 204 128 204T236 160V230H20Z" fill="#7a3b2a" opacity=".1"/></g>',
        f'<path d="{_HEAD}" fill="none"/>',
        _face(look),
        accessory.front,
        "</svg>",
    ]
    return "\n".join(parts).encode()


def cat_pictures(look: CatLook) -> tuple[Image.Image, Image.Image]:
    """The cat at 256 pixels, and its thumbnail at 128."""
    svg = cat_svg(look)
    return render_svg(svg, SIZE, SIZE), render_svg(svg, THUMB_SIZE, THUMB_SIZE)


def write_cat(look: CatLook, city: str, folder: Path) -> list[Path]:
    """Write `cat_{city}.png` and `cat_{city}_thumb.png`."""
    if not is_safe_name(city):
        raise refuse(_BAD_CITY.format(city=city))
    paths = [folder / f"cat_{city}.png", folder / f"cat_{city}_thumb.png"]
    sources = [look.accessory] if isinstance(look.accessory, Path) else []
    write_outputs(dict(zip(paths, map(png_bytes, cat_pictures(look)))), sources)
    return paths


def _mirrored(shapes: str) -> str:
    return f'<g transform="matrix(-1 0 0 1 {SIZE} 0)">{shapes}</g>'


def _both_sides(shapes: str) -> str:
    return shapes + _mirrored(shapes)


def _is_dark(colour: str) -> bool:
    return brightness(colour) < 105


def _ears(look: CatLook) -> str:
    base, marked = look.base_colour, look.pattern_colour
    left, right = {
        "calico": (marked, _CHARCOAL),
        "cow": (marked, marked),
        "point": (marked, marked),
    }.get(look.pattern, (base, base))
    inner = f'<path d="{_INNER_EAR}" fill="#ffa9b0" stroke="#ffa9b0" stroke-width="3"/>'
    return f'<path d="{_EAR}" fill="{left}"/>{inner}' + _mirrored(
        f'<path d="{_EAR}" fill="{right}"/>{inner}'
    )


def _markings(look: CatLook) -> str:
    colour = look.pattern_colour
    if look.pattern == "tabby":
        stripes = "M94 62Q96 92 105 104Q112 88 111 62Z M28 122Q48 122 62 133Q46 139 28 137Z"
        return (
            _both_sides(
                f'<path d="{stripes} M28 144Q44 143 55 150Q44 156 28 156Z" fill="{colour}"/>'
            )
            + f'<path d="M118 60Q119 98 128 116Q137 98 138 60Z" fill="{colour}"/>'
            + f'<path d="M128 146C108 146 106 164 82 178Q66 192 70 220H186Q190 192 174 178'
            f'C150 164 148 146 128 146Z" fill="{_CREAM}"/>'
        )
    if look.pattern == "calico":
        return (
            f'<path d="M20 60H122C126 100 116 128 104 150C90 172 50 164 20 158Z" fill="{colour}"/>'
            f'<path d="M146 60C140 96 160 114 184 116C200 118 206 134 232 132V60Z"'
            f' fill="{_CHARCOAL}"/>'
        )
    if look.pattern == "cow":
        return (
            f'<path d="M20 60H129C128 100 112 114 88 116C66 118 58 140 20 146Z'
            f' M127 60C130 96 146 112 168 114C194 116 196 140 236 142V60Z" fill="{colour}"/>'
            f'<ellipse cx="160" cy="196" rx="11" ry="8" fill="{colour}"/>'
        )
    if look.pattern == "point":
        return (
            f'<radialGradient id="mask"><stop offset=".45" stop-color="{colour}"/>'
            f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
            '<ellipse cx="128" cy="158" rx="84" ry="66" fill="url(#mask)"/>'
        )
    return ""


def _face(look: CatLook) -> str:
    """Lines turn cream where the fur under them is too dark for ink."""
    masked = look.pattern == "point"
    around_eyes = look.pattern_colour if masked else look.base_colour
    muzzle = _CREAM if look.pattern == "tabby" else around_eyes
    mouth_line = _CREAM if _is_dark(muzzle) else _INK
    whisker_line = "#b9a79c" if _is_dark(look.base_colour) else _INK
    cheek = (
        '<ellipse cx="68" cy="173" rx="16" ry="10" fill="#ff7f93" opacity=".6" stroke="none"/>'
        f'<path d="M48 165Q32 159 15 161M49 178Q33 179 19 187" fill="none" stroke="{whisker_line}"'
        ' stroke-width="4"/>'
    )
    if look.expression == "squint":
        line = _CREAM if _is_dark(around_eyes) else _INK
        eyes = _both_sides(
            f'<path d="M74 151Q90 128 106 151" fill="none" stroke="{line}" stroke-width="7"/>'
        )
    else:
        iris = "#5cc8ff" if masked else "#ffc93c" if _is_dark(around_eyes) else "#b8722e"
        eyes = _open_eye(90, iris) + _open_eye(166, iris)
    return (
        _both_sides(cheek)
        + eyes
        + _mouth(look.expression, mouth_line)
        + '<path d="M121 159H135L128 166Z" fill="#ff7f93" stroke="#ff7f93"/>'
    )


def _open_eye(x: int, iris: str) -> str:
    return (
        f'<g transform="translate({x} 144)" stroke="none">'
        f'<ellipse rx="16" ry="18" fill="{iris}" stroke="#33201c" stroke-width="3.5"/>'
        '<ellipse cy="-3" rx="13" ry="14" fill="#33201c"/>'
        '<circle cx="-5" cy="-7" r="6" fill="#fff"/><circle cx="6" cy="5" r="3" fill="#fff"/></g>'
    )


def _mouth(expression: str, line: str) -> str:
    below = {
        "tongue": '<path d="M118 181V190a10 10 0 0 0 20 0V181L128 174Z" fill="#ff7f93"/>'
        '<path d="M128 182v8" stroke="#d94f6b" stroke-width="2.5"/>',
        "squint": '<path d="M116 182Q128 208 140 182L128 174Z" fill="#e2566c"/>',
    }.get(expression, "")
    lips = '<path d="M107 174C110 185 126 184 128 170C130 184 146 185 149 174" fill="none"/>'
    return f'<g stroke="{line}" stroke-width="4.5">{below}{lips}</g>'
