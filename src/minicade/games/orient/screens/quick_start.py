"""The briefing of a course that is laid out around the player."""

from minicade.core.app import App
from minicade.core.geo_scene import Place
from minicade.core.layout import row
from minicade.core.scene import Node
from minicade.core.text import Text, Words

from .briefing import Briefing
from .map.course_layer import extent
from .modes.mode import Mode

_CARE = Text(
    "Placed at random: check for roads, water and private land.",
    "点位是随机生成的：请留意道路、水域和私人区域。",
)
_SIZES = (140, 280, 560)
_SIZE_NAMES = (Text("Small", "小"), Text("Medium", "中"), Text("Large", "大"))
_ANOTHER = Text("Another course", "换一条")


class QuickBriefing(Briefing):
    """The player can ask for another size or another draw."""

    def __init__(self, app: App, mode: Mode, place: Place) -> None:
        self._place, self._size, self._seed = place, 0, app.now
        super().__init__(app, mode.quick_level(place[0], place[1], _SIZES[0], self._seed))

    def cautions(self) -> list[Words | None]:
        return super().cautions() + [_CARE]

    def below(self, width: float) -> list[Node]:
        sizes = self.ui.choices("size", _SIZE_NAMES, self._size, choose=self._draw, w=width - 52)
        again = self.ui.icon_button(
            "another", "shuffle", _ANOTHER, tap=lambda: self._draw(self._size)
        )
        return [row(sizes, again, gap=8)] + super().below(width)

    def _draw(self, size: int) -> None:
        self._size, self._seed = size, self._seed + 1
        self.load(self.mode.quick_level(self._place[0], self._place[1], _SIZES[size], self._seed))
        self.panel.camera.fit(extent(self.race.course))
