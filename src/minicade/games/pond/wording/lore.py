"""The rules in words. A `{parameter}` is filled from the laws of the pond being played."""

from minicade.core.text import Text

from ..rules.luck import CERTAIN
from ..rules.parameters import PARAMETERS, Laws

RULE_TITLES = {
    "evaporation": Text("Evaporation", "蒸发"),
    "condensation": Text("Condensation", "凝结"),
    "thawing": Text("Thawing", "融冰"),
    "spreading": Text("Spreading", "蔓延"),
    "silting": Text("Silting", "淤积"),
    "overgrowing": Text("Overgrowing", "返青"),
    "baking": Text("Baking", "干裂"),
    "shading": Text("Shading", "遮阴"),
    "sinking": Text("Sinking", "沉陷"),
    "freezing": Text("Freezing", "结冰"),
    "withering": Text("Withering", "枯萎"),
    "dew": Text("Dew", "结露"),
}

RULE_LORE = {
    "evaporation": Text(
        "Above {evaporation_above}°, water with under {evaporation_water} water neighbours dries.",
        "高于 {evaporation_above}° 时，邻水不足 {evaporation_water} 格的水会蒸发。",
    ),
    "condensation": Text(
        "At humidity {condensation_humidity} or more, bare ground becomes water.",
        "湿度达到 {condensation_humidity} 时，空地凝结成水。",
    ),
    "thawing": Text("Above {thawing_above}°, ice melts.", "高于 {thawing_above}° 时，冰会融化。"),
    "spreading": Text(
        "Above {growing_above}°, grass spreads to bare ground that no stone shades.",
        "高于 {growing_above}° 时，草蔓延到不挨着石头的空地。",
    ),
    "silting": Text(
        "Grass with {silting_water} or more water neighbours turns to mud.",
        "邻水达到 {silting_water} 格的草淤成泥。",
    ),
    "overgrowing": Text(
        "Above {growing_above}°, mud with {overgrowing_grass} or more grass neighbours grows over.",
        "高于 {growing_above}° 时，邻草达到 {overgrowing_grass} 格的泥重新长草。",
    ),
    "baking": Text(
        "Above {baking_above}°, mud with under {baking_water} water neighbours bakes dry.",
        "高于 {baking_above}° 时，邻水不足 {baking_water} 格的泥被晒干。",
    ),
    "shading": Text("Grass dies back in the shade of a stone.", "石头旁的草因遮阴而消退。"),
    "sinking": Text(
        "Mud with {sinking_water} or more water neighbours sinks.",
        "邻水达到 {sinking_water} 格的泥沉入水中。",
    ),
    "freezing": Text(
        "On a night below {freezing_below}°, water freezes.",
        "夜里低于 {freezing_below}° 时，水会结冰。",
    ),
    "withering": Text(
        "On a night below {withering_below}°, grass withers.",
        "夜里低于 {withering_below}° 时，草会枯萎。",
    ),
    "dew": Text(
        "At night and humidity {dew_humidity} or more, dew pools on bare ground by a stone.",
        "夜里湿度达到 {dew_humidity} 时，石头旁的空地积露成水。",
    ),
}

KIND_LORE = {
    "fungus": Text(
        "Hatches beside {fungus_needs_mud} mud. Lives on mud, fallen grass and remains, and "
        "trades food with plants.",
        "邻泥达到 {fungus_needs_mud} 格时孵出。靠泥、枯草和遗骸为生，并与植物互利共生。",
    ),
    "plant": Text(
        "Otherwise, beside {plant_needs_grass} grass and {plant_needs_water} water. Spreads over "
        "land in the sun, away from stones.",
        "否则，邻草 {plant_needs_grass} 格且邻水 {plant_needs_water} 格时孵出。"
        "在远离石头的向阳陆地上蔓延。",
    ),
    "animal": Text(
        "Otherwise, beside {animal_needs_stone} stone and {animal_needs_water} water. Grazes, "
        "bites other kinds, and flees hunters, frost and heat.",
        "否则，邻石 {animal_needs_stone} 格且邻水 {animal_needs_water} 格时孵出。"
        "吃草和其他生物，会躲避捕食者与严寒酷暑。",
    ),
    "alga": Text(
        "Otherwise, beside {alga_needs_water} water. Divides in sunlit water. Anywhere else a "
        "spore lies dormant until the land changes.",
        "否则，邻水达到 {alga_needs_water} 格时孵出，在向阳的水中分裂。"
        "都不满足时，孢子休眠，直到地形改变。",
    ),
}

