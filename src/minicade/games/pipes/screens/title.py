"""The first screen."""

from minicade.core.scene import Node, linear, text
from minicade.core.text import Text, Words, listing, words_from
from minicade.core.theme import mix
from minicade.kit.controls import Control
from minicade.kit.title import TitleScreen

from ..progress.campaign import CLASSIC, chosen_mode
from .drawing.logo import logo
from .drawing.mode_slider import mode_slider
from .drawing.skin import WHITE
from .routes import PipesRoutes
from .tutorial import TUTORIAL

_SKIN = Text("Skin: {name}", "皮肤：{name}")
_POINTS = Text("{score} points", "{score} 分")
_DROP = "M0-10C4-5 7-1 7 3a7 7 0 0 1-14 0C-7-1-4-5 0-10Z"
_STOPWATCH = "M-8 2a8 8 0 1 0 16 0a8 8 0 1 0-16 0M0 2V-2M-3-10H3"


class Title(TitleScreen):
    routes: PipesRoutes

    def on_show(self) -> None:
        """Continue follows a Classic run that is being played, and otherwise the chapters."""
        routes, run, mode = self.routes, self.app.run, chosen_mode(self.app)
        routes.apply_skin()
        was_classic = run is not None and "id" in run.level and "chapter" not in run.level
        routes.choose_series(not was_classic, mode)
        if not routes.unfinished() and not routes.campaign.running.waiting_at():
            routes.choose_series(True, mode)

    def logo(self) -> Node:
        skin = self.routes.skin
        return self.memo.get("logo", skin.id, lambda: logo(skin))

    def lettering(self, width: float) -> Node:
        skin = self.routes.skin
        paint = linear(0, -22, 0, 26, mix(skin.water[1], WHITE, 0.85), *skin.water[1:])
        glow = (mix(skin.water[2], skin.background[0], 0.3), 18)
        name = self.app.title
        return text(name, 68, key="title", width=width - 40, bold=True, fill=paint, glow=glow)

    def tagline(self, width: float) -> Node:
        return text(self.app.game.blurb, 15, width=width + 20, fill=self.app.ui.theme.soft_ink)

    def options(self, width: float) -> Node:
        return mode_slider(self.app.ui, width, self.routes.campaign.mode, self.routes.choose_mode)

    def main_control(self) -> Control:
        control, routes = super().main_control(), self.routes
        if not self.app.saves.get("learnt") and not self.app.saves.names("best."):
            control.tap = control.tap if routes.unfinished() else lambda: routes.go("tutorial")
        return control

    def main_note(self) -> Words:
        level, campaign = self.next_level(), self.routes.campaign
        score = campaign.running.carried_to(level.id)
        points = _POINTS.format(score=score) if score else None
        return listing(campaign.title(level), level.title, points)

    def menu(self) -> list[Control]:
        routes, controls = self.routes, super().menu()
        controls[0].tap = lambda: self._open_map(True)
        if routes.campaign.has_two_series:
            classic = Control("classic", _STOPWATCH, CLASSIC, lambda: self._open_map(False))
            controls.insert(1, classic)
        skin = _SKIN.format(name=words_from(routes.skin.name))
        return controls + [
            Control("tutorial", "book", TUTORIAL, lambda: routes.go("tutorial")),
            Control("skin", _DROP, skin, lambda: routes.apply_skin(1)),
        ]

    def _open_map(self, in_chapters: bool) -> None:
        self.routes.choose_series(in_chapters, self.routes.campaign.mode)
        self.routes.go("levels")
