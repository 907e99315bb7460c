"""All that City Cats says."""

from minicade.core.text import Text, Words

TITLE = Text("City Cats", "城市抓猫猫")
BLURB = Text("Match three, and find the cat of every city.", "三个一消，找到每座城市的猫猫。")
MAP = Text("Map", "地图")
CATS_FOUND = Text("{found} of {total} cats found", "已找到 {found}/{total} 只猫猫")
FIND_FIRST = Text("Find the cat of {city} first", "先找到{city}的猫猫")
WIN_ALL = Text("Win six levels to coax the cat out of its box", "通过六关，猫猫就会从纸箱里出来")
# By the number of levels won.
CLOSER = (
    Text("Who is in the box?", "纸箱里是谁？"),
    Text("Something stirs in the box…", "纸箱里有动静……"),
    Text("Two ears! It is listening", "露出两只耳朵啦！"),
    Text("It is getting curious", "它越来越好奇了"),
    Text("It is watching you!", "它在偷偷看你！"),
    Text("One more, and it will come out", "再过一关它就出来啦"),
    Text("Friends at last!", "终于成为朋友啦！"),
)

WARM_UP = Text("Warm-up", "热身")
CITY_LEVEL = Text("{city} · Level {level}", "{city} · 第 {level} 关")
# For a city with one challenge, and for one with more.
CITY_CHALLENGES = (
    Text("{city} · Challenge", "{city} · 挑战关"),
    Text("{city} · Challenge {level}", "{city} · 挑战 {level}"),
)
CITY_DAILY = Text("{city} · Daily", "{city} · 每日挑战")
CITY_SHARED = Text("{city} · Shared deal", "{city} · 好友牌局")
CHALLENGE = Text("Challenge", "挑战关")

DAILY = Text("Daily challenge", "每日挑战")
TODAY_IN = Text("Today in {city}", "今天在{city}")
SAME_FOR_ALL = Text("One deal, the same for everyone", "每天一局，大家的牌都一样")
STREAK = Text("Days in a row: {days}", "已连续 {days} 天")

PASSPORT = Text("Passport", "护照")
TRAVELLER = Text("Cat passport", "猫猫护照")
CAT_OF = Text("{cat} of {city}", "{city}的{cat}")
UNKNOWN_CAT = Text("Who lives in {city}?", "谁住在{city}？")
FRIDGE = Text("Fridge", "冰箱")
MAGNETS = Text("Fridge magnets {earned}/{total}", "冰箱贴 {earned}/{total}")
FRIDGE_NOTE = Text(
    "Win levels to bring magnets home. Each cat you find leaves a photo.",
    "过关就能带回冰箱贴，找到的猫猫还会留下照片。",
)
POSTCARD = Text("Postcard", "明信片")
GREETINGS = Text("Greetings from", "猫猫的问候")
NEW_STAMP = Text("A new stamp for your passport", "护照上多了一枚印章")
SHARE_CAT = Text("I found {cat} in {city}. Can you?", "我在{city}找到了{cat}，你也来试试？")
NEXT_CITY = Text("On to {city}", "前往{city}")
ALL_FOUND = Text("Every cat is found!", "猫猫全都找到啦！")
CHALLENGES_WAIT = Text("The cities' challenges are waiting.", "各城市的挑战关还在等你。")

LOADING = Text("On the way to {city}…", "正在前往{city}…")
LOAD_FAILED = Text("{city} could not be loaded", "{city}加载失败")
RETRY = Text("Retry", "重试")
NO_SUCH_CITY = Text(
    "This deal is from a city that this copy of the game does not have.",
    "这个牌局来自当前版本没有的城市。",
)

PROP_NAMES = {
    "undo": Text("Undo", "撤回"),
    "remove": Text("Remove", "移出"),
    "shuffle": Text("Shuffle", "洗牌"),
}
PROP_LESSONS = {
    "undo": Text("Undo takes your last tile back.", "「撤回」能把上一张牌放回去。"),
    "remove": Text("Remove sets three tiles aside for later.", "「移出」能把三张牌先放到一边。"),
    "shuffle": Text("Shuffle deals a pile that can be won.", "「洗牌」能洗出一定有解的牌。"),
}
PROP_LABEL = Text("{prop}, {left} left", "{prop}，还剩 {left} 次")
STUCK = Text("Stuck! {advice}", "卡住啦！{advice}")
TIGHT = Text("One slot left. {advice}", "只剩一格了。{advice}")
RESTART = Text("Restart", "重开")
REWARDS: dict[str, Words] = {
    "revive": Text("set 3 tiles aside", "移出三张牌，继续"),
    "more": Text("one more prop", "再得一个道具"),
}
ASK_VIDEO = Text("Watch a video for one more {prop}?", "看一段视频，再得一次{prop}？")
WATCH = Text("Watch", "看视频")
TILES_LEFT = Text("{count} tiles left", "还剩 {count} 张")
TRAY = Text("Tray, {count} of 7: {names}", "托盘，{count}/7：{names}")
COMMA = Text(", ", "、")
MATCHED = Text("{name} cleared", "消除了{name}")
CHAIN = Text("Chain x{count}", "连消 x{count}")
ONE_SLOT = Text("Careful: one slot left", "小心，托盘只剩一格了")
TRAY_FULL = Text("The tray is full: only a third alike fits", "托盘满了，只能放入能凑成三个的牌")
LESSONS = (
    Text("Tap tiles: three alike clear", "点一点，三个相同的就会消除"),
    Text("Dim tiles light up once uncovered", "压在下面的牌，露出来就能点了"),
    Text("The tray holds only seven, so keep it clear", "托盘只有七格，别放满啦"),
)
STACKS_LESSON = Text("Face-down tiles turn over one by one", "盖着的牌，拿走一张才翻开一张")

WON = Text("Cleared!", "过关啦！")
CHALLENGE_WON = Text("The crown is yours!", "赢得王冠啦！")
CAT_FOUND = Text("You found {cat}!", "找到{cat}啦！")
LOST = Text("The tray is full", "托盘满啦")
SO_CLOSE = Text("{count} tiles left. The cat will wait.", "还剩 {count} 张，猫猫会等你的。")
NO_PROPS = Text("No props used. Purr-fect!", "没用道具，太厉害啦！")
FEWER_PROPS = Text("Win with no props for three stars", "不用道具过关，就能拿到三颗星")
READY = Text(
    "That is all there is to it. A cat is hiding in {city}!", "就这么简单！有只猫猫正躲在{city}呢。"
)
SET_OFF = Text("Let's go!", "出发！")
SEE_POSTCARD = Text("Get the postcard", "收下明信片")
TRY_CHALLENGE = Text("Try the challenge", "去挑战关")
