"""The colours and shapes of a game's widgets."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Theme:
    """Colours are `#rrggbb`."""

    ground: str = "#f4efe6"
    panel: str = "#ffffff"
    ink: str = "#2d2a32"
    soft_ink: str = "#6b6672"
    accent: str = "#2f6fde"
    on_accent: str = "#ffffff"
    button: str = "#ece7dd"
    outline: str | None = None  # round panels and buttons
    radius: float = 16
    lip: float = 0  # how far buttons stand up from the ground
    font: str | None = None  # for headings and buttons: a built-in font, or a file in `assets/`
    font_characters: str = ""  # kept in the font, besides those of the game's short texts
    font_scans_texts: bool = True  # if not, it keeps just ASCII, the title and `font_characters`


def mix(first: str, second: str, share: float) -> str:
    """The `#rrggbb` colour that lies `share` of the way from the first to the second."""
    pairs = zip(_channels(first), _channels(second))
    return "#" + "".join([f"{int(a + (b - a) * share + 0.5):02x}" for a, b in pairs])


def brightness(colour: str) -> float:
    """How light a `#rrggbb` colour looks, from 0 to 255."""
    red, green, blue = _channels(colour)
    return (299 * red + 587 * green + 114 * blue) / 1000


def ink_on(colour: str, dark: str = "#1d1a24", light: str = "#ffffff") -> str:
    """Whichever of two inks differs more from the colour in brightness."""
    return dark if 2 * brightness(colour) > brightness(dark) + brightness(light) else light


def _channels(colour: str) -> list[int]:
    return [int(colour[at : at + 2], 16) for at in (1, 3, 5)]
