"""The first screen: a honeycomb of levels, the daily and the editor."""

from minicade.core.app import App
from minicade.core.hexgrid import SQRT3
from minicade.core.labels import EDITOR
from minicade.core.scene import Memo, Node, group, path, scroller, text
from minicade.core.screen import Screen
from minicade.core.stage import CENTRE
from minicade.core.text import Text

from .board import COLORS
from .captions import TITLE
from .lens import rounded_hexagon
from .look import BAR_HEIGHT, PULSE, WHITE, Look
from .puzzles import best_stars, daily, level_stars, numbered
from .routes import Routes

_COLUMNS = 7
_RADIUS = 33
_ROW = SQRT3 * _RADIUS
_SHAPE = rounded_hexagon(_RADIUS * 0.94)
_LOOK_AHEAD = 2  # a win opens this many levels, so one hard level bars nobody

_STARS = Text("{earned} of {most} stars", "已得 {earned} 星，共 {most} 星")
_LEVEL = Text("Level {number}", "第 {number} 关")
_WON = Text("Level {number}, {stars} of 3 stars", "第 {number} 关，{stars} 星")
_LOCKED = Text("Level {number}, locked", "第 {number} 关，未解锁")
_PLAY = Text("Play level {number}", "开始第 {number} 关")
_DAILY = Text("Daily", "每日一题")
_DAILY_DONE = Text("Daily ✓", "每日一题 ✓")


class LevelsScreen(Screen):
    def __init__(self, app: App, routes: Routes) -> None:
        super().__init__(app)
        self._routes = routes
        self._look = Look(app)
        self._memo = Memo()

    def view(self) -> list[Node | None]:
        app, look, routes = self.app, self._look, self._routes
        stars = level_stars(app)
        current = stars.index(0) + 1 if 0 in stars else stars.index(min(stars)) + 1
        today = daily(app)
        name = _DAILY_DONE if best_stars(app, today) else _DAILY
        play = _PLAY.format(number=current)
        controls = [
            look.control("daily", "star", name, -136, 0, lambda: routes.play(app, today), 92),
            look.control(
                "play", "play", play, 0, 0, lambda: self._play(current), 168, fill="accent"
            ),
            look.control("editor", "pencil", EDITOR, 136, 0, lambda: routes.show_editor(app), 92),
        ]
        top, bottom = app.stage.top + BAR_HEIGHT + 10, app.stage.bottom - 88
        return [
            app.ui.backdrop(),
            look.top_bar(TITLE, _STARS.format(earned=sum(stars), most=3 * len(stars))),
            self._memo.get(
                "comb", (stars, top, bottom), lambda: self._comb(stars, current, top, bottom)
            ),
            group(controls, key="controls", x=CENTRE, y=app.stage.bottom - 47),
        ]

    def _play(self, number: int) -> None:
        self._routes.play(self.app, numbered(self.app, number))

    def _comb(self, stars: list[int], current: int, top: float, bottom: float) -> Node:
        height = ((len(stars) - 1) // _COLUMNS + 1.5) * _ROW + 8
        spare = max(0, bottom - top - height) / 2
        cells = []
        for index in range(len(stars)):
            row, column = index // _COLUMNS, index % _COLUMNS
            x = CENTRE + (column - (min(_COLUMNS, len(stars)) - 1) / 2) * 1.5 * _RADIUS
            y = spare + 4 + (row + 0.5 + column % 2 / 2) * _ROW
            is_open = index == 0 or any(stars[max(0, index - _LOOK_AHEAD) : index + 1])
            cell = self._cell(index + 1, stars[index], is_open or self.app.unlock_all, x, y)
            if index + 1 == current:
                cell.props["loop"] = PULSE
            cells.append(cell)
        return scroller(cells, top, bottom, max(height, bottom - top), "levels")

    def _cell(self, number: int, stars: int, is_open: bool, x: float, y: float) -> Node:
        look, key = self._look, f"level-{number}"
        if not is_open:
            dim = text(str(number), 16, fill=look.colors["trail"])
            face = [path(_SHAPE, fill=look.colors["cell"]), dim]
            return group(face, key=key, x=x, y=y, disabled=True).on(_LOCKED.format(number=number))
        if stars:
            color = COLORS[(number - 1) // _COLUMNS % len(COLORS)]
            face = [
                look.sprite("tile-" + color, 2 * _RADIUS * 0.94),
                text(str(number), 19, y=-6, bold=True, fill=WHITE),
            ]
            face += [look.sprite("star", 11, (n - (stars - 1) / 2) * 12, 13) for n in range(stars)]
        else:
            face = [
                path(
                    _SHAPE, fill=look.colors["panel"], stroke=look.colors["accent"], line_width=2.5
                ),
                text(str(number), 19, bold=True, fill=look.colors["ink"]),
            ]
        label = (_WON if stars else _LEVEL).format(number=number, stars=stars)
        cell = self.app.ui.tappable(key, label, x, y, lambda: self._play(number), face)
        cell.props["hit"] = (1.5 * _RADIUS, _ROW)
        return cell
