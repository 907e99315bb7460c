"""Say which of a designer's points changed nothing, so that none is ignored in silence."""

from collections.abc import Iterator, Sequence

from minicade.art.geometry import Rect
from minicade.art.sheets.options import Cleaning
from minicade.art.sheets.sheet import Sheet
from minicade.core.text import Text

_ON_NO_SPRITE = Text(
    "the point {x},{y} is on no sprite; count pixels from the top left of the whole sheet",
    "点 {x},{y} 不在任何精灵上；坐标应从整张图的左上角算起",
)
_OPEN_BACKGROUND = Text(
    "nothing can be kept at {x},{y}, as no edge parts it from the background round the sprite",
    "{x},{y} 处无法保留：它与精灵周围的背景之间没有边界",
)


def idle_points(sheet: Sheet, rects: Sequence[Rect], cleaning: Cleaning) -> Iterator[Text]:
    for x, y in cleaning.clear_at + cleaning.keep_at:
        found = sheet.with_hints(cleaning.hints).foreground
        pixel = Rect(x, y, 1, 1)
        is_on_sheet = Rect(0, 0, *sheet.image.size).holds(pixel)
        if not (is_on_sheet and (found.glow[y, x] or any(rect.holds(pixel) for rect in rects))):
            yield _ON_NO_SPRITE.format(x=x, y=y)
        elif (x, y) in cleaning.keep_at and found.background[y, x]:
            yield _OPEN_BACKGROUND.format(x=x, y=y)
