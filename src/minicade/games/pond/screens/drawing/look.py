"""Ink and watercolour, among cards of dark green paper."""

from minicade.core.props import Motion
from minicade.core.scene import motion
from minicade.core.theme import Theme

INK = "#3d3222"
CARD = "#24402f"
CREAM = "#f6eed6"
SAGE = "#b9cdae"
GOLD = "#ecc062"
BROWN = "#a9753f"

STIRS_FOR_ALL = 3  # each stir starts a third of the idle motions again

THEME = Theme(
    ground="#152b23",
    panel=CARD,
    ink=CREAM,
    soft_ink=SAGE,
    accent=GOLD,
    on_accent="#33280f",
    button="#2f503b",
    outline=BROWN,
    radius=12,
    font="brush",
    # A brush character adds 260 bytes, so only titles, tabs and the main buttons have them.
    font_scans_texts=False,
    font_characters=(
        "第一粒孢子 一汪清水 岸边的石头 和泥 唤雨 只是一块石头 泥的悖论 四邻俱全 漫长的冬天 "
        "生生不息 开始 继续 选关 每日一关 沙盒 图鉴 往日池塘 假如 回溯 报告 编年 天气 设置 "
        "提示 重来 去池塘 下一关 第天 池塘做到了 池塘归于沉寂 这次没成功 每片池塘都活了 "
        "到目前为止 再试一次 完成 四类生命 天气与石头 整片池塘 全部 出生 死亡 新物种 地形 性状 "
        "植物 动物 真菌 藻类 生存 物种树 今日种子 换一个 输入种子 种群阴影为冬季 "
        "从头开始玩 从这里继续 从这里接着玩 走近看看"
    ),
)

TERRAIN_COLOURS = ["#e6d3a1", "#62b4d0", "#93c464", "#9a7048", "#a5a39b", "#e2f4f8"]
KIND_COLOURS = ["#7fd06a", "#f59a4a", "#ee8fb4", "#56d3c0"]


class Palette:
    """A season's colours. `specks` lie in the grass and drift through the air."""

    def __init__(self, colours: str) -> None:
        self.around, self.soil, self.grass, self.water, self.bush, self.specks = colours.split()
        self.terrains = [self.soil, self.water, self.grass] + TERRAIN_COLOURS[3:]


PALETTES = {
    "spring": Palette("#173326 #ead9a8 #a5d06e #6cc0d8 #f4b8cb #ffe3ee"),
    "summer": Palette("#0f302e #eed79a #74b855 #45b2cc #ffe066 #ffe066"),
    "autumn": Palette("#33281a #e6c995 #c2b755 #66abc0 #d9722f #d4602a"),
    "winter": Palette("#1a2738 #e4e2dc #b4c7b4 #6f9fc0 #f4f9fc #ffffff"),
}


def stirring(number: int, stirs: int, tracks: dict[str, list[float]]) -> list[Motion]:
    """An idle motion, which plays once when its turn comes. Its number sets it out of step."""
    token = (stirs + number) // STIRS_FOR_ALL
    return [motion(2300, "linear", number * 131 % 400, token) | {"tracks": tracks}]
