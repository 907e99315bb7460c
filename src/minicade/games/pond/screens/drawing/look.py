"""Ink and watercolour on warm paper, with cards of dark green."""

from minicade.core.theme import Theme

PAPER = "#f1e7cd"
INK = "#3d3222"
CARD = "#24402f"
CREAM = "#f6eed6"
SAGE = "#b9cdae"
GOLD = "#ecc062"
BROWN = "#a9753f"

THEME = Theme(
    ground=PAPER,
    panel=CARD,
    ink=CREAM,
    soft_ink=SAGE,
    accent=GOLD,
    on_accent="#33280f",
    button="#33553f",
    outline=BROWN,
    radius=11,
)

SEASON_PAPER = {"spring": "#edefcd", "summer": "#f6e8bd", "autumn": "#f1dcbd", "winter": "#e3e9ea"}
SEASON_GRASS = {"spring": "#a3cc6c", "summer": "#82b85a", "autumn": "#b5b95c", "winter": "#a9bc9c"}
SEASON_FLECKS = {
    "spring": ["#f7b9cd", "#ffffff"],
    "summer": ["#ffe27a", "#fff6cf"],
    "autumn": ["#dd7b31", "#c2502b", "#e9b949"],
    "winter": ["#ffffff", "#dff1fa"],
}
TERRAIN_COLOURS = ["#e2cd9c", "#74b4cf", "#93c464", "#9a7048", "#a5a39b", "#dbf0f4"]
KIND_COLOURS = ["#7fd06a", "#f59a4a", "#ee8fb4", "#56d3c0"]
