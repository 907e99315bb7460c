"""A whole theme from two colours."""

from minicade.core.theme import Theme, brightness, mix

_WHITE = "#ffffff"
_BLACK = "#000000"


def theme_from(ground: str, accent: str, font: str | None = None) -> Theme:
    """Panels, buttons and inks that suit a dark or a pale ground. Colours are `#rrggbb`."""
    ink = _ink_on(ground)
    return Theme(
        ground=ground,
        panel=mix(ground, _WHITE, 0.07 if _is_dark(ground) else 0.7),
        ink=ink,
        soft_ink=mix(ink, ground, 0.25),
        accent=accent,
        on_accent=_ink_on(accent),
        button=mix(ground, ink, 0.16),
        font=font,
    )


def _is_dark(colour: str) -> bool:
    return brightness(colour) < 128


def _ink_on(colour: str) -> str:
    return mix(colour, _WHITE, 0.96) if _is_dark(colour) else mix(colour, _BLACK, 0.88)
