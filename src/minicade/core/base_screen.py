"""What the shell asks of a screen.

A screen holds the `App`, and the `App` holds screens. The type parameter stands for the `App`,
so that neither module imports the other.
"""

from typing import Generic, TypeVar

from minicade.core.scene import Node

AppType = TypeVar("AppType")


class BaseScreen(Generic[AppType]):
    keys: tuple[str, ...] = ()
    music: str | None = ""  # a tune's name; "" is the game's first, and None is silence
    holds_run = True  # false if it can stay as it is when another tab plays on
    outlasts_screen = False  # a dialog that stays open when the screen beneath it changes

    def __init__(self, app: AppType) -> None:
        self.app = app

    def view(self) -> list[Node | None]:
        """What to draw now, bottom first. It is called after every action."""
        raise NotImplementedError

    def wake_at(self) -> int | None:
        """The `app.clock` time at which `on_wake` should next be called, if any."""
        return None

    def on_wake(self) -> None:
        """The time that `wake_at` asked for has come."""

    def on_show(self) -> None:
        """The screen has become the current one."""

    def on_leave(self) -> None:
        """Another screen is about to replace this one."""

    def on_pause(self, paused: bool) -> None:
        """The page was hidden or a dialog opened, so `app.clock` stands still; or that is over."""

    def on_menu_share(self) -> None:
        """The player chose Share in WeChat's menu. Call `app.share`, or the game's cover goes."""

    def on_key(self, key: str, down: bool) -> None:
        """One of `keys` was pressed or released."""
