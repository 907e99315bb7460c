"""Names for what is in a pond, in both languages."""

from minicade.core.text import Text, Words, join

from ..rules.grid import TERRAINS
from ..rules.species import KINDS, Species

TITLE = Text("Pond", "池塘")
BLURB = Text(
    "Give no orders. Move a stone, and watch the whole pond change.",
    "不下命令。挪一块石头，看整片池塘改变。",
)
CODEX = Text("Codex", "图鉴")
REWIND = Text("Rewind", "回溯")
WHAT_IF = Text("What if", "假如")
REPORT = Text("Report", "报告")
CHRONICLE = Text("Chronicle", "编年")
PAST_PONDS = Text("Past ponds", "往日池塘")
TO_THE_POND = Text("To the pond", "去池塘")
DAY = Text("Day {day}", "第 {day} 天")
UNLIMITED = Text("Unlimited points", "不限点数")

NAMES = {
    "empty": Text("Bare ground", "空地"),
    "water": Text("Water", "水"),
    "grass": Text("Grass", "草"),
    "mud": Text("Mud", "泥"),
    "stone": Text("Stone", "石头"),
    "ice": Text("Ice", "冰"),
    "plant": Text("Plant", "植物"),
    "animal": Text("Animal", "动物"),
    "fungus": Text("Fungus", "真菌"),
    "alga": Text("Alga", "藻类"),
    "corpse": Text("Remains", "遗骸"),
    "spore": Text("Spore", "孢子"),
    "dormant": Text("Dormant", "休眠体"),
    "spring": Text("Spring", "春"),
    "summer": Text("Summer", "夏"),
    "autumn": Text("Autumn", "秋"),
    "winter": Text("Winter", "冬"),
    "cold_hardy": Text("Cold-hardy", "耐寒"),
    "heat_hardy": Text("Heat-hardy", "耐热"),
    "nocturnal": Text("Nocturnal", "夜行"),
    "waxy": Text("Waxy", "蜡质"),
    "amphibious": Text("Amphibious", "两栖"),
    "thorny": Text("Thorny", "带刺"),
    "toxic": Text("Toxic", "有毒"),
    "fertile": Text("Fertile", "多产"),
    "long_lived": Text("Long-lived", "长寿"),
    "sleeper": Text("Sleeper", "蛰伏"),
    "drifting": Text("Drifting", "飘散"),
    "social": Text("Social", "群居"),
    "hunter": Text("Hunter", "捕食"),
    "clinging": Text("Clinging", "附石"),
    "stability": Text("Stability", "稳定"),
    "resilience": Text("Resilience", "韧性"),
    "surprise": Text("Surprise", "惊喜"),
}

TOOL_NAMES = {
    "spore": Text("Spore", "孢子"),
    "move": Text("Move", "移石"),
    "dig": Text("Dig", "挖水"),
    "fill": Text("Fill", "填土"),
    "stone": Text("Stone", "放石"),
    "weather": Text("Weather", "天气"),
    "warm": Text("Warm", "升温"),
    "cool": Text("Cool", "降温"),
    "wet": Text("Wet", "加湿"),
    "dry": Text("Dry", "除湿"),
}

_NOUNS = [Text("Reed", "苇"), Text("Newt", "螈"), Text("Cap", "菇"), Text("Weed", "藻")]
_PLAIN = Text("Common", "原生")
_EPITHETS = {
    "cold_hardy": Text("Frost", "霜"),
    "heat_hardy": Text("Ember", "炎"),
    "nocturnal": Text("Moon", "月"),
    "waxy": Text("Wax", "蜡"),
    "amphibious": Text("Wading", "汀"),
    "thorny": Text("Thorn", "棘"),
    "toxic": Text("Bitter", "苦"),
    "fertile": Text("Teeming", "繁"),
    "long_lived": Text("Elder", "寿"),
    "sleeper": Text("Drowsy", "眠"),
    "drifting": Text("Wind", "风"),
    "social": Text("Huddle", "簇"),
    "hunter": Text("Fang", "牙"),
    "clinging": Text("Rock", "岩"),
}

_COUNTED = {
    "life": Text("Creatures", "生物"),
    "kinds": Text("Kinds", "类别"),
    "species": Text("New species", "新物种"),
    "plant": Text("Plants", "植物"),
    "animal": Text("Animals", "动物"),
    "fungus": Text("Fungi", "真菌"),
    "alga": Text("Algae", "藻类"),
}


def terrain_name(ground: int) -> Text:
    return NAMES[TERRAINS[ground]]


def kind_name(kind: int) -> Text:
    return NAMES[KINDS[kind]]


def plural(what: str) -> Text:
    return _COUNTED.get(what) or NAMES[what]


def name_for(kind: int, traits: list[str]) -> Text:
    """A word for each trait and one for the kind, so no two species share a name."""
    epithets: list[Words] = [_EPITHETS[trait] for trait in traits]
    return join(Text(" ", ""), (epithets or [_PLAIN]) + [_NOUNS[kind]])


def species_name(species: Species) -> Text:
    return name_for(species.kind, species.traits)
