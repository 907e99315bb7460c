"""Today's challenge, and the run of days won."""

from minicade.core.labels import PLAY, PLAY_AGAIN
from minicade.core.scene import Node, group, text
from minicade.core.stage import CENTRE

from .. import words
from ..look import THEME, card, portrait
from .city_page import CityPage


class DailyScreen(CityPage):
    def view(self) -> list[Node | None]:
        ui, today, city = self.app.ui, self.app.today, self.city
        stars = self.progress.daily_stars(today)
        streak = words.STREAK.format(days=self.progress.streak(today))
        play = PLAY_AGAIN if stars else PLAY
        panel = [
            card(330, 440),
            text(today, 16, y=-186, bold=True, fill=THEME.soft_ink),
            portrait(city, self.progress.has_cat(city), 62, y=-96),
            text(city.name, 28, y=0, width=280, bold=True, fill=THEME.ink),
            text(words.SAME_FOR_ALL, 14, y=34, width=290, fill=THEME.soft_ink),
            ui.stars(stars, 0, 76, 34),
            text(streak, 15, y=114, bold=True, fill=THEME.ink),
            ui.button(
                "play", play, 0, 168, self.trip.play_daily, 270, primary=True, keys=["Enter"]
            ),
        ]
        return [
            self.skyline(),
            self.top_bar(words.DAILY, self.trip.home),
            group(panel, x=CENTRE, y=self.app.stage.middle - 10),
        ]
