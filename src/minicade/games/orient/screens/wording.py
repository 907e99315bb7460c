"""The words that screens share, and how times and distances are put into words."""

from minicade.core.text import Text

KIND_NAMES = {
    "start": Text("Start", "起点"),
    "control": Text("Control", "检查点"),
    "finish": Text("Finish", "终点"),
    "collectible": Text("Item", "收集物"),
    "bonus": Text("Bonus", "奖励"),
    "hazard": Text("Hazard", "危险区"),
    "trigger": Text("Trigger", "机关"),
    "zone": Text("Zone", "区域"),
    "exit": Text("Exit", "出口"),
}
STATUS = {
    "OK": Text("OK", "成绩有效"),
    "MissingPunch": Text("Missing punch", "漏点"),
    "DidNotFinish": Text("Did not finish", "未完赛"),
    "DidNotStart": Text("Did not start", "未出发"),
}
LOCKED = Text("Locked", "已锁定")
COURSES = Text("Courses", "路线")
MY_RUNS = Text("My runs", "我的记录")
RESUME = Text("Resume", "继续")
RESULTS = Text("Results", "成绩榜")
NOT_OUTDOORS = {"simulated": Text("Simulated", "模拟"), "replayed": Text("Replayed", "回放")}


def clock_text(seconds: float) -> str:
    """`m:ss`, or `h:mm:ss` from an hour on."""
    whole = int(max(0, seconds) + 0.5)
    if whole < 3600:
        return f"{whole // 60}:{whole % 60:02d}"
    return f"{whole // 3600}:{whole // 60 % 60:02d}:{whole % 60:02d}"


def metres_text(metres: float | None) -> Text:
    if metres is None:
        return Text("–", "–")
    if metres < 999.5:
        return Text("{n} m", "{n} 米").format(n=int(metres + 0.5))
    kilometres = f"{metres / 1000:.2f}" if metres < 100000 else int(metres / 1000)
    return Text("{n} km", "{n} 公里").format(n=kilometres)


def pace_text(seconds_per_km: float | None) -> str:
    return "–:––" if seconds_per_km is None else clock_text(min(seconds_per_km, 3599))
