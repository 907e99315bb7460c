"""How the snake and coins modes look."""

from minicade.core.geo_scene import Place, geo_line, geo_mark
from minicade.core.scene import Node, path
from minicade.core.text import Text

from ...rules.geometry import bearing
from ...rules.modes.coins import Coins
from ...rules.modes.collecting import Collecting
from ...rules.modes.snake import Snake
from ..map.symbols import FOREST, ring
from ..wording import clock_text, metres_text
from .look import SCORE, TIME, TO_EXIT, Gauge, Hint, Look, Mark, countdown

_EATEN = Text("Apples", "苹果")
_LENGTH = Text("Length", "身长")
_SECONDS = Text("{n} s", "{n} 秒")
_EAT = Text(
    "Eat every apple. Do not cross your body or a red area",
    "吃掉所有苹果，别穿过自己的身体和红色区域",
)
_COLLECTED = Text("Collected", "已收集")
_REMAINING = Text("Remaining", "剩余")
_CLEARED = Text("Cleared", "完成度")
_COLLECT = Text(
    "{score} points. Take coins in quick succession for a combo",
    "{score} 分。快速连续收集金币可触发连击",
)
_COMBO = Text("{score} points. Combo ×{times}: keep going!", "{score} 分。连击 ×{times}，别停！")
_NEEDS_EXIT = Text(
    "Reach the exit before time is up, or the run does not count.",
    "必须在时间用完前到达出口，否则成绩无效。",
)

_SCALES = "#55b948"
_HEAD = [
    path("M0-13V-20M0-20-3-23M0-20 3-23", stroke="#e23d2e"),
    path("M0-14C9-14 12-4 11 3 10 12-10 12-11 3-12-4-9-14 0-14Z", fill=_SCALES, stroke=FOREST),
    path(ring(3.4, -5, -4) + ring(3.4, 5, -4), fill="#ffffff"),
    path(ring(1.7, -5, -5) + ring(1.7, 5, -5), fill="#14281e"),
]


def _item_marks(plugin: Collecting, symbol: str) -> dict[str, Mark]:
    item = Mark(symbol=symbol)
    marks = {thing.id: item for thing in plugin.items}
    return marks | {code: Mark("gone") for code in plugin.taken()}


class SnakeLook(Look[Snake]):
    def marks(self, plugin: Snake) -> dict[str, Mark]:
        return _item_marks(plugin, "apple")

    def draws_runner(self, plugin: Snake) -> bool:
        return len(plugin.state.body) > 1

    def shapes(self, plugin: Snake) -> list[Node]:
        body, plane = plugin.state.body, plugin.course.plane
        pieces: list[list[Place]] = []
        for joint in body:
            if not pieces or not joint[3]:
                pieces.append([])
            pieces[-1].append(plane.degrees(joint[0], joint[1]))
        head = plugin.around.position()
        if pieces and head is not None:
            pieces[-1].append(plane.degrees(head[0], head[1]))
        shapes = []
        for count, piece in enumerate(pieces):
            shapes += [
                geo_line(piece, key=f"edge-{count}", stroke=FOREST, line_width=14),
                geo_line(piece, key=f"skin-{count}", stroke=_SCALES, line_width=10),
                geo_line(piece, key=f"spots-{count}", stroke="#f4e35a", line_width=4, dash=[1, 11]),
            ]
        if len(body) > 1:
            heading = bearing(body[-2], body[-1])
            shapes.append(geo_mark(pieces[-1][-1], _HEAD, key="head", heading=heading, above=True))
        return shapes

    def gauges(self, plugin: Snake, clock: float) -> list[Gauge]:
        snake, window, total = plugin.state, round(plugin.window()), len(plugin.items)
        return [
            countdown(snake.limit, clock) if snake.limit else Gauge(TIME, clock_text(clock)),
            Gauge(_EATEN, f"{total - len(plugin.remaining())}/{total}"),
            Gauge(_LENGTH, _SECONDS.format(n=window) if window else metres_text(snake.length)),
            Gauge(SCORE, str(snake.points)),
        ]

    def hint(self, plugin: Snake) -> Hint:
        return Hint(_EAT) if plugin.remaining() else Hint(TO_EXIT, plugin.course.goal)


class CoinsLook(Look[Coins]):
    def caution(self, plugin: Coins) -> Text | None:
        return None if plugin.course.goal is None else _NEEDS_EXIT

    def marks(self, plugin: Coins) -> dict[str, Mark]:
        return _item_marks(plugin, "collectible")

    def gauges(self, plugin: Coins, clock: float) -> list[Gauge]:
        total, remaining = len(plugin.items), len(plugin.remaining())
        return [
            countdown(plugin.state.limit, clock),
            Gauge(_COLLECTED, str(total - remaining)),
            Gauge(_REMAINING, str(remaining)),
            Gauge(_CLEARED, f"{100 * (total - remaining) // total}%"),
        ]

    def hint(self, plugin: Coins) -> Hint:
        if not plugin.remaining():
            return Hint(TO_EXIT, plugin.course.goal)
        words = _COMBO if plugin.multiplier() > 1 else _COLLECT
        return Hint(words.format(score=plugin.state.points, times=plugin.multiplier()))
