"""The paper behind every screen. On a wide window, a reedy shore is painted on each side."""

from minicade.core.app import App
from minicade.core.scene import Memo, Node, group, path
from minicade.core.stage import CENTRE, Stage

from .look import PAPER
from .sky import DAY_MS

# A shore is drawn from the window's bottom left corner.
_SHORE_WIDTH = 400
_LEAST_MARGIN = 120
_WATER = "M-5-150C90-168 210-150 280-112S396-50 392 5H-5Z"
_RIPPLES = "M196-104q9-6 18 0t18 0M292-58q9-6 18 0t18 0M214-22q9-6 18 0t18 0"
_BANK = "M-5-118C50-128 104-104 136-70S184-20 190 5H-5Z"
_LEAVES = (
    "M20-100Q4-200-6-236 22-190 30-100ZM44-96Q52-220 88-290 62-200 54-96Z"
    "M70-86Q96-180 146-214 104-164 80-84ZM104-64Q98-130 80-168 110-130 113-62Z"
    "M122-48Q144-112 182-132 150-98 131-44Z"
)
_STALKS = "M36-96Q28-240 42-392M64-88Q78-210 112-330M96-68Q108-160 152-262"
_HEADS = "M36-322 40-368M96-270 106-308M131-210 144-242"
_LILY_PADS = (
    "M246-70l27-5a30 12 0 1 0 1 9ZM322-26l-20-5a23 9 0 1 1-2 8ZM166-126l16-4a18 7 0 1 0 1 6Z"
)
_LILY = "M238-72q-15-3-17-14 11 0 14 7-3-12 3-19 6 7 3 19 3-7 14-7-2 11-17 14Z"
_memo = Memo()


def paper(app: App, colour: str = PAPER) -> Node:
    def build() -> Node:
        sheet = app.ui.backdrop(colour)
        sheet.props["tween"] = DAY_MS
        is_wide = app.stage.margin >= _LEAST_MARGIN
        return group([sheet] + [_shore(app.stage, side) for side in (-1, 1) if is_wide])

    return _memo.get("paper", (app.stage, colour), build)


def _shore(stage: Stage, side: int) -> Node:
    size = min(1.2, stage.margin / _SHORE_WIDTH)
    washes = [
        path(_WATER, fill="#74b4cf48"),
        path(_RIPPLES, stroke="#ffffffb0", line_width=2),
        path(_LILY_PADS, fill="#9cc086", stroke="#7fa369", line_width=1.4),
        path(_LILY, fill="#f7cfdb", stroke="#d99bb0", line_width=1.2),
        path(_STALKS, stroke="#93a870", line_width=3),
        path(_HEADS, stroke="#b08d62", line_width=12),
        path(_LEAVES, fill="#a6bd84"),
        path(_BANK, fill="#c3cf9a", stroke="#a3ae78", line_width=1.6),
    ]
    x = CENTRE + side * stage.full_width / 2
    return group(washes, x=x, y=stage.height, scale_x=-side * size, scale_y=size)
