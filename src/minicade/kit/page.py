"""The frame of a screen: a title bar, a body that takes the room that is left, and controls."""

from collections.abc import Sequence
from dataclasses import replace

from minicade.core.app import App
from minicade.core.layout import Flexible, column, fit, grid, placed, row, size_of, sized
from minicade.core.scene import Memo, Node, text
from minicade.core.screen import Screen
from minicade.core.stage import CENTRE
from minicade.core.text import Words
from minicade.kit.controls import Control, tool_button

_MARGIN = 12
_NOTCH = 40  # a phone that is held sideways may have one on either side
_BAR = 52
_GAP = 8
_WIDEST_BAR = 460
_WIDEST_CONTROL = 110


class Page(Screen):
    """Upright, its parts are stacked. Sideways, the body has the whole height, between the rest.

    Each part is drawn about its own middle, and is told how much room it has.
    """

    holds_run = False
    has_back = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.memo = Memo()
        self._controls: dict[str, Control] = {}
        self._body_at = (float(CENTRE), app.stage.middle)

    def title(self) -> Words:
        return ""

    def subtitle(self) -> Words:
        return ""

    def title_ink(self) -> str:
        return self.app.ui.theme.ink

    def go_back(self) -> None:
        self.app.go(self.app.game.home(self.app))

    def backdrop(self) -> Node:
        return self.app.ui.backdrop()

    def above(self, width: float) -> Sequence[Node | None]:
        return ()

    def body(self, width: float, height: float) -> Node:
        raise NotImplementedError

    def below(self, width: float) -> Sequence[Node | None]:
        return ()

    def controls(self) -> list[Control]:
        return []

    def overlay(self) -> Node | None:
        """Drawn over all else, in the stage's coordinates."""
        return None

    def to_stage(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of the body lies on the stage, for particles."""
        zoom = self.app.stage.zoom
        return self._body_at[0] + x * zoom, self._body_at[1] + y * zoom

    def view(self) -> list[Node | None]:
        stage = self.app.stage
        width, height = stage.full_width / stage.zoom, (stage.bottom - stage.top) / stage.zoom
        arrange = self._sideways if stage.wide else self._upright
        frame = placed(arrange(width, height - 2 * _GAP), CENTRE, stage.middle)
        frame.props["scale"] = stage.zoom
        body = next(part.props for part in frame.children or () if part.props["key"] == "body")
        self._body_at = (CENTRE + body["x"] * stage.zoom, stage.middle + body["y"] * stage.zoom)
        return [self.backdrop(), frame, self.overlay()]

    def _upright(self, width: float, height: float) -> Node:
        inner = min(width, _WIDEST_BAR) - 2 * _MARGIN
        return column(
            self._bar(inner, True),
            _stack(self.above(inner), "above"),
            Flexible(self._body),
            _stack(self.below(inner), "below"),
            self._toolbar(inner, 6),
            gap=_GAP,
            width=width,
            height=height,
            key="upright",
        )

    def _sideways(self, width: float, height: float) -> Node:
        side = min(260, 0.23 * width)
        middle = min(width - 2 * (side + _NOTCH), 1.2 * height)
        settings = row(Flexible(), self.app.ui.settings_button(), width=side, height=_BAR)

        def panel(key: str, top: Node, *parts: Node | None) -> Node:
            rest = Flexible(lambda w, h: fit(column(*parts), w, h))
            return column(top, rest, gap=_GAP, width=side, height=height, key=key)

        return row(
            panel("left", self._bar(side, False), _stack(self.above(side), "above")),
            self._body(middle, height),
            panel("right", settings, _stack(self.below(side), "below"), self._toolbar(side, 2)),
            key="sideways",
        )

    def _body(self, width: float, height: float) -> Node:
        return sized([self.body(width, height)], width, height, "body")

    def _bar(self, width: float, with_settings: bool) -> Node:
        ui, title, subtitle, ink = self.app.ui, self.title(), self.subtitle(), self.title_ink()

        def heading(room: float, height: float) -> Node:
            return column(
                text(title, 20, key="title", width=room, bold=True, fill=ink) if title else None,
                text(subtitle, 13, width=room, fill=ink, alpha=0.8) if subtitle else None,
                gap=0,
            )

        def build() -> Node:
            back = ui.back_button(self.go_back if self.has_back else None) or sized([], 44, 44)
            settings = ui.settings_button() if with_settings else None
            return row(back, Flexible(heading), settings, width=width, height=_BAR, key="top-bar")

        return self.memo.get("bar", (width, with_settings, title, subtitle, ink, ui.theme), build)

    def _toolbar(self, width: float, most_columns: int) -> Node | None:
        ui, controls = self.app.ui, self.controls()
        self._controls = {control.key: control for control in controls}
        if not controls:
            return None
        columns = 1 if most_columns < len(controls) <= 3 else min(len(controls), most_columns)
        widest = _WIDEST_CONTROL if columns > 1 else 1.5 * _WIDEST_CONTROL
        each = min(widest, (width + _GAP) / columns - _GAP)

        def button(control: Control) -> Node:
            # A kept button must run the handler of the latest view.
            def tap() -> None:
                latest = self._controls[control.key].tap
                if latest is not None:
                    latest()

            return tool_button(ui, replace(control, tap=control.tap and tap), each)

        def build() -> Node:
            buttons = grid([button(control) for control in controls], columns, _GAP)
            return sized([buttons], width, size_of(buttons)[1] + _GAP, "controls")

        looks = [
            (c.key, c.symbol, c.label, c.tap is None, c.primary, c.badge, c.spoken, c.checked)
            for c in controls
        ]
        return self.memo.get("controls", (each, columns, looks, ui.theme), build)


def _stack(nodes: Sequence[Node | None], key: str) -> Node | None:
    return column(*nodes, gap=_GAP, key=key) if any(nodes) else None
