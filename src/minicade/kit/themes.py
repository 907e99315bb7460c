"""A whole theme from two colours."""

from minicade.core.theme import Theme, brightness, ink_on, mix

_WHITE = "#ffffff"
_BLACK = "#000000"


def theme_from(ground: str, accent: str, font: str | None = None) -> Theme:
    """Panels, buttons and inks that suit a dark or a pale ground. Colours are `#rrggbb`."""
    ink = _tinted_ink(ground)
    return Theme(
        ground=ground,
        panel=mix(ground, _WHITE, 0.07 if brightness(ink) > brightness(ground) else 0.7),
        ink=ink,
        soft_ink=mix(ink, ground, 0.25),
        accent=accent,
        on_accent=_tinted_ink(accent),
        button=mix(ground, ink, 0.16),
        font=font,
    )


def _tinted_ink(colour: str) -> str:
    return ink_on(colour, mix(colour, _BLACK, 0.88), mix(colour, _WHITE, 0.96))
