"""The picture that goes with a share. It is drawn about the origin, in WeChat's 5:4."""

from minicade.core.labels import CLOSE
from minicade.core.layout import column, fit, placed
from minicade.core.rules import Json
from minicade.core.scene import Node, group, rect, text
from minicade.core.scene_diff import SceneDiff
from minicade.core.text import Language, Text, Words, say
from minicade.core.theme import Theme

CARD_WIDTH = 500
CARD_HEIGHT = 400

_BAND = 96
_CODE = Text("Or send this code, to enter under Settings:", "也可以发送分享码，在「设置」里输入：")
_FORM = {
    "copy": Text("Copy link", "复制链接"),
    "copied": Text("Copied", "已复制"),
    "close": CLOSE,
    "hint": _CODE,
    "save": Text("Save picture", "保存图片"),
}


def share_card(
    theme: Theme, art: Node | None, headline: Words, note: Words = "", badge: Node | None = None
) -> Node:
    """Art, fitted above a band of words. The badge, such as stars, sits on the band's edge."""
    above = CARD_HEIGHT - _BAND
    ink, width = theme.on_accent, CARD_WIDTH - 40
    words = column(
        text(headline, 32, width=width, bold=True, fill=ink),
        text(note, 19, width=width, fill=ink) if note else None,
        gap=0,
    )
    band_y, art_height = above / 2, above - (56 if badge else 32)
    return group(
        [
            rect(CARD_WIDTH, CARD_HEIGHT, fill=theme.ground),
            art and placed(fit(art, width, art_height, 3), 0, 16 + (art_height - CARD_HEIGHT) / 2),
            rect(CARD_WIDTH, _BAND, y=band_y, fill=theme.accent),
            placed(words, 0, band_y + 2),
            badge and placed(badge, 0, band_y - _BAND / 2 - 14),
        ]
    )


def cover_card(theme: Theme, art: Node | None, title: Words, blurb: Words) -> Node:
    if art is not None:
        return share_card(theme, art, title, blurb)
    return share_card(theme, text(title, 72, width=440, lines=2, bold=True, fill=theme.ink), blurb)


def share_request(title: Words, card: Node, language: Language) -> dict[str, Json]:
    """The words of the host's form, and the card as a scene whose corner is the origin."""
    fields: dict[str, Json] = {name: say(words, language) for name, words in _FORM.items()}
    scene = group([card], x=CARD_WIDTH / 2, y=CARD_HEIGHT / 2)
    return fields | {"title": say(title, language), "picture": SceneDiff().changes(scene, language)}
