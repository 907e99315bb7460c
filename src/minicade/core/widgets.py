"""Buttons, panels and bars in a game's theme. Reach them as `app.ui`."""

from collections.abc import Sequence

from minicade.core.effects import Effects
from minicade.core.icons import STAR, icon
from minicade.core.labels import ALL_GAMES, BACK, SETTINGS
from minicade.core.layout import placed, sized
from minicade.core.props import Paint
from minicade.core.scene import Handler, Node, group, image, path, rect, text
from minicade.core.stage import CENTRE, WIDTH, Stage
from minicade.core.text import Text, Words
from minicade.core.theme import Theme, mix

_STARS = Text("{earned} of {most} stars", "{earned} 星（满分 {most} 星）")


class Widgets:
    """One whose `tap` is None is disabled. In a row or a column, leave `x` and `y` out."""

    def __init__(
        self,
        theme: Theme,
        stage: Stage,
        effects: Effects,
        open_settings: Handler,
        open_arcade: Handler | None,
    ) -> None:
        self.theme = theme
        self.stage = stage
        # White pictures that replace icons on buttons: by the icon's name, a file and a crop.
        self.icon_pictures: dict[str, tuple[str, tuple[float, float, float, float]]] = {}
        self._effects = effects
        self._open_settings = open_settings
        self._open_arcade = open_arcade

    def backdrop(self, fill: Paint | None = None) -> Node:
        """Fill the whole window. A gradient's coordinates count from the window's centre."""
        stage = self.stage
        paint = fill or self.theme.ground
        return rect(
            stage.full_width + 40, stage.height + 40, x=CENTRE, y=stage.height / 2, fill=paint
        )

    def icon(self, name: str, colour: str, x: float = 0, y: float = 0, size: float = 24) -> Node:
        """A built-in icon, or the game's own from `icon_pictures`."""
        if name not in self.icon_pictures:
            return icon(name, colour, x, y, size)
        file, crop = self.icon_pictures[name]
        return image(file, size, size, x=x, y=y, crop=crop, tint=colour)

    def panel(self, w: float, h: float, x: float = 0, y: float = 0) -> Node:
        node = rect(w, h, x=x, y=y, radius=self.theme.radius * 1.4, fill=self.theme.panel)
        return self._outlined(node)

    def button(
        self,
        key: str,
        label: Words,
        x: float = 0,
        y: float = 0,
        tap: Handler | None = None,
        w: float = 240,
        h: float = 52,
        primary: bool = False,
        symbol: str | None = None,
        keys: Sequence[str] = (),
    ) -> Node:
        ink = self.theme.on_accent if primary else self.theme.ink
        shift, size = 14 if symbol else 0, 23 if h >= 64 else min(18, h * 0.38)
        # A narrow button gives up padding before its label has to shrink.
        padding = 24 if symbol or w > 120 else 14
        face = [
            self.icon(symbol, ink, 26 - w / 2, size=21) if symbol else None,
            text(label, size, x=shift, width=w - padding - 2 * shift, bold=True, fill=ink),
        ]
        return self.tappable(key, label, x, y, tap, face=self.slab(w, h, primary) + face, keys=keys)

    def icon_button(
        self,
        key: str,
        symbol: str,
        label: Words,
        x: float = 0,
        y: float = 0,
        tap: Handler | None = None,
        size: float = 44,
        primary: bool = False,
        keys: Sequence[str] = (),
    ) -> Node:
        ink = self.theme.on_accent if primary else self.theme.ink
        face = self.slab(size, size, primary) + [self.icon(symbol, ink, size=size / 2)]
        return self.tappable(key, label, x, y, tap, face=face, keys=keys)

    def tappable(
        self,
        key: str,
        label: Words,
        x: float = 0,
        y: float = 0,
        tap: Handler | None = None,
        face: Sequence[Node | None] = (),
        keys: Sequence[str] = (),
        checked: bool | None = None,
    ) -> Node:
        """A button with any face. The first node of the face is the area that takes taps.

        For a tool, a choice or a switch, `checked` tells a screen reader whether it is on.
        """
        if tap is None:
            node = group(face, key=key, x=x, y=y, alpha=0.45, disabled=True).on(label)
        else:

            def tap_with_sound() -> None:
                self._effects.sound("tap")
                tap()

            node = group(face, key=key, x=x, y=y, squish=True).on(label, keys, tap=tap_with_sound)
        if checked is not None:
            node.props["checked"] = checked
        return node

    def switch(
        self,
        key: str,
        label: Words,
        x: float = 0,
        y: float = 0,
        on: bool = False,
        tap: Handler | None = None,
    ) -> Node:
        """A labelled row, 280 wide, with a switch at its right."""
        theme = self.theme
        track = theme.accent if on else mix(theme.panel, theme.ink, 0.3)
        knob = [
            rect(24, 24, radius=12, fill="#ffffff"),
            icon("check" if on else "minus", "#444444", size=13),
        ]
        face = [
            rect(280, 44),
            text(label, 17, x=-140, align="left", width=210, fill=theme.ink),
            rect(52, 30, x=114, radius=15, fill=track, tween=150),
            group(knob, x=125 if on else 103, tween=150),
        ]
        node = self.tappable(key, label, x, y, tap, face, checked=on)
        node.props["squish"] = False
        return node

    def choices(
        self,
        key: str,
        labels: Sequence[Words],
        chosen: int,
        x: float = 0,
        y: float = 0,
        choose: Handler | None = None,
        w: float = 280,
        h: float = 44,
    ) -> Node:
        """A row of buttons of which one is chosen. `choose` gets the index."""
        step = (w + 8) / len(labels)

        def option(index: int) -> Node:
            left, on = (index + 0.5) * step - (w + 8) / 2, index == chosen
            tap = None if choose is None else lambda: choose(index)
            name = f"{key}-{index}"
            node = self.button(name, labels[index], left, tap=tap, w=step - 8, h=h, primary=on)
            node.props["checked"] = on
            if on and node.children:
                underline = rect(18, 3, y=h / 2 - 7, radius=1.5, fill=self.theme.on_accent)
                node.children.append(underline)
            return node

        return placed(sized([option(index) for index in range(len(labels))], w, h, key), x, y)

    def back_button(self, back: Handler | None) -> Node | None:
        """With nowhere to go back to, it leads to the arcade, if the game is in one."""
        if back is not None:
            return self.icon_button("back", "back", BACK, tap=back, keys=["Escape"])
        if self._open_arcade is not None:
            return self.icon_button("arcade", "home", ALL_GAMES, tap=self._open_arcade)
        return None

    def settings_button(self) -> Node:
        return self.icon_button("settings", "settings", SETTINGS, tap=self._open_settings)

    def top_bar(self, title: Words, back: Handler | None, ink: str | None = None) -> Node:
        """Back, a title and Settings, in the 64 units below `stage.top`."""
        leave = self.back_button(back)
        items = [
            leave and placed(leave, 36, 0),
            text(
                title, 20, key="title", x=CENTRE, width=240, bold=True, fill=ink or self.theme.ink
            ),
            placed(self.settings_button(), WIDTH - 36, 0),
        ]
        return group(items, key="top-bar", y=self.stage.top + 34)

    def stars(
        self, earned: int, x: float = 0, y: float = 0, size: float = 20, most: int = 3
    ) -> Node:
        """Earned stars are solid and the others hollow."""
        hollow = mix(self.theme.panel, self.theme.ink, 0.3)
        row = [
            path(
                STAR,
                x=(place - (most - 1) / 2) * 24,
                fill="#ffc531" if place < earned else "#00000000",
                stroke="#d98a00" if place < earned else hollow,
                line_width=1.6,
            )
            for place in range(most)
        ]
        label = _STARS.format(earned=earned, most=most)
        return group(row, x=x, y=y, scale=size / 24, hit=(24 * most, 24)).on(label)

    def slab(self, w: float, h: float, primary: bool = False) -> list[Node | None]:
        """A button's blank face."""
        theme = self.theme
        colour, radius = theme.accent if primary else theme.button, min(theme.radius, h / 2)
        top = self._outlined(rect(w, h, radius=radius, fill=colour))
        if not theme.lip:
            return [top]
        return [rect(w, h, y=theme.lip, radius=radius, fill=mix(colour, "#301808", 0.25)), top]

    def _outlined(self, node: Node) -> Node:
        if self.theme.outline:
            node.props.update({"stroke": self.theme.outline, "line_width": 2})
        return node
