"""What follows the last level of a series."""

from minicade.core.scene import Node
from minicade.core.text import Text, Words
from minicade.kit.ending import EndingScreen

from ..rules.timing import MODE_NAMES
from .drawing.logo import logo
from .routes import PipesRoutes

_FINISHED = Text("The water is home!", "水到渠成！")
_RUN_SCORE = Text("This run: {score} points", "本轮得分：{score}")
_BEST_RUN = Text("Best run on {mode}: {score}", "{mode}模式最高分：{score}")


class Ending(EndingScreen):
    routes: PipesRoutes

    def picture(self) -> Node:
        return logo(self.routes.skin)

    def headline(self) -> Words:
        return _FINISHED

    def lines(self) -> list[Words]:
        campaign = self.routes.campaign
        best = _BEST_RUN.format(mode=MODE_NAMES[campaign.mode], score=campaign.running.best())
        return [_RUN_SCORE.format(score=campaign.running.score()), best] + super().lines()
