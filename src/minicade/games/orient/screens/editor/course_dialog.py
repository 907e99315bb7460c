"""The editor's settings for a whole course."""

from collections.abc import Callable

from minicade.core.app import App
from minicade.core.checks import is_number
from minicade.core.dialogs import SHEET_WIDTH, column_sheet
from minicade.core.json_text import dumps
from minicade.core.labels import SAVE_FILE
from minicade.core.layout import row
from minicade.core.rules import Json
from minicade.core.scene import Handler, Node, text
from minicade.core.screen import Screen
from minicade.core.text import Text, Words
from minicade.kit.controls import Control, button_row

from ...rules.course import DEFAULT_RADIUS_M
from ...rules.level import POINT_SCHEMES
from ..base import INK, card, game_of, plain
from .selection import Selection

_LOCK = Text("Lock for an event", "锁定（用于比赛）")
_TITLE = Text("Course", "路线设置")
_NAME = Text("Name", "名称")
_RADIUS = Text("Punching radius (m)", "打卡半径（米）")
_MOVE = Text("Move to…", "移到…")
_ASK_PLACE = Text("Move the course to: latitude, longitude", "把路线移到：纬度, 经度")
_BAD_PLACE = Text(
    "Give a latitude and a longitude, such as 51.7441, -0.2998",
    "请输入纬度和经度，例如 39.9929, 116.3965",
)
_BAD_NUMBER = Text("That is not a number from 0 to a million.", "请输入 0 到一百万之间的数字。")
_DEFAULT = Text("default", "默认")
_SETTINGS = {
    "timeLimitS": Text("Time limit (min)", "时限（分钟）"),
    "penalty": Text("Penalty a minute", "每分钟罚分"),
    "points": Text("Points", "分值"),
    "lengthM": Text("First length (m)", "初始身长（米）"),
    "growM": Text("Growth (m)", "每次增长（米）"),
    "windowS": Text("Tail by time (s)", "按时间留尾（秒）"),
    "comboS": Text("Combo window (s)", "连击间隔（秒）"),
}
_SCHEMES = {
    "file": Text("as set", "按设定"),
    "flat": Text("all equal", "各点相同"),
    "down": Text("code, down", "编号向下取整"),
    "up": Text("code, up", "编号向上取整"),
}


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number


def ask_number(app: App, prompt: Words, value: float | None, keep: Callable[[float], None]) -> None:
    def check(typed: str) -> None:
        try:
            number = float(typed.strip().replace(",", "."))
        except ValueError:
            number = -1
        if is_number(number, 0, 1e6):
            keep(_plain(number))
        else:
            app.toast(_BAD_NUMBER)

    app.ask_text(prompt, check, "" if value is None else f"{value:g}")


class CourseDialog(Screen):
    def __init__(self, selection: Selection, move_to: Callable[[float, float], object]) -> None:
        super().__init__(selection.app)
        self._selection, self._move_to = selection, move_to

    def view(self) -> list[Node | None]:
        app, ui, modes = self.app, self.app.ui, game_of(self.app).modes
        level, mode = self._selection.draft.level, self._selection.mode
        name, radius = level.get("name", ""), level.get("radius", DEFAULT_RADIUS_M)
        locked, titles = level.get("locked", False), [one.title for one in modes]

        def choose(index: int) -> None:
            self._set("mode", modes[index].name)

        def ask_name() -> None:
            app.ask_text(_NAME, lambda typed: self._set("name", typed.strip()[:60]), name)

        def ask_radius() -> None:
            ask_number(app, _RADIUS, radius, lambda n: self._set("radius", max(1, min(1000, n))))

        def save() -> None:
            app.device.download((name or "course") + ".json", dumps(level))

        rows = [
            ui.choices("mode", titles, modes.index(mode), choose=choose, w=SHEET_WIDTH, h=40),
            self._row("name", _NAME, name or "–", ask_name),
            self._row("radius", _RADIUS, f"{radius:g}", ask_radius),
        ]
        rows += [self._setting(setting) for setting in mode.settings]
        move = Control("move", "", _MOVE, lambda: app.ask_text(_ASK_PLACE, self._move))
        keep = Control("save", "download", SAVE_FILE, save, primary=True)
        rows += [
            ui.switch("lock", _LOCK, on=locked, tap=lambda: self._set("locked", not locked)),
            button_row(ui, [move, keep], SHEET_WIDTH),
        ]
        return [column_sheet(app, *rows, title=_TITLE, gap=6)]

    def _row(self, key: str, label: Words, value: Words, tap: Handler) -> Node:
        ui = self.app.ui
        cells = row(
            text(label, 15, align="left", width=150, fill=INK),
            plain(value, 15, ui.theme.accent, align="right", width=100),
            gap=8,
        )
        face = card(cells, SHEET_WIDTH, ui.theme.button, padding=11)
        return ui.tappable(key, label, tap=tap, face=[face])

    def _setting(self, name: str) -> Node:
        selection, label = self._selection, _SETTINGS.get(name, name)
        value, unit = selection.draft.level["settings"].get(name), 60 if name == "timeLimitS" else 1

        def keep(chosen: Json) -> None:
            selection.change(lambda draft: draft.level["settings"].update({name: chosen}))

        if name == "points":
            following = (POINT_SCHEMES + POINT_SCHEMES)[POINT_SCHEMES.index(value or "file") + 1]
            return self._row(name, label, _SCHEMES[value or "file"], lambda: keep(following))
        shown = value / unit if is_number(value, 0, 1e6) else None

        def ask() -> None:
            ask_number(self.app, label, shown, lambda number: keep(_plain(number * unit)))

        return self._row(name, label, _DEFAULT if shown is None else f"{shown:g}", ask)

    def _set(self, name: str, value: Json) -> None:
        self._selection.change(lambda draft: draft.level.update({name: value}))

    def _move(self, typed: str) -> None:
        try:
            lat, lon = [float(part) for part in typed.replace("，", " ").replace(",", " ").split()]
        except ValueError:
            lat = lon = 999
        if is_number(lat, -90, 90) and is_number(lon, -180, 180):
            self._move_to(lat, lon)
        else:
            self.app.toast(_BAD_PLACE)
