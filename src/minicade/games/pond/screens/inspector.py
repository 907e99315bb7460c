"""What the card under the pond says."""

from minicade.core.rules import Json, Move
from minicade.core.text import Text, Words, listing

from ..rules.grid import CELL_NAMES
from ..rules.life_cycle import would_become
from ..rules.parameters import UNIT
from ..rules.state import Pond
from ..rules.weather import coming_humidities, degrees, temperatures
from ..wording.lore import look_up
from ..wording.names import NAMES, TOOL_NAMES, kind_name, species_name, terrain_name

IDLE = Text("Tap a cell to see why it last changed.", "点一个格子，看看它上次为什么变化。")

TOOL_HELP = {
    "spore": Text(
        "Each cell shows what a spore would hatch into tonight. Unmarked, it lies dormant.",
        "每一格都标出了孢子今晚会长成什么；没有标记的地方，孢子会休眠。",
    ),
    "move": Text("Tap a stone to move it one cell.", "点一块石头，把它移动一格。"),
    "target": Text("Now tap a cell beside the stone.", "再点石头旁边的一格。"),
    "dig": Text("Tap land to dig it into water.", "点一格陆地，把它挖成水。"),
    "fill": Text("Tap water or ice to fill it with mud.", "点一格水或冰，把它填成泥。"),
    "stone": Text("Tap a cell to place a stone.", "点一个格子，放下一块石头。"),
}
_DEADLY = Text(
    "The coming {time}. “!” is deadly to plain creatures.",
    "即将到来的{time}。“!”处对普通生物致命。",
)
OVERLAY_HELP = {
    "noon": _DEADLY.format(time=Text("noon", "正午")),
    "night": _DEADLY.format(time=Text("night", "夜晚")),
    "humidity": Text(
        "The coming day's humidity. At “!” water can condense.",
        "即将到来的湿度。“!”处可能凝结成水。",
    ),
}
REFUSALS = {
    "over": Text(
        "This pond's days are over. Rewind to change them.",
        "这片池塘的日子已经结束，可以回溯重来。",
    ),
    "locked": Text("Not in this level.", "本关不能使用。"),
    "points": Text("Not enough points. Let a day pass.", "点数不够，等一天吧。"),
    "nudged": Text("You have already nudged that today.", "今天已经调过了。"),
    "no_stone": Text("There is no stone there.", "那里没有石头。"),
    "too_far": Text("A stone moves one cell at a time.", "石头一次只能移动一格。"),
    "occupied": Text("An occupied cell cannot be changed.", "有东西的格子不能改动。"),
    "ground": Text("That does not work on this terrain.", "这种地形上不能这样做。"),
}

_CLIMATE = Text("{noon}°/{night}° · humidity {humidity}", "{noon}°/{night}° · 湿度 {humidity}")
_VITALS = Text("{name} · energy {energy} · age {age}", "{name} · 能量 {energy} · {age} 天大")
_CHANGED = Text("Day {day}: {cause}", "第 {day} 天：{cause}")
_UNCHANGED = Text("Unchanged since the start.", "从开始到现在没有变化。")
_WOULD_HATCH = Text("A spore here would become: {kind}", "这里的孢子会长成：{kind}")
_WOULD_SLEEP = Text("A spore here would lie dormant.", "这里的孢子会休眠。")
_SHIFTING = Text("The land beside it is about to change.", "它旁边的地形即将改变。")
_OWN_WAY = Text("You are on your own now. Rewind to rejoin.", "你走了自己的路。回溯可以重新跟上。")
_GUIDE_DAY = Text("Tap Next day, and watch.", "点「下一天」，看看会发生什么。")
_GUIDE_CELL = Text(
    "Pick {tool}, then tap the ringed cell, {cells}.", "选「{tool}」，再点圈出的格子 {cells}。"
)
_GUIDE_WEATHER = Text("Open Weather, and pick {tool}.", "打开「天气」，选「{tool}」。")
_PLAYERS_ACTS = ("dig", "fill", "stone", "move", "moved_off", "spore")


def cell_label(pond: Pond, cell: int) -> Words:
    parts: list[Words] = [CELL_NAMES[cell], terrain_name(pond.terrain[cell])]
    creature, remnant = pond.creatures[cell], pond.remnants[cell]
    if creature is not None:
        parts.append(species_name(creature.species))
    elif remnant is not None:
        parts.append(NAMES[remnant.form])
    return listing(*parts)


def spore_preview(pond: Pond, cell: int, kind: int | None) -> Words:
    words = _WOULD_SLEEP if kind is None else _WOULD_HATCH.format(kind=kind_name(kind))
    return words if kind == would_become(pond, cell) else listing(words, _SHIFTING)


def describe(pond: Pond, cell: int, preview: Words | None, codex: Json) -> list[Words]:
    """A heading, then what is there, then its last changes, the latest first."""
    climate = _CLIMATE.format(
        noon=degrees(temperatures(pond, pond.day + 1, "day")[cell]),
        night=degrees(temperatures(pond, pond.day + 1, "night")[cell]),
        humidity=f"{coming_humidities(pond)[cell] // 10 / 10:.1f}",
    )
    lines: list[Words] = [listing(CELL_NAMES[cell], terrain_name(pond.terrain[cell]), climate)]
    creature, remnant = pond.creatures[cell], pond.remnants[cell]
    if creature is not None:
        name, energy = species_name(creature.species), f"{creature.energy / UNIT:.1f}"
        lines.append(_VITALS.format(name=name, energy=energy, age=creature.age))
    elif remnant is not None and remnant.sleeper is not None:
        lines.append(species_name(remnant.sleeper.species))
    elif preview is not None:
        lines.append(preview)
    changes = [one.split() for one in (pond.terrain_changes[cell], pond.life_changes[cell]) if one]
    for day, cause in sorted([(int(day), cause) for day, cause in changes], reverse=True):
        # The player acts on the morning after the last day played.
        shown = day + 1 if cause in _PLAYERS_ACTS else day
        lines.append(_CHANGED.format(day=shown, cause=look_up(codex, "causes", cause, pond.laws)))
    return lines if changes else lines + [_UNCHANGED]


def guidance(move: Move | None) -> Text:
    if move is None:
        return _OWN_WAY
    if move == ["day"]:
        return _GUIDE_DAY
    pattern = _GUIDE_CELL if len(move) > 1 else _GUIDE_WEATHER
    return pattern.format(tool=TOOL_NAMES[move[0]], cells=" → ".join(move[1:]))
