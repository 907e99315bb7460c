"""The shell as a game's screens see it."""

from collections.abc import Callable, Generator
from typing import Any, TypeVar

from minicade.core.device import FILE_LIMIT, Answer, Device
from minicade.core.dialogs import Notice
from minicade.core.effects import Effects
from minicade.core.game import Game
from minicade.core.labels import CANCEL, CLOSE
from minicade.core.rules import InvalidLevel, Json
from minicade.core.run import Run
from minicade.core.run_store import RunStore
from minicade.core.saves import Saves
from minicade.core.scene import Handler
from minicade.core.screen import Screen
from minicade.core.settings import Settings
from minicade.core.settings_dialog import SettingsDialog
from minicade.core.share import DAMAGED, MAX_LENGTH, BadShare, decode_share, encode_share
from minicade.core.stage import fit_stage
from minicade.core.text import Text, Words, say
from minicade.core.widgets import Widgets

Result = TypeVar("Result")

_OK = Text("OK", "确定")
_COPY = Text("Copy link", "复制链接")
_COPIED = Text("Copied", "已复制")
_CODE = Text("Or send this code, to enter under Settings:", "也可以发送分享码，在「设置」里输入：")
_TOO_LARGE = Text("This level is too large for a link.", "这个关卡太大，无法用链接分享。")
_ADDRESS_LENGTH = 500  # a link holds the page's address as well as the code


class App:
    """Screens, saves, the run in progress, feedback and the device, for one open game."""

    def __init__(self, game: Game, boot: Json) -> None:
        self.game = game
        self.content: Json = boot["content"]
        self.packages: dict[str, Json] = {}  # the data of those that have been loaded
        self.unlock_all = bool(boot.get("unlockAll"))
        self.in_arcade = bool(boot.get("inArcade"))
        self.stage = fit_stage(*boot["viewport"])
        self.clock = 0  # milliseconds of play; it stands still while the game is paused
        self.now: int = boot["now"]  # milliseconds since 1970
        self.today: str = boot["today"]  # the device's local date, as YYYY-MM-DD
        self.saves = Saves(game.save_version, game.migrate)
        self.saves.receive(boot["records"])
        self.settings = Settings(self.saves, boot["language"], boot["calm"])
        self.run_store = RunStore(self.saves)
        self.run: Run[Any] | None = None
        self.effects = Effects()
        self.device = Device()
        self.ui = Widgets(self)
        self.screen = Screen(self)
        self.screens_shown = 0
        self.dialogs: list[Screen] = []
        self.toasts_shown = 0
        self.last_toast: Words | None = None
        self.work: tuple[Generator[object, None, Any], Callable[[Any], object]] | None = None

    def say(self, words: Words) -> str:
        return say(words, self.settings.language)

    def go(self, screen: Screen) -> None:
        """Replace the screen. Dialogs close, and long work is cancelled."""
        self.screen.on_leave()
        self.screen, self.dialogs, self.work = screen, [], None
        self.screens_shown += 1
        screen.on_show()

    def open_dialog(self, dialog: Screen) -> None:
        self.dialogs.append(dialog)

    def close_dialog(self) -> None:
        self.dialogs = self.dialogs[:-1]

    def open_settings(self) -> None:
        self.open_dialog(SettingsDialog(self))

    def notify(self, message: Words) -> None:
        self.open_dialog(Notice(self, message))

    def confirm(self, question: Words, answer: Words, act: Handler) -> None:
        self.open_dialog(Notice(self, question, (answer, act)))

    def toast(self, message: Words) -> None:
        """Show a short message that goes by itself."""
        self.last_toast = message
        self.toasts_shown += 1
        self.effects.announce(message)

    def start_run(self, level: Json, notes: Json = None) -> Run[Any]:
        """Begin a level. The run is saved after every step, and resumed after a reload."""
        rules = self.game.rules
        self.run = Run(rules, level, notes, rules.start(level))
        return self.run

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

    def share(self, title: Words, payload: Json, too_large: Words = _TOO_LARGE) -> None:
        """Offer a link and a code, which give `Game.open_share` the payload."""
        code = encode_share(self.game.id, payload)
        if len(code) > MAX_LENGTH - _ADDRESS_LENGTH:
            self.notify(too_large)
            return
        labels = {"title": title, "copy": _COPY, "copied": _COPIED, "close": CLOSE, "hint": _CODE}
        fields = {name: self.say(words) for name, words in labels.items()}
        self.device.request("share", fields | {"code": code})

    def open_code(self, code: str) -> None:
        try:
            self.go(self.game.open_share(self, decode_share(self.game.id, code)))
        except BadShare as error:
            self.notify(error.reason)
        except (InvalidLevel, KeyError, IndexError, TypeError):
            self.notify(DAMAGED)

    def open_saved(self) -> None:
        """Resume the saved run, or else show the first screen."""
        try:
            self.run = self.run_store.load(self.game.rules)
            if self.run is not None and not self.run.ended:
                self.go(self.game.resume(self, self.run))
                self.screen.view()
                return
        except Exception:
            # Whatever is wrong with a saved run, it must not lock the player out for good.
            self.run = None
            self.run_store.set_aside()
        self.go(self.game.home(self))

    def replace_saves(self, records: dict[str, str]) -> None:
        self.go(Screen(self))
        self.saves.replace(records)
        self.settings.refresh()
        self.open_saved()
