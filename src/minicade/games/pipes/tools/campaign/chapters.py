"""The campaign's chapters: what each brings in, and how its boards grow."""

from dataclasses import dataclass

from minicade.core.text import Text


@dataclass(frozen=True)
class Chapter:
    """A pair is the figure for the chapter's first level and for its last."""

    name: Text
    lesson: Text
    level_names: Text  # parted by commas
    side: tuple[int, int]
    route_cells: tuple[int, int]  # from S to the first E
    fill: tuple[int, int]
    out_of_line: tuple[float, float]  # the share of the route's pieces that need turning
    decoys: tuple[float, float] = (1, 1)  # the share of the other cells that hold a piece
    junctions: tuple[int, int] = (0, 0)  # pieces of the route that get spare openings
    ends: tuple[int, int] = (1, 1)
    fans_out: bool = False  # three streams leave one cross
    needs_hurry: bool = False


CHAPTERS = (
    Chapter(
        Text("First Drops", "涓涓细流"),
        Text("Turn each pipe before the water gets to it.", "赶在水流到之前，把管道转好。"),
        Text(
            "Drip,Trickle,Dogleg,Staircase,Hairpin,Brook,Meander,Horseshoe,Ribbon,Millstream",
            "滴答,细流,拐角,台阶,回头弯,小溪,蜿蜒,马蹄湾,飘带,磨坊溪",
        ),
        side=(4, 6),
        route_cells=(6, 16),
        fill=(1100, 850),
        out_of_line=(0.6, 0.7),
        decoys=(0, 0),
    ),
    Chapter(
        Text("False Trails", "真假管道"),
        Text("Some pipes lead nowhere. Leave them alone.", "有些管道哪儿也不通，不用管它们。"),
        Text(
            "Spare Parts,Red Herring,Blind Alley,Scrapyard,Detour,Thicket,Lost Property,"
            "Mirage,Tangle,Maze",
            "备用件,障眼法,死胡同,废料场,绕行,灌木丛,失物招领,海市蜃楼,一团乱麻,迷宫",
        ),
        side=(5, 6),
        route_cells=(10, 16),
        fill=(1050, 950),
        out_of_line=(0.6, 0.65),
        decoys=(0.45, 1),
    ),
    Chapter(
        Text("Junctions", "三通四通"),
        Text(
            "Tees and crosses may leave an opening unused.", "三通和四通可以空着一个口，不会漏水。"
        ),
        Text(
            "Side Door,Signpost,Overpass,Roundabout,Sidings,Four Winds,Market Square,"
            "Cloverleaf,Switchyard,Grand Central",
            "侧门,路标,天桥,环岛,岔道,四面来风,集市,立交桥,调车场,中央车站",
        ),
        side=(5, 7),
        route_cells=(11, 19),
        fill=(1000, 900),
        out_of_line=(0.65, 0.75),
        decoys=(0.6, 0.85),
        junctions=(2, 5),
    ),
    Chapter(
        Text("Slow Water", "慢水长流"),
        Text("This water is too slow. Join up, then hold Hurry.", "水太慢了。先接通，再按住加速。"),
        Text(
            "Honey,Lazy River,Snail Trail,Oxbow,Glacier,Long Weekend,Molasses,Grand Canal,"
            "Hourglass,Last Second",
            "蜂蜜,懒人河,蜗牛小道,牛轭湖,冰川,悠长假期,麦芽糖,大运河,沙漏,最后一秒",
        ),
        side=(7, 7),
        route_cells=(27, 31),
        fill=(1150, 1100),
        out_of_line=(0.85, 0.9),
        decoys=(0.9, 1),
        junctions=(1, 2),
        needs_hurry=True,
    ),
    Chapter(
        Text("Gardens", "浇灌花园"),
        Text("Every E needs water. Watch both streams.", "每个终点都要有水，两路都得顾上。"),
        Text(
            "Rose and Lily,Wishbone,Herb Beds,Greenhouse,Tea Terraces,Lotus Ponds,Orchard,"
            "Bamboo Grove,Vineyard,Botanic Garden",
            "玫瑰与百合,分枝,香草园,温室,茶山,荷塘,果园,竹林,葡萄园,植物园",
        ),
        side=(6, 7),
        route_cells=(11, 14),
        fill=(1200, 1250),
        out_of_line=(0.7, 0.65),
        decoys=(0.8, 1),
        ends=(2, 3),
    ),
    Chapter(
        Text("Fountains", "喷泉广场"),
        Text(
            "A cross feeds three streams. Fix the nearest gap first.",
            "四通分出三路水，先补最近的缺口。",
        ),
        Text(
            "Trident,Sprinkler,Geyser,Chandelier,Cascade,Fireworks,Nine Dragons,Monsoon,"
            "Hundred Springs,Open Sea",
            "三叉戟,洒水器,间歇泉,水晶灯,叠瀑,烟花,九龙吐水,雨季,百泉,奔流入海",
        ),
        side=(6, 7),
        route_cells=(9, 13),
        fill=(1400, 1450),
        out_of_line=(0.6, 0.7),
        ends=(3, 5),
        fans_out=True,
    ),
)
