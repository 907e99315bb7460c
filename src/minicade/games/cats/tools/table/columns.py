"""The four tables, and the field of a pack that each column holds."""

from dataclasses import dataclass

from minicade.core.text import Text

from . import cells
from .cells import Kind


@dataclass(frozen=True)
class Column:
    field: str  # with dots, such as `cover.bgColor`
    heading: Text
    kind: Kind = cells.TEXT
    other_headings: str = ""  # with | between them; the field's name is one too

    @property
    def path(self) -> tuple[str, ...]:
        return tuple(self.field.split("."))


@dataclass(frozen=True)
class Table:
    key: str
    title: Text
    columns: tuple[Column, ...]  # the id first


# Names the city of an element or a level.
CITY = Column("city", Text("City", "城市"), other_headings="city id|城市 id|所属城市")
# Holds as JSON whatever no column does. A long one runs on into further columns.
OTHER = Column("other", Text("Other fields", "其他字段"))

_NAME = Column("name", Text("Name", "名称"), other_headings="Chinese name|中文名|名字|中文名称")
_ENGLISH_NAME = Column(
    "nameEn", Text("English name", "英文名"), other_headings="name English|English|英文|英文名称"
)
_COLOURS = "color|background|background colour|background color|颜色|背景色"

CITIES = Table(
    "cities",
    Text("Cities", "城市"),
    (
        Column("id", CITY.heading, other_headings=f"{CITY.other_headings}|编号"),
        Column(
            "name", _NAME.heading, cells.TEXT, f"{_NAME.other_headings}|city name|城市名|城市名称"
        ),
        Column(
            "nameEn",
            _ENGLISH_NAME.heading,
            other_headings=f"{_ENGLISH_NAME.other_headings}|city English name|城市英文名",
        ),
        Column("continent", Text("Continent", "大洲"), other_headings="continent id|洲|所属大洲"),
        Column("cover.bgColor", Text("Colour", "主题色"), cells.COLOUR, _COLOURS),
        Column("culture.tagline", Text("Tagline", "标语"), other_headings="中文标语|宣传语|口号"),
        Column("culture.taglineEn", Text("English tagline", "英文标语")),
        Column(
            "culture.funFact", Text("Fun fact", "趣闻"), other_headings="中文趣闻|冷知识|小知识"
        ),
        Column("culture.funFactEn", Text("English fun fact", "英文趣闻")),
        Column("cat.name", Text("Cat name", "猫名"), other_headings="猫的中文名"),
        Column("cat.nameEn", Text("English cat name", "猫的英文名")),
        Column("cat.baseColor", Text("Cat colour", "毛色"), cells.COLOUR, "cat color"),
        Column("cat.pattern", Text("Pattern", "花纹")),
        Column("cat.patternColor", Text("Pattern colour", "花纹颜色"), cells.COLOUR),
        Column("cat.accessory", Text("Accessory", "配饰")),
        Column("cat.expression", Text("Expression", "表情")),
        Column("cover.catImage", Text("Cat picture", "猫的图片")),
        Column("silhouettes", Text("Silhouettes", "剪影"), cells.PATHS),
    ),
)
ELEMENTS = Table(
    "elements",
    Text("Elements", "元素"),
    (
        Column("id", Text("ID", "编号"), other_headings="element id|元素 id|元素编号"),
        Column(
            "name",
            _NAME.heading,
            cells.TEXT,
            f"{_NAME.other_headings}|element|element name|元素|元素名称",
        ),
        _ENGLISH_NAME,
        Column("category", Text("Category", "类别"), cells.CATEGORY, "分类|类型"),
        Column("image", Text("Picture", "图片"), other_headings="图片路径"),
    ),
)
LEVELS = Table(
    "levels",
    Text("Levels", "关卡"),
    (
        Column("id", Text("Level", "关卡"), cells.NUMBER, "level id|关卡 id|编号|关卡编号"),
        Column("elementCount", Text("Kinds", "种类"), cells.NUMBER, "种类数|元素数|元素种类"),
        Column("piecesPerElement", Text("Pieces each", "每种张数"), cells.NUMBERS, "每种数量"),
        Column("layers", Text("Layers", "层数"), cells.NUMBER),
        Column("density", Text("Density", "密度"), cells.DENSITY),
        Column(
            "targetPassRate", Text("Pass rate", "目标通关率"), cells.RATE, "target|通关率|通过率"
        ),
        Column("layerShares", Text("Layer shares", "各层占比"), cells.NUMBERS),
        Column("sideStacks", Text("Side stacks", "侧边牌堆"), cells.NUMBERS),
        Column("props.undo", Text("Undo", "撤回"), cells.NUMBER, "撤销"),
        Column("props.remove", Text("Remove", "移出"), cells.NUMBER),
        Column("props.shuffle", Text("Shuffle", "洗牌"), cells.NUMBER),
    ),
)
CONTINENTS = Table(
    "continents",
    Text("Continents", "大洲"),
    (
        Column("id", Text("Continent", "大洲"), other_headings="continent id|大洲 id|编号"),
        _NAME,
        _ENGLISH_NAME,
        Column("bgColor", Text("Colour", "主题色"), cells.COLOUR, _COLOURS),
        Column("unlockOrder", Text("Unlock order", "解锁顺序"), cells.IDS),
        Column("sortOrder", Text("Sort order", "排序"), cells.NUMBER),
    ),
)
TABLES = (CITIES, ELEMENTS, LEVELS, CONTINENTS)
PARTS = (ELEMENTS, LEVELS)  # a city's lists
