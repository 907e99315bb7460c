"""Choose a level, and see the records of a mode."""

from minicade.core.icons import icon
from minicade.core.scene import Node, rect, scroller, text
from minicade.core.stage import CENTRE
from minicade.core.text import Text

from ..records import stars
from ..views.skin import backdrop
from .base import PipesScreen, mode_choices, name_of, seconds
from .campaign import campaign_level

LEVELS = Text("Levels and records", "关卡与纪录")
_BEST_RUN = Text("Best run: {score}", "单轮最高分：{score}")
_LABEL = Text("Level {number}: {name}", "第 {number} 关：{name}")
_RECORD = Text("{turns} turns · {seconds} s", "{turns} 步 · {seconds} 秒")
_COLUMNS = 3
_PITCH = 120


class LevelsScreen(PipesScreen):
    def view(self) -> list[Node | None]:
        app, stage, levels = self.app, self.app.stage, self.app.content["levels"]
        unlocked = len(levels) if app.unlock_all else self.records.unlocked(levels)
        cards = [self._card(index, index < unlocked) for index in range(len(levels))]
        best = _BEST_RUN.format(score=self.records.best_run(self.records.mode()))
        top, height = stage.top + 164, (len(levels) + _COLUMNS - 1) // _COLUMNS * _PITCH + 16
        return [
            backdrop(app, self.skin),
            app.ui.top_bar(LEVELS, self.go_home),
            mode_choices(app, CENTRE, stage.top + 98),
            text(best, 15, x=CENTRE, y=stage.top + 144, fill=app.ui.theme.soft_ink),
            scroller(cards, top, stage.bottom, height, "cards"),
        ]

    def _card(self, index: int, is_open: bool) -> Node:
        app, ui, mode = self.app, self.app.ui, self.records.mode()
        level, theme = app.content["levels"][index], ui.theme
        name, best = name_of(level["name"]), self.records.best(level, mode)
        face: list[Node | None] = [
            rect(112, 112, radius=theme.radius, fill=self.skin.wet if best else theme.button),
            text(str(index + 1), 26, y=-33, bold=True, fill=theme.ink),
            text(name, 13, y=-7, width=102, fill=theme.ink),
        ]
        if best:
            record = _RECORD.format(turns=best["turns"], seconds=seconds(best["ms"]))
            face.append(ui.stars(stars(best["turns"], level["minRotations"]), 0, 17, 18))
            face.append(text(record, 12, y=40, width=102, fill=theme.soft_ink))
        else:
            face.append(icon("play" if is_open else "lock", theme.accent, y=27, size=20))

        def play() -> None:
            app.go(campaign_level(app, index, mode))

        x, y = CENTRE + (index % _COLUMNS - 1) * _PITCH, (index // _COLUMNS + 0.5) * _PITCH
        label = _LABEL.format(number=index + 1, name=name)
        return ui.tappable(f"level-{index + 1}", label, x, y, play if is_open else None, face)
