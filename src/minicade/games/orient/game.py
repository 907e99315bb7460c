"""Orienteer, as the shell sees it."""

from typing import Any

from minicade.core.app import App
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.scene import Node
from minicade.core.screen import Screen
from minicade.core.text import Text, Words
from minicade.core.theme import Theme

from .rules.book import OrientRules
from .rules.level import read_level
from .screens.base import INK, PAPER, SOFT_INK, OrientGame
from .screens.home import Home
from .screens.map.sketch import sketch
from .screens.map.symbols import FOREST
from .screens.modes.feedback import SOUNDS
from .screens.modes.mode import MODES, Mode
from .screens.practice import PRACTICE, practice_level

# The headings and large buttons. Keeping every short text would double the font.
_LETTERED = (
    "经典赛 积分赛 贪吃蛇 吃金币 就地开跑 屏幕练习 赛事路线 我的记录 成绩榜 继续 收到的关卡 "
    "你在哪里 正在定位 改用练习公园 重试 小中大 开始 模拟 回到进行中的跑步 完赛 放弃 离开 "
    "地图 网格 在线 瓦片地址 回放轨迹 选择文件 交成绩 发送链接 记入本机 为已补卡 "
    "编辑器 草稿 新建 改名 打开 保存 移到 解锁 提前 再次经过 提示语 揭开 完成 形状 分值 加时 "
    "设置 中文 导出 导入存档 输入分享码 全部游戏 替换 在这里继续 知道了 取消 删除 你能超过吗"
)


class Orienteer(OrientGame):
    """`Orienteer(MODES + [your_mode])` is the game with one more mode."""

    id = "orient"
    title = Text("Orienteer", "定向跑")
    blurb = Text("Outdoor games for your phone's GPS.", "带上手机，到户外用 GPS 来玩。")
    theme = Theme(
        ground=FOREST,
        panel=PAPER,
        ink=INK,
        soft_ink=SOFT_INK,
        accent="#cf4d0a",
        button="#ebe7d3",
        radius=12,
        font="serif",
        font_characters=_LETTERED,
        font_scans_texts=False,
    )
    sounds = SOUNDS
    features = ("map", "location", "tracks", "qr")
    tools = ".tools.game_tools"
    arcade_order = 5

    def __init__(self, modes: list[Mode]) -> None:
        self.modes = modes
        self.rules = OrientRules({mode.name: mode.plugin for mode in modes})

    def home(self, app: App) -> Screen:
        return Home(app)

    def screen(self, app: App, name: str, *arguments: Any) -> Screen:
        from .screens.routes import open_screen  # late, so that the title shows sooner

        return open_screen(app, name, *arguments)

    def cover_art(self, app: App) -> Node:
        return sketch(read_level(practice_level(self.modes[0])))

    def resume(self, app: App, run: Run[Any]) -> Screen:
        return self.screen(app, "result" if run.state.is_over() else "running", run)

    def open_level(self, app: App, level_id: str) -> Screen:
        level = app.content["courses"].get(level_id)
        level = level or practice_level(self.mode(level_id[len(PRACTICE) :]))
        return self.screen(app, "briefing", level)

    def open_share(self, app: App, payload: Json) -> Screen:
        return self.screen(app, "shared", payload)

    def describe_share(self, app: App, payload: Json) -> Words | None:
        return None if "result" in payload else self.title_of(payload)


GAME = Orienteer(MODES)