TRAIT_LORE = {
    "cold_hardy": Text(
        "Bears {cold_hardy_degrees}° more cold.", "能多耐 {cold_hardy_degrees}° 的寒冷。"
    ),
    "heat_hardy": Text(
        "Bears {heat_hardy_degrees}° more heat.", "能多耐 {heat_hardy_degrees}° 的炎热。"
    ),
    "nocturnal": Text(
        "Hides by day. Bears {nocturnal_degrees}° more heat, and that much less cold.",
        "昼伏夜出。多耐 {nocturnal_degrees}° 炎热，少耐同样的寒冷。",
    ),
    "waxy": Text("Never thirsts in dry air.", "空气再干也不会渴。"),
    "amphibious": Text("At home on land and in water.", "水里和陆上都能生活。"),
    "thorny": Text("Cannot be bitten.", "不会被咬。"),
    "toxic": Text("Sickens neighbours that are not toxic.", "毒害身边无毒的生物。"),
    "fertile": Text("Breeds sooner and more often.", "繁殖更早、更勤。"),
    "long_lived": Text("Lives {long_lived_days} days longer.", "寿命多 {long_lived_days} 天。"),
    "sleeper": Text("Sleeps through frost and heat.", "遇到严寒酷暑时休眠，而不是死去。"),
    "drifting": Text("Offspring land up to two cells away.", "后代能落到两格之外。"),
    "social": Text("Suffers less from crowding.", "更能忍受拥挤。"),
    "hunter": Text("Bites a neighbour of any kind.", "会咬身边任何种类的生物。"),
    "clinging": Text(
        "Feeds beside stones, and grows in their shade.", "在石头旁获得养分，不怕遮阴。"
    ),
}

CAUSES = {
    "grazed": Text("An animal grazed it bare.", "草被动物啃光了。"),
    "composted": Text("Remains rotted here, and grass came up.", "遗骸在此腐烂，长出了草。"),
    "dig": Text("You dug it.", "你挖出了水。"),
    "fill": Text("You filled it in.", "你填了土。"),
    "stone": Text("You placed the stone.", "你放下了石头。"),
    "move": Text("You moved a stone here.", "你把石头移到了这里。"),
    "moved_off": Text("You moved its stone away.", "你移走了石头。"),
    "spore": Text("You dropped a spore.", "你撒下了孢子。"),
    "unmatched": Text("No neighbours suited the spore.", "周围地形不合适，孢子休眠了。"),
    "hatched_fungus": Text("Mud around the spore made a fungus.", "孢子旁有泥，长成了真菌。"),
    "hatched_plant": Text(
        "Grass and water made the spore a plant.", "孢子旁有草和水，长成了植物。"
    ),
    "hatched_animal": Text(
        "Stone and water made the spore an animal.", "孢子旁有石头和水，长成了动物。"
    ),
    "hatched_alga": Text("Open water made the spore an alga.", "孢子四周是水，长成了藻类。"),
    "born": Text("A well-fed neighbour bred.", "吃饱的邻居繁殖了后代。"),
    "mutated": Text("An offspring was born with a mutation.", "出生的后代发生了突变。"),
    "foraged": Text("An animal came looking for food.", "动物来这里觅食。"),
    "fled": Text("An animal fled here from danger.", "动物逃到这里避险。"),
    "left": Text("An animal walked away.", "动物离开了。"),
    "starved": Text("A creature ran out of energy.", "生物耗尽了能量。"),
    "eaten": Text("A creature was eaten.", "生物被吃掉了。"),
    "aged": Text("A creature died of old age.", "生物老死了。"),
    "froze": Text("A creature died of cold.", "生物冻死了。"),
    "scorched": Text("A creature died of heat.", "生物热死了。"),
    "slept": Text("A sleeper is waiting out the weather.", "蛰伏者休眠，等待天气好转。"),
    "woke": Text("Mild weather woke a sleeper.", "天气转好，蛰伏者醒了。"),
    "rotted": Text("Remains rotted away.", "遗骸腐烂消失了。"),
    "decomposed": Text("A fungus decomposed the remains.", "真菌分解了遗骸。"),
}


def plain_value(name: str, laws: Laws) -> str:
    """A law in the units of its parameter, with a chance as a percentage."""
    scale = PARAMETERS[name].scale
    if scale == CERTAIN:
        return f"{round(100 * laws[name] / scale, 1):g}%"
    return f"{laws[name] / scale:g}"


def filled(lore: Text, laws: Laws) -> Text:
    names = [part.split("}")[0] for part in lore.en.split("{")[1:]]
    return lore.format(**{name: plain_value(name, laws) for name in names})


def why(cause: str, laws: Laws) -> Text:
    return CAUSES.get(cause) or filled(RULE_LORE[cause], laws)
