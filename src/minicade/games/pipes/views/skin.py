"""Skins, and the widget theme that each one gives."""

from dataclasses import dataclass

from minicade.core.app import App
from minicade.core.rules import Json
from minicade.core.scene import Node, group, radial
from minicade.core.theme import Theme, brightness, mix

GOLD = "#ffd60a"
DANGER = "#ff4d5e"
WHITE = "#ffffff"


@dataclass(frozen=True)
class Skin:
    id: str
    name: Json
    background: list[str]
    cell: str
    wet: str
    pipe: list[str]
    water: list[str]
    bar: list[str]
    accent: str
    highlight: str
    start: str
    end: str
    effect: str


def chosen_skin(app: App) -> Skin:
    skins, chosen = app.content["skins"], app.saves.get("skin")
    return Skin(**([skin for skin in skins if skin["id"] == chosen] or skins)[0])


def choose_next_skin(app: App) -> None:
    ids = [skin["id"] for skin in app.content["skins"]]
    app.saves.put("skin", ids[(ids.index(chosen_skin(app).id) + 1) % len(ids)])


def theme_of(skin: Skin) -> Theme:
    ink = _ink_on(skin.background[0])
    return Theme(
        ground=skin.background[1],
        panel=mix(skin.cell, ink, 0.03),
        ink=ink,
        soft_ink=mix(ink, skin.cell, 0.34),
        accent=skin.accent,
        on_accent=_ink_on(skin.accent),
        button=mix(skin.cell, skin.pipe[1], 0.18),
        radius=14,
    )


def backdrop(app: App, skin: Skin) -> Node:
    stage = app.stage
    wash = app.ui.backdrop(radial(0, -40, stage.height * 0.62, *skin.background))
    area = (-stage.margin - 20, -20, stage.full_width + 40, stage.height + 40)
    return group([wash], cache=area)


def _ink_on(colour: str) -> str:
    return "#071426" if brightness(colour) > 130 else "#eef6ff"
