"""The shell as a game's screens see it."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import Any, TypeVar

from minicade.core.base_game import BaseGame
from minicade.core.base_screen import BaseScreen
from minicade.core.device import FILE_LIMIT, Answer, Device
from minicade.core.effects import Effects
from minicade.core.labels import CANCEL
from minicade.core.received import keep_received
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.runs import Runs
from minicade.core.saves import Saves
from minicade.core.scene import Handler, Node, image
from minicade.core.services import Services
from minicade.core.settings import Settings
from minicade.core.share import DAMAGED, MAX_LENGTH, BadShare, encode_share, read_code
from minicade.core.share_card import cover_card, share_request
from minicade.core.stage import Stage, fit_stage
from minicade.core.text import Text, Words, say
from minicade.core.widgets import Widgets

Result = TypeVar("Result")

_OK = Text("OK", "确定")
_TOO_LARGE = Text("This level is too large for a link.", "这个关卡太大，无法用链接分享。")
_ADDRESS_LENGTH = 500  # a link holds the page's address as well as the code


class App:
    """Screens, saves, the run in progress, feedback and the device, for one open game."""

    def __init__(
        self,
        game: BaseGame[App],
        boot: Json,
        notice: Callable[[App, Words, tuple[Words, Handler] | None], BaseScreen[App]],
        settings_dialog: Callable[[App], BaseScreen[App]],
    ) -> None:
        project = boot.get("project") or {}
        self.game = game
        self.title = Text(*project["title"]) if project.get("title") else game.title
        self.icon: str | None = project.get("icon")  # a picture's name
        self.version: str = project.get("version") or ""
        self.content: Json = boot["content"]
        self.packages: dict[str, Json] = {}  # the data of those that have been loaded
        self.unlock_all = bool(boot.get("unlockAll"))
        self.in_arcade = bool(boot.get("inArcade"))
        self.has_music = bool(boot.get("hasMusic", True))
        self.clock = 0  # milliseconds of play; it stands still while the game is paused
        self.now: int = boot["now"]  # milliseconds since 1970
        self.today: str = boot["today"]  # the device's local date, as YYYY-MM-DD
        self.saves = Saves(game.save_version, game.migrate)
        self.saves.receive(boot["records"])
        self.settings = Settings(self.saves, boot["language"], bool(boot.get("reducedMotion")))
        self.runs = Runs(self.saves, game.rules)
        self.effects = Effects()
        self.device = Device()
        self.services = Services(boot.get("services") or {})
        self.challenge: Json = None  # the result to beat that came with the latest share code
        stage, arcade = fit_stage(*boot["viewport"]), self.open_arcade if self.in_arcade else None
        self.ui = Widgets(game.theme, stage, self.effects, self.open_settings, arcade)
        self.screen: BaseScreen[App] = BaseScreen(self)
        self.screens_shown = 0
        self.dialogs: list[BaseScreen[App]] = []
        self.toasts_shown = 0
        self.last_toast: Words | None = None
        self.work: tuple[Generator[object, None, Any], Callable[[Any], object]] | None = None
        self._notice, self._settings_dialog = notice, settings_dialog
        self._unread: list[tuple[Words, BaseScreen[App]]] = []
        self._default_slot = ""

    @property
    def stage(self) -> Stage:
        return self.ui.stage

    @property
    def run(self) -> Run[Any] | None:
        """The latest game, ended or not."""
        return self.runs.current

    def say(self, words: Words) -> str:
        return say(words, self.settings.language)

    def go(self, screen: BaseScreen[App]) -> None:
        """Replace the screen. Long work is cancelled, and dialogs close, apart from notices."""
        self.screen.on_leave()
        self.screen, self.work = screen, None
        self.dialogs = [dialog for dialog in self.dialogs if dialog.outlasts_screen]
        self.screens_shown += 1
        screen.on_show()

    def open_dialog(self, dialog: BaseScreen[App]) -> None:
        self.dialogs.append(dialog)

    def close_dialog(self) -> None:
        self.dialogs = self.dialogs[:-1]

    def open_settings(self) -> None:
        self.open_dialog(self._settings_dialog(self))

    def open_arcade(self) -> None:
        self.device.request("open_arcade", {})

    def notify(self, message: Words) -> None:
        """Show a message until the player has read it."""
        self._unread = [pair for pair in self._unread if pair[1] in self.dialogs]
        if message not in [words for words, _ in self._unread]:
            self.open_dialog(self._notice(self, message, None))
            self._unread.append((message, self.dialogs[-1]))

    def confirm(self, question: Words, answer: Words, act: Handler) -> None:
        self.open_dialog(self._notice(self, question, (answer, act)))

    def toast(self, message: Words) -> None:
        """Show a short message that goes by itself."""
        self.last_toast = message
        self.toasts_shown += 1
        self.effects.announce(message)

    def start_run(self, level: Json, notes: Json = None, slot: str = "") -> Run[Any]:
        """Begin a level. The run is saved after every step, and resumed after a reload.

        It replaces the game in its slot. A game in any other slot is kept, for `runs.resume`.
        """
        return self.runs.start(level, notes, slot or self._default_slot)

    def start_work(
        self, work: Generator[object, None, Result], done: Callable[[Result], object]
    ) -> None:
        """Resume a generator between other actions, in place of any earlier work.

        It should yield about every 10 ms. Yielding a true value redraws the view.
        """
        self.work = (work, done)

    def cancel_work(self) -> None:
        self.work = None

    def load_package(
        self, name: str, done: Answer, failed: Answer, progress: Answer | None = None
    ) -> None:
        """Load a package's files. `done` gets its data, and `progress` shares from 0 to 1."""

        def loaded(data: Json) -> None:
            self.packages[name] = data
            done(data)

        if name in self.packages:
            done(self.packages[name])
        else:
            self.device.request("load_package", {"name": name}, loaded, failed, progress)

    def expect_package(self, name: str) -> None:
        """Let the platform fetch a package that will probably be needed soon."""
        self.device.request("expect_package", {"name": name})

    def ask_text(self, prompt: Words, done: Answer, value: str = "") -> None:
        labels = {"prompt": self.say(prompt), "ok": self.say(_OK), "cancel": self.say(CANCEL)}
        self.device.request("ask_text", labels | {"value": value}, done)

    def pick_file(self, done: Answer, unreadable: Words, limit: int = FILE_LIMIT) -> None:
        """As `device.pick_file`, but a failure that is no cancelling shows `unreadable`."""

        def failed(reason: str) -> None:
            if reason != "cancelled":
                self.notify(unreadable)

        self.device.pick_file(done, failed, limit)

    def share(
        self,
        title: Words,
        payload: Json,
        too_large: Words = _TOO_LARGE,
        picture: Node | None = None,
        challenge: Json = None,
    ) -> None:
        """Offer a link and a code, which give `Game.open_share` the payload.

        The picture is 500 by 400, about the origin. The friend's `app.challenge` is the challenge.
        Nothing says whether it was sent: WeChat forbids rewarding a share.
        """
        code = encode_share(self.game.id, payload, challenge)
        if len(code) > MAX_LENGTH - _ADDRESS_LENGTH:
            self.notify(too_large)
        else:
            self.offer_share(title, code, picture)

    def offer_share(self, title: Words, code: str = "", picture: Node | None = None) -> None:
        """With no code it shares the game itself, and with no picture its cover."""
        if picture is None:
            art = image(self.icon, 200, 200) if self.icon else self.game.cover_art(self)
            picture = cover_card(self.ui.theme, art, self.title, getattr(self.game, "blurb", ""))
        fields = share_request(title, picture, self.settings.language)
        self.device.request("share", fields | {"code": code})

    def open_code(self, text: str) -> None:
        # A friend's level must not replace the player's own, even in a game that names no slots.
        self._default_slot = "shared"
        self.services.ended_on = None  # no interstitial greets a friend's link
        try:
            code, payload, self.challenge = read_code(self.game.id, text)
            self.go(self.game.open_share(self, payload))
            name = self.game.describe_share(self, payload)
            if name is not None:
                keep_received(self.saves, code, name, self.today, self.now)
        except BadShare as error:
            self.notify(error.reason)
        except (ValueError, LookupError, TypeError):
            self.notify(DAMAGED)
        finally:
            self._default_slot = ""

    def open_saved(self) -> None:
        """Resume the saved run, or else show the first screen."""
        runs = self.runs
        try:
            run = runs.current = runs.store.load(self.game.rules)
            # A game that names no slots has no other way back to what a friend's level put by.
            if run is None or run.ended:
                run = runs.resume("")
            if run is not None:
                self.go(self.game.resume(self, run))
                self.screen.view()
                return
        except Exception:
            # Whatever is wrong with a saved run, it must not lock the player out for good.
            runs.current = None
            runs.store.set_aside()
        self.go(self.game.home(self))
