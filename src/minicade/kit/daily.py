"""Today's level, with a calendar of the days won and the streak."""

from minicade.core.dates import date_of, day_number
from minicade.core.icons import STAR, icon
from minicade.core.labels import CONTINUE, DAILY, PLAY, PLAY_AGAIN
from minicade.core.layout import Flexible, column, fit, grid, row, size_of, sized
from minicade.core.scene import Node, circle, group, path, text
from minicade.core.text import Text, Words
from minicade.kit.controls import primary_control, text_button
from minicade.kit.level import Level
from minicade.kit.routed_page import RoutedPage
from minicade.kit.routes import Routes

_CELL = 44
_MONDAY = day_number("2024-01-01")
_WEEKDAYS = [Text(en, zh) for en, zh in zip("MTWTFSS", "一二三四五六日")]
_MONTHS = "January February March April May June July August September October November December"

_MONTH = Text("{month} {year}", "{year} 年 {month} 月")
_EARLIER = Text("Earlier month", "上个月")
_LATER = Text("Later month", "下个月")
_STREAK = Text("Streak: {days}", "连胜 {days} 天")
_NO_STREAK = Text("Win today to start a streak", "今天过关，开始连胜")
_WON_ON = Text("{date}, {stars} of 3 stars", "{date}，{stars} 星")
_BEGUN_ON = Text("Continue the game of {date}", "继续 {date} 的挑战")


class DailyScreen(RoutedPage):
    """A day's level can be begun only on that day. It counts for that day whenever it is won."""

    def __init__(self, routes: Routes) -> None:
        super().__init__(routes)
        self._first = _first_of_month(day_number(routes.app.today))

    def title(self) -> Words:
        return DAILY

    def subtitle(self) -> Words:
        return self.app.today

    def banner(self) -> Node | None:
        """A picture of today's level, above the calendar."""
        return None

    def body(self, width: float, height: float) -> Node:
        ui, first = self.app.ui, self._first
        following = _first_of_month(first + 31)
        names: list[Node | None] = [text(day, 13, fill=ui.theme.soft_ink) for day in _WEEKDAYS]
        blanks: list[Node | None] = [None] * ((first - _MONDAY) % 7)
        days = names + blanks + [self._day(date_of(day)) for day in range(first, following)]
        month = column(self._heading(following), grid(days, columns=7, gap=0), gap=0)
        card = group([ui.panel(7 * _CELL + 32, size_of(month)[1] + 28), month])
        return fit(column(self.banner(), card), width - 24, height, 1.2)

    def below(self, width: float) -> list[Node | None]:
        app, theme, streak = self.app, self.app.ui.theme, self.routes.campaign.streak()
        words = _STREAK.format(days=streak) if streak else _NO_STREAK
        flame = icon("flame", "#f0701e" if streak else theme.soft_ink, size=22)
        note = row(flame, text(words, 17, key="streak", bold=True, fill=self.title_ink()), gap=4)
        label = PLAY_AGAIN if self.routes.campaign.daily_stars(app.today) else PLAY
        label = CONTINUE if self._is_begun(app.today) else label
        play = primary_control("play", label, lambda: self._play(app.today))
        button = text_button(app.ui, play, min(width, 310), 60)
        return [fit(note, width, 40), sized([button], width, 84)]

    def _heading(self, following: int) -> Node:
        ui, first = self.app.ui, self._first
        year, month = [int(part) for part in date_of(first).split("-")[:2]]
        name = _MONTH.format(year=year, month=Text(_MONTHS.split()[month - 1], str(month)))
        later = (lambda: self._show(following)) if following <= day_number(self.app.today) else None
        return row(
            ui.icon_button("earlier", "back", _EARLIER, tap=lambda: self._show(first - 1)),
            Flexible(lambda w, h: text(name, 19, width=w, bold=True, fill=ui.theme.ink)),
            ui.icon_button("later", "next", _LATER, tap=later),
            width=7 * _CELL,
        )

    def _day(self, date: str) -> Node:
        ui, today, stars = self.app.ui, self.app.today, self.routes.campaign.daily_stars(date)
        theme, number, begun = ui.theme, str(int(date[8:])), self._is_begun(date)
        face = [circle(_CELL / 2)]
        if stars:
            face.append(path(STAR, scale=1.85, fill="#ffc531", stroke="#d98a00", line_width=0.8))
        if date == today or begun:
            dash: list[float] = [] if date == today else [4, 5]
            face.append(circle(21, stroke=theme.accent, line_width=2.5, dash=dash))
        ink, alpha = "#4a2c00" if stars else theme.ink, 0.4 if date > today else 1
        face.append(text(number, 14, y=1, bold=bool(stars), fill=ink, alpha=alpha))
        if begun and date != today:
            label = _BEGUN_ON.format(date=date)
            return ui.tappable("day-" + date, label, tap=lambda: self._play(date), face=face)
        day = group(face, key="day-" + date, silent=not stars)
        return day.on(_WON_ON.format(date=date, stars=stars)) if stars else day

    def _is_begun(self, date: str) -> bool:
        return Level(date, kind="daily").slot in self.app.runs.slots()

    def _show(self, day: int) -> None:
        self._first = _first_of_month(day)

    def _play(self, date: str) -> None:
        self.routes.play(self.routes.campaign.daily(date))


def _first_of_month(day: int) -> int:
    return day_number(date_of(day)[:8] + "01")
