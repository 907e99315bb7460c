"""What to set up in WeChat's console for this one game."""

from collections.abc import Iterator

from minicade.core.level_events import EVENTS
from minicade.core.text import Language, Text, Words, join, say
from minicade.export.wechat.services import Services
from minicade.studio.project.keys import GUEST_APPID
from minicade.studio.registry import GameSource

CHECKLIST = "checklist.txt"

_TITLE = Text("{game}: before you upload", "{game}：上传前的检查清单")
_APPID = Text(
    "Set wechat.appid in minicade.toml. A guest's project cannot be uploaded.",
    "在 minicade.toml 里填写 wechat.appid。游客项目无法上传。",
)
_PRIVACY = Text(
    "Declare in the privacy guide (用户隐私保护指引), and turn on its dialog (隐私授权弹窗):",
    "在「用户隐私保护指引」里声明以下各项，并开启「隐私授权弹窗」：",
)
_CLIPBOARD = Text("the clipboard (剪切板), to export and import saves", "剪切板：导出、导入存档")
_FILES = Text("chosen files (选中的文件), to import from a chat", "选中的文件：从聊天记录导入")
_FRIENDS = Text("WeChat friends (微信朋友关系), for the ranking", "微信朋友关系：好友排行")
_ADS = Text(
    "Check that these ad units are approved (流量主):", "在「流量主」里确认广告位已通过审核："
)
_VIDEO = Text("rewarded video: {unit}", "激励视频：{unit}")
_INTERSTITIAL = Text("interstitial: {unit}", "插屏：{unit}")
_RANKINGS = Text(
    "To show a ranking in WeChat's game centre too, register its key:",
    "如果还想在微信游戏中心显示排行榜，请登记它的 key：",
)
_RANKING = Text("{key}: {title}, whole numbers, {order}", "{key}：{title}，整数，{order}")
_ORDERS = {False: Text("highest first", "从高到低"), True: Text("lowest first", "从低到高")}
_EVENTS = Text("Register these events and fields (We分析):", "在「We分析」里登记以下事件和字段：")
_TYPES = {str: Text("string", "字符串"), int: Text("integer", "整数")}
_AGE = Text(
    "Give the same age rating in the console: {age}+.", "在后台填写相同的适龄提示：{age}+。"
)
_NO_AGE = Text(
    "Set wechat.age in minicade.toml, to show the health notice and the age rating at launch.",
    "在 minicade.toml 里填写 wechat.age，启动时才会显示健康游戏忠告和适龄提示。",
)
_PREVIEW = Text(
    "Try a preview on Android and on an iPhone. Minicade is tested in a stand-in, not in WeChat.",
    "在安卓手机和 iPhone 上预览试玩。Minicade 只在模拟环境里测试过，没有在微信里运行过。",
)


def checklist(source: GameSource, services: Services, appid: str, language: Language) -> str:
    lines = [say(_TITLE.format(game=source.title), language)]
    for task, *details in _tasks(services, appid):
        lines += ["", f"[ ] {say(task, language)}"]
        lines += [f"    - {say(detail, language)}" for detail in details]
    return "\n".join(lines) + "\n"


def _tasks(services: Services, appid: str) -> Iterator[list[Words]]:
    if appid == GUEST_APPID:
        yield [_APPID]
    # Every game's Settings can export and import a save.
    yield [_PRIVACY, _CLIPBOARD, _FILES, *([_FRIENDS] if services.rankings else [])]
    units = {_VIDEO: services.rewarded_ad, _INTERSTITIAL: services.interstitial_ad}
    if any(units.values()):
        yield [_ADS, *(words.format(unit=unit) for words, unit in units.items() if unit)]
    if services.rankings:
        keys = [
            _RANKING.format(key=each.key, title=each.title, order=_ORDERS[each.lowest_wins])
            for each in services.rankings
        ]
        yield [_RANKINGS, *keys]
    if services.events:
        yield [_EVENTS, *(_event(name, fields) for name, fields in EVENTS.items())]
    yield [_AGE.format(age=services.age) if services.age else _NO_AGE]
    yield [_PREVIEW]


def _event(name: str, fields: dict[str, type]) -> Text:
    typed = [join("", [field, " (", _TYPES[kind], ")"]) for field, kind in fields.items()]
    return join(": ", [name, join(", ", list(typed))])
