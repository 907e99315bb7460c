"""The first screen: the game's name, one tap to play, and a small menu."""

from minicade.core.friends import open_ranking
from minicade.core.labels import CONTINUE, DAILY, EDITOR, FRIENDS, LEVELS, PLAY, RECEIVED
from minicade.core.layout import column, fit, grid
from minicade.core.received import has_received
from minicade.core.received_dialog import ReceivedDialog
from minicade.core.scene import Node, group, image, motion, text
from minicade.core.text import Words
from minicade.kit.controls import Control, primary_control, text_button
from minicade.kit.level import Level
from minicade.kit.page import Page
from minicade.kit.routes import Routes

_WIDTH = 310
_FLOAT = motion(2400, "in_out", y=[0, -6, 0])


class TitlePage(Page):
    """For any game: write `main_control`, and `menu`."""

    has_back = False

    def logo(self) -> Node | None:
        """The picture above the name. A project's own icon takes its place."""
        return None

    def lettering(self, width: float) -> Node:
        theme = self.app.ui.theme
        return text(self.app.title, 50, key="title", width=width, bold=True, fill=theme.ink)

    def tagline(self, width: float) -> Node | None:
        ink = self.app.ui.theme.soft_ink
        return text(self.app.game.blurb, 15, width=width, lines=2, fill=ink)

    def options(self, width: float) -> Node | None:
        """A choice to make before playing, such as the difficulty."""
        return None

    def main_control(self) -> Control:
        raise NotImplementedError

    def main_note(self) -> Words:
        """Small words under the main button, such as which level it opens."""
        return ""

    def menu(self) -> list[Control]:
        app = self.app
        received = Control(
            "received", "inbox", RECEIVED, lambda: app.open_dialog(ReceivedDialog(app))
        )
        controls = [received] if has_received(app.saves) else []
        if app.services.ranking and app.game.rankings:
            controls.insert(0, Control("friends", "podium", FRIENDS, self.open_friends))
        return controls

    def open_friends(self) -> None:
        open_ranking(self.app)

    def body(self, width: float, height: float) -> Node:
        ui, note = self.app.ui, self.main_note()
        logo = image(self.app.icon, 132, 132) if self.app.icon else self.logo()
        parts = column(
            logo and fit(group([logo], play=[_FLOAT]), 340, 240),
            column(self.lettering(350), self.tagline(_WIDTH), gap=2),
            self.options(_WIDTH),
            column(
                text_button(ui, self.main_control(), _WIDTH, 64),
                text(note, 14, width=_WIDTH, fill=ui.theme.soft_ink) if note else None,
                gap=8,
            ),
            self._menu(_WIDTH) if self.app.stage.zoom == 1 else None,
            gap=22,
        )
        return fit(parts, width, height - 32, 1.15)

    def below(self, width: float) -> list[Node | None]:
        # On a phone that is held sideways, the menu would make all the rest too small.
        return [self._menu(width)] if self.app.stage.zoom > 1 else []

    def _menu(self, width: float) -> Node | None:
        controls = self.menu()
        paired = len(controls) - len(controls) % 2 if width >= _WIDTH else 0
        pairs = [text_button(self.app.ui, each, width / 2 - 5, 50) for each in controls[:paired]]
        rest = [text_button(self.app.ui, each, width, 50) for each in controls[paired:]]
        return column(grid(pairs, 2, 10) if pairs else None, *rest, gap=10) if controls else None


class TitleScreen(TitlePage):
    """The title of a `LevelGame`."""

    def __init__(self, routes: Routes) -> None:
        super().__init__(routes.app)
        self.routes = routes

    def backdrop(self) -> Node:
        return self.routes.backdrop()

    def next_level(self) -> Level:
        """What the main button opens. With every level won, it is the one with fewest stars."""
        campaign = self.routes.campaign
        level = self.routes.unfinished() or campaign.next_level()
        if level is not None:
            return level
        stars = campaign.all_stars()
        return campaign.levels[stars.index(min(stars))]

    def main_control(self) -> Control:
        routes = self.routes
        begun = routes.unfinished() is not None or any(routes.campaign.all_stars())
        label = CONTINUE if begun else PLAY
        return primary_control("play", label, lambda: routes.play(self.next_level()))

    def open_friends(self) -> None:
        self.routes.campaign.submit_stars()  # they may date from before the ranking was on
        super().open_friends()

    def main_note(self) -> Words:
        return self.routes.campaign.title(self.next_level())

    def menu(self) -> list[Control]:
        routes, campaign = self.routes, self.routes.campaign
        controls = [Control("levels", "map", LEVELS, lambda: routes.go("levels"))]
        if campaign.has_daily():
            streak = str(campaign.streak() or "")
            daily = Control("daily", "calendar", DAILY, lambda: routes.go("daily"), badge=streak)
            controls.append(daily)
        if "editor" in routes.screens:
            controls.append(Control("editor", "pencil", EDITOR, lambda: routes.go("editor")))
        return controls + super().menu()
