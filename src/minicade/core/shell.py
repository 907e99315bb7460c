"""One step of a game: an action from the host goes in, and all that the host must do comes out.

Both are JSON text. `host/src/protocol.ts` describes their fields.
"""

import json

from minicade.core import run_store
from minicade.core.app import App
from minicade.core.between_games import interrupt_if_due
from minicade.core.dialogs import Notice
from minicade.core.game import Game
from minicade.core.json_text import dumps
from minicade.core.other_tab import follow_other_tab
from minicade.core.rules import Json
from minicade.core.scene_diff import SceneDiff
from minicade.core.settings_dialog import SettingsDialog
from minicade.core.shell_view import compose
from minicade.core.stage import fit_stage
from minicade.core.text import Text

_SET_ASIDE = Text(
    "Part of your save is damaged, or from a newer version. It has been set aside, not erased.",
    "部分存档已损坏，或来自更新的版本。它已另行保留，没有删除。",
)
_NO_STORAGE = Text(
    "Progress cannot be saved: storage is blocked or full. You can keep playing, "
    "and export your save in Settings.",
    "无法保存进度：存储被禁用或已满。你可以继续玩，并在「设置」里导出存档。",
)
_SCREEN_ACTIONS = ("input", "key", "wake", "work")


class Shell:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._diff = SceneDiff()
        self._host_time = 0
        self._hidden = False
        self._paused = False
        self._storage_failed = False

    def step(self, action_text: str) -> str:
        action = json.loads(action_text)
        reply: dict[str, Json] = {}
        if action["type"] == "boot":
            self._boot(action)
            sounds = self._game.sounds.items()
            reply["tones"] = {name: [tone.to_json() for tone in tones] for name, tones in sounds}
            redraw = True
        else:
            outdated = self._catch_up(action) and action["type"] in _SCREEN_ACTIONS
            redraw = outdated or self._act(action) or "records" in action
        redraw = self._settle() or redraw
        scene = self._diff.changes(compose(self.app), self.app.settings.language) if redraw else []
        return dumps(reply | {"scene": scene} | self._orders())

    def _boot(self, action: Json) -> None:
        self.app = App(self._game, action, Notice, SettingsDialog)
        self.app.settings.take_up(action.get("siteSettings"))
        self._host_time = action["time"]
        if action.get("level"):
            self.app.go(self._game.open_level(self.app, action["level"]))
        else:
            self.app.open_saved()
        if action.get("code"):
            self.app.open_code(action["code"])

    def _catch_up(self, action: Json) -> bool:
        """Take in the time and other tabs' records, and say whether those replaced the screen."""
        app = self.app
        if not self._paused:
            app.clock += action["time"] - self._host_time
        self._host_time, app.now, app.today = action["time"], action["now"], action["today"]
        if "records" in action:
            app.saves.receive(action["records"])
            app.settings.refresh()
            if any(name.startswith(run_store.PREFIX) for name in action["records"]):
                return follow_other_tab(app)
        return False

    def _act(self, action: Json) -> bool:
        """Handle an action, and say whether the view may have changed."""
        app, kind = self.app, action["type"]
        if kind == "work":
            return self._work()
        if kind == "input":
            app.services.showing_ad = False  # the player can reach the game, whatever an ad says
            handler = self._diff.handler(action["node"], action["event"])
            if handler is not None:
                handler(*action["values"])
        elif kind == "wake":
            if self._wake_in() == 0:
                app.screen.on_wake()
        elif kind == "key":
            app.screen.on_key(action["key"], action["down"])
        elif kind == "answer":
            return app.device.answer(action["request"], action["status"], action.get("value"))
        elif kind == "resize":
            app.ui.stage = fit_stage(*action["viewport"])
        elif kind == "visibility":
            self._hidden = action["hidden"]
        elif kind == "open":
            app.open_code(action["code"])
        elif kind == "services":
            app.services.hear(action)
        elif kind == "menu_share":
            app.screen.on_menu_share()
            if not app.device.has_queued("share"):
                app.offer_share(app.title)
        elif kind == "site_settings":
            app.settings.take_up(action["settings"])
        elif kind == "storage_failed" and not self._storage_failed:
            self._storage_failed = True
            app.notify(_NO_STORAGE)
        return True

    def _work(self) -> bool:
        if self.app.work is None:
            return False
        work, done = self.app.work
        try:
            return bool(next(work))
        except StopIteration as stop:
            result = stop.value
        self.app.work = None
        done(result)
        return True

    def _settle(self) -> bool:
        """Do what follows every action, and say whether that opened a dialog."""
        app, dialogs = self.app, len(self.app.dialogs)
        interrupt_if_due(app)
        if app.saves.anything_set_aside:
            app.saves.anything_set_aside = False
            app.notify(_SET_ASIDE)
        paused = self._hidden or bool(app.dialogs) or app.services.showing_ad
        if paused != self._paused:
            self._paused = paused
            app.screen.on_pause(paused)
        if app.run is not None:
            app.runs.store.save(app.run, app.now)
        if app.settings.unshared and app.in_arcade:
            app.device.request("site_settings", {"settings": app.settings.chosen()})
        app.settings.unshared = False
        return len(app.dialogs) != dialogs

    def _wake_in(self) -> int | None:
        due = None if self._paused else self.app.screen.wake_at()
        return None if due is None else max(0, due - self.app.clock)

    def _orders(self) -> dict[str, Json]:
        app, music = self.app, self.app.screen.music
        return {
            "announce": " ".join([app.say(words) for words in app.effects.announced]),
            "effects": app.effects.take(),
            "requests": app.device.take(),
            "writes": app.saves.take_writes(),
            "wake": self._wake_in(),
            "busy": app.work is not None,
            "keys": () if app.dialogs else app.screen.keys,
            "title": app.say(app.title),
            # A released screen may use this name for something else.
            "music": music if music is None or isinstance(music, str) else "",
            "showingAd": app.services.showing_ad,
            "settings": app.settings.to_json(),
            "layer": [app.screens_shown, len(app.dialogs)],
        }
