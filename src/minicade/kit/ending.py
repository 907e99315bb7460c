"""What a player sees once every level is won."""

from minicade.core.labels import DAILY, HOME, LEVELS, STARS_EARNED
from minicade.core.layout import column, fit
from minicade.core.scene import Node, text
from minicade.core.text import Text, Words
from minicade.kit.controls import Control, text_button
from minicade.kit.result import big_stars, celebrate
from minicade.kit.routed_page import RoutedPage

_WIDTH = 310
_FINISHED = Text("Every level is won!", "全部通关！")
_PERFECT = Text("Not one star is missing. Thank you for playing.", "一颗星都没落下。谢谢你来玩！")
_MORE_STARS = Text("Some stars are still waiting for you.", "还有几颗星在等着你。")


class EndingScreen(RoutedPage):
    """The last screen of a `LevelGame`."""

    def on_show(self) -> None:
        celebrate(self.app, bursts=6)
        self.app.effects.announce(self.headline())

    def picture(self) -> Node:
        return big_stars(self.app, 3)

    def headline(self) -> Words:
        return _FINISHED

    def lines(self) -> list[Words]:
        stars = self.routes.campaign.all_stars()
        total = STARS_EARNED.format(earned=sum(stars), most=3 * len(stars))
        return [total, _PERFECT if min(stars) == 3 else _MORE_STARS]

    def body(self, width: float, height: float) -> Node:
        routes, ui, ink = self.routes, self.app.ui, self.title_ink()
        controls = [Control("levels", "map", LEVELS, lambda: routes.go("levels"), primary=True)]
        if routes.campaign.has_daily():
            controls.append(Control("daily", "calendar", DAILY, lambda: routes.go("daily")))
        controls.append(Control("home", "home", HOME, self.go_back))
        parts = column(
            self.picture(),
            text(self.headline(), 34, width=340, bold=True, fill=ink),
            column(*[text(line, 16, width=340, fill=ink, alpha=0.8) for line in self.lines()]),
            column(*[text_button(ui, control, _WIDTH) for control in controls], gap=10),
            gap=24,
        )
        return fit(parts, width - 24, height, 1.15)
