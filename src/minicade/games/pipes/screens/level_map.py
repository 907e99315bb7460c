"""The levels of a series, with the records of one mode."""

from minicade.core.icons import icon
from minicade.core.layout import Flexible, column, row
from minicade.core.scene import Memo, Node, circle, path, text
from minicade.core.text import Text, Words
from minicade.core.theme import mix
from minicade.kit.level import Level
from minicade.kit.level_map import LevelMap

from ..progress.campaign import CLASSIC
from ..progress.records import best
from .drawing.hud import seconds
from .drawing.mode_slider import mode_slider
from .drawing.skin import DARK
from .routes import RESTART_RUN, PipesRoutes

_COLOURS = ("#00d4ff", "#3fe0b0", "#b79bff", "#9be15d", "#ffb547", "#ff8fc7")
_BOLTS = "M0-27v.1M19-19v.1M27 0v.1M19 19v.1M0 27v.1M-19 19v.1M-27 0v.1M-19-19v.1"
_BEST_RUN = Text("Best run: {score}", "单轮最高分：{score}")
_RECORD = Text("{turns} turns · {seconds} s", "{turns} 步 · {seconds} 秒")


class Map(LevelMap):
    routes: PipesRoutes

    def title(self) -> Words:
        return CLASSIC if self.routes.campaign.is_classic else super().title()

    def chapter_colour(self, chapter: int) -> str:
        return _COLOURS[chapter % len(_COLOURS)] if chapter else self.routes.skin.accent

    def chapter_heading(self, chapter: int, levels: list[Level], stars: int) -> Node | None:
        heading, lesson = super().chapter_heading(chapter, levels, stars), levels[0].lesson
        if heading is None or not lesson:
            return heading
        return column(heading, text(lesson, 13, width=330, fill=self.app.ui.theme.soft_ink), gap=8)

    def level_face(self, level: Level, stars: int, is_open: bool, colour: str) -> list[Node | None]:
        """The end of a pipe, which is full of water once the level is cleared."""
        skin, ui, campaign = self.routes.skin, self.app.ui, self.routes.campaign
        flange = mix(skin.cell, colour, 0.45 if is_open else 0.1)
        face: list[Node | None] = [
            circle(31, fill=flange),
            path(_BOLTS, stroke=mix(flange, skin.background[1], 0.6), line_width=3.5),
            circle(22, fill=colour if stars else skin.background[1]),
        ]
        if not is_open:
            return face + [icon("lock", mix(flange, ui.theme.ink, 0.3), size=18)]
        ink = DARK if stars else ui.theme.ink
        face.append(text(str(campaign.number(level)), 22, y=1, width=36, bold=True, fill=ink))
        if record := best(self.app.saves, level.data, campaign.mode):
            words = _RECORD.format(turns=record["turns"], seconds=seconds(record["ms"]))
            face.append(ui.stars(stars, y=28, size=17))
            face.append(text(words, 10, y=45, width=76, fill=ui.theme.soft_ink))
        return face

    def above(self, width: float) -> list[Node | None]:
        return [mode_slider(self.app.ui, min(width, 350), self.routes.campaign.mode, self._choose)]

    def below(self, width: float) -> list[Node | None]:
        ui, campaign = self.app.ui, self.routes.campaign
        words = _BEST_RUN.format(score=campaign.running.best())
        note = text(words, 15, width=min(width, 170), bold=True, fill=ui.theme.soft_ink)
        if campaign.in_chapters:
            return [note]
        restart = ui.button("restart-run", RESTART_RUN, tap=self.routes.restart_run, w=160, h=46)
        return [row(note, Flexible(), restart, width=350) if width > 350 else column(note, restart)]

    def _choose(self, mode: str) -> None:
        self.routes.choose_mode(mode)
        self.memo = Memo()  # the map that is kept opens levels in the old mode
