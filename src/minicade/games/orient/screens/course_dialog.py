"""The editor's settings for a whole course."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from minicade.core.app import App
from minicade.core.checks import is_number
from minicade.core.dialogs import titled_sheet
from minicade.core.json_text import dumps
from minicade.core.labels import SAVE_FILE
from minicade.core.rules import Json
from minicade.core.scene import Handler, Node, rect, text
from minicade.core.screen import Screen
from minicade.core.text import Text, Words

from ..rules.course import DEFAULT_RADIUS_M
from ..rules.level import POINT_SCHEMES

if TYPE_CHECKING:
    from .editor import Editor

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
_ROW = 48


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
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor.app)
        self._editor = editor

    def view(self) -> list[Node | None]:
        app, ui, level, modes = (
            self.app,
            self.app.ui,
            self._editor.draft.level,
            self._editor.game.modes,
        )
        mode, radius = self._editor.game.mode(level["mode"]), level.get("radius", DEFAULT_RADIUS_M)
        rows: list[tuple[str, Words, Words, Handler]] = [
            ("name", _NAME, level.get("name") or "–", self._ask_name),
            (
                "radius",
                _RADIUS,
                f"{radius:g}",
                lambda: ask_number(app, _RADIUS, radius, self._set_radius),
            ),
        ]
        rows += [self._setting(name) for name in mode.settings]
        y = 160 + _ROW * len(rows)
        content = [
            ui.choices(
                "mode",
                [one.title for one in modes],
                modes.index(mode),
                0,
                98,
                self._set_mode,
                300,
                40,
            ),
            ui.button("move", _MOVE, -77, y, lambda: app.ask_text(_ASK_PLACE, self._move), 146, 44),
            ui.button("save", SAVE_FILE, 77, y, self._save, 146, 44, True, "download"),
        ]
        content += [self._row(150 + _ROW * place, *row) for place, row in enumerate(rows)]
        return [titled_sheet(app, _TITLE, y + 42, content)]

    def _row(self, y: float, key: str, label: Words, value: Words, tap: Handler) -> Node:
        theme = self.app.ui.theme
        face = [
            rect(300, _ROW - 4, radius=10, fill=theme.ground),
            text(label, 15, x=-138, align="left", width=160, fill=theme.ink),
            text(value, 15, x=138, align="right", width=110, bold=True, fill=theme.accent),
        ]
        return self.app.ui.tappable(key, label, 0, y, tap, face)

    def _setting(self, name: str) -> tuple[str, Words, Words, Handler]:
        editor, label = self._editor, _SETTINGS.get(name, name)
        value, unit = editor.draft.level["settings"].get(name), 60 if name == "timeLimitS" else 1

        def keep(chosen: Json) -> None:
            editor.change(lambda: editor.draft.level["settings"].update({name: chosen}))

        if name == "points":
            following = POINT_SCHEMES[
                (POINT_SCHEMES.index(value or "file") + 1) % len(POINT_SCHEMES)
            ]
            return name, label, _SCHEMES[value or "file"], lambda: keep(following)
        shown = value / unit if is_number(value, 0, 1e6) else None

        def ask() -> None:
            ask_number(self.app, label, shown, lambda number: keep(_plain(number * unit)))

        return name, label, _DEFAULT if shown is None else f"{shown:g}", ask

    def _set(self, name: str, value: Json) -> None:
        self._editor.change(lambda: self._editor.draft.level.update({name: value}))

    def _ask_name(self) -> None:
        name = self._editor.draft.level.get("name", "")
        self.app.ask_text(_NAME, lambda typed: self._set("name", typed.strip()[:60]), name)

    def _set_radius(self, radius: float) -> None:
        self._set("radius", max(1, min(1000, radius)))

    def _set_mode(self, index: int) -> None:
        editor, mode = self._editor, self._editor.game.modes[index]
        self._set("mode", mode.name)
        editor.tool = editor.tool if editor.tool in mode.kinds else mode.kinds[1]

    def _move(self, typed: str) -> None:
        try:
            lat, lon = [float(part) for part in typed.replace("，", " ").replace(",", " ").split()]
        except ValueError:
            lat = lon = 999
        if is_number(lat, -90, 90) and is_number(lon, -180, 180):
            self._editor.look_at(lat, lon)
        else:
            self.app.toast(_BAD_PLACE)

    def _save(self) -> None:
        level = self._editor.draft.level
        self.app.device.download((level.get("name") or "course") + ".json", dumps(level))
