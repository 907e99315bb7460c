"""Places where the pixels do not say whether something is paint, and the option that settles it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from minicade.art.geometry import Mask, Point, Rect
from minicade.art.sheets.foreground import Foreground
from minicade.art.sheets.options import Step
from minicade.art.sheets.raster import distance_to, regions
from minicade.core.rules import Json
from minicade.core.text import Language, Text, say

Kind: TypeAlias = Literal["kept-patch", "kept-glow", "kept-tint", "cleared-patch"]

_LEAST_PIXELS = 24

_MESSAGES = {
    "kept-patch": Text(
        "{pixels} px in the background's colour at {x},{y} were kept as paint; "
        "if that is a hole, give {option}",
        "{x},{y} 处有 {pixels} 像素与背景同色，已当作图案保留；如果是镂空，请加上 {option}",
    ),
    "kept-glow": Text(
        "{pixels} px with a soft edge at {x},{y} were kept as paint; "
        "if that is glow or shadow, give {option}",
        "{x},{y} 处有 {pixels} 像素边缘柔和，已当作图案保留；如果是光晕或阴影，请加上 {option}",
    ),
    "kept-tint": Text(
        "{pixels} px near the background's colour on the edge at {x},{y} were kept as paint; "
        "if the background shows through there, give {option}",
        "{x},{y} 处的边缘有 {pixels} 像素接近背景色，已当作图案保留；"
        "如果是透出的背景，请加上 {option}",
    ),
    "cleared-patch": Text(
        "{pixels} px in exactly the key's colour at {x},{y} were cleared as a hole, though they "
        "have no outline; if that is paint, give {option}",
        "{x},{y} 处有 {pixels} 像素与底色完全相同，虽无描边，仍当作镂空清除；"
        "如果是图案，请加上 {option}",
    ),
}
_MORE = Text("{first} ({count} more: {options})", "{first}（另有 {count} 处：{options}）")


@dataclass(frozen=True)
class Doubt:
    kind: Kind
    where: Rect
    point: Point  # well inside it
    pixels: int

    @property
    def step(self) -> Step:
        return "glow" if self.kind == "kept-glow" else "background"

    @property
    def setting(self) -> Literal["clear_at", "keep_at"]:
        """Giving the point to this setting reverses the choice, and to the other confirms it."""
        return "keep_at" if self.kind == "cleared-patch" else "clear_at"

    def option(self, in_manifest: bool = False) -> str:
        x, y = self.point
        if in_manifest:
            return f"{self.setting} = [[{x}, {y}]]"
        return f"--{self.setting.replace('_', '-')} {x},{y}"

    def message(self, in_manifest: bool = False) -> Text:
        (x, y), option = self.point, self.option(in_manifest)
        return _MESSAGES[self.kind].format(pixels=self.pixels, x=x, y=y, option=option)

    def to_json(self, language: Language = "en") -> Json:
        return {
            "kind": self.kind,
            "where": list(self.where),
            "point": list(self.point),
            "pixels": self.pixels,
            "option": self.option(),
            "message": say(self.message(), language),
        }


def summary(doubts: Sequence[Doubt], in_manifest: bool = False) -> Text:
    """The first of a sprite's doubts, and how many follow."""
    first = doubts[0].message(in_manifest)
    if len(doubts) == 1:
        return first
    options = "; ".join(doubt.option(in_manifest) for doubt in doubts[1:4])
    return _MORE.format(
        first=first, count=len(doubts) - 1, options=options + "; …" * (len(doubts) > 4)
    )


def find_doubts(foreground: Foreground, remains: Mask) -> list[Doubt]:
    """The largest first."""
    kinds: dict[Kind, Mask] = {
        "kept-patch": foreground.unsure_patches & foreground.body,
        "kept-glow": foreground.unsure_glow & foreground.body,
        "kept-tint": remains,
        "cleared-patch": foreground.unsure_patches & foreground.background,
    }
    doubts = []
    for kind, pixels in kinds.items():
        for box, region in regions(pixels, margin=0, least=_LEAST_PIXELS):
            depth = distance_to(np.pad(~region, 1, constant_values=True))[1:-1, 1:-1]
            row, column = divmod(int(depth.argmax()), box.w)
            if depth.max() >= 2:
                doubts.append(Doubt(kind, box, (box.x + column, box.y + row), int(region.sum())))
    return sorted(doubts, key=lambda doubt: -doubt.pixels)
