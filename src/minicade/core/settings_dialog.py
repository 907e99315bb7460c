"""The settings that every game offers."""

from minicade.core.dialogs import SHEET_WIDTH, column_sheet
from minicade.core.labels import ALL_GAMES, RECEIVED, SETTINGS
from minicade.core.layout import column, grid
from minicade.core.received import has_received
from minicade.core.received_dialog import ReceivedDialog
from minicade.core.save_transfer import download_replay, download_save, import_save
from minicade.core.scene import Handler, Node, text
from minicade.core.screen import Screen
from minicade.core.text import Text, Words

_LANGUAGES = ("zh", "en")
_SOUND = Text("Sound", "声音")
_MUSIC = Text("Music", "音乐")
_VIBRATION = Text("Vibration", "振动")
_REDUCED_MOTION = Text("Reduced motion", "减少动画")
_ENTER_CODE = Text("Enter a code", "输入分享码")
_CODE_PROMPT = Text("Paste a share code or link", "粘贴分享码或链接")
_EXPORT = Text("Export save", "导出存档")
_IMPORT = Text("Import save", "导入存档")
_REPLAY = Text("Export replay", "导出回放")
_PRIVACY = Text("Progress stays on this device.", "进度只保存在这台设备上。")
_SERVICES = {
    "ranking": Text("Best scores go to WeChat, for friends.", "最好成绩会存到微信，用于好友排行。"),
    "events": Text("Level results go to the publisher.", "关卡结果会发送给发行方。"),
    "script": Text("The publisher may run ads or analytics.", "发行方可能使用广告或统计服务。"),
}
_ADS = Text("This game shows ads.", "本游戏含有广告。")
_SAVED_HERE = Text("Your save is kept on this device.", "存档保存在这台设备上。")
_VERSION = Text("Version {version}", "版本 {version}")


class SettingsDialog(Screen):
    def view(self) -> list[Node | None]:
        app, ui = self.app, self.app.ui
        language = _LANGUAGES.index(app.settings.language)
        notes = self._privacy() + ([_VERSION.format(version=app.version)] if app.version else [])
        small_print = [text(note, 13, width=SHEET_WIDTH, fill=ui.theme.soft_ink) for note in notes]
        return [
            column_sheet(
                app,
                ui.choices("language", ["中文", "English"], language, choose=self._choose_language),
                self._switches(),
                self._buttons(),
                column(*small_print, gap=0),
                title=SETTINGS,
            )
        ]

    def _privacy(self) -> list[Text]:
        services = self.app.services
        notes = [words for name, words in _SERVICES.items() if getattr(services, name)]
        if (services.videos or services.interstitials) and not services.script:
            notes.append(_ADS)
        return [_SAVED_HERE] + notes if notes else [_PRIVACY]

    def _switches(self) -> Node:
        ui, settings = self.app.ui, self.app.settings

        def toggle(name: str, value: bool) -> Handler:
            return lambda: settings.choose(name, not value)

        def switch(name: str, label: Words, value: bool) -> Node:
            return ui.switch(name, label, on=value, tap=toggle(name, value))

        audible = not settings.muted
        music = toggle("music", settings.music) if audible else None
        music_row = ui.switch("music", _MUSIC, on=audible and settings.music, tap=music)
        return column(
            ui.switch("sound", _SOUND, on=audible, tap=toggle("muted", settings.muted)),
            music_row if self.app.has_music else None,
            switch("vibration", _VIBRATION, settings.vibration),
            switch("calm", _REDUCED_MOTION, settings.reduced_motion),
            gap=0,
        )

    def _buttons(self) -> Node:
        app = self.app
        buttons: list[tuple[str, Words, Handler | None]] = [
            ("export", _EXPORT, lambda: download_save(app)),
            ("import", _IMPORT, lambda: import_save(app)),
            ("code", _ENTER_CODE, lambda: app.ask_text(_CODE_PROMPT, app.open_code)),
            ("replay", _REPLAY, (lambda: download_replay(app)) if app.run else None),
        ]
        if has_received(app.saves):
            buttons.append(("received", RECEIVED, lambda: app.open_dialog(ReceivedDialog(app))))
        if app.in_arcade:
            buttons.append(("arcade", ALL_GAMES, self._open_arcade))
        nodes = [app.ui.button(key, label, tap=tap, w=136, h=44) for key, label, tap in buttons]
        return grid(nodes, columns=2, gap=10)

    def _open_arcade(self) -> None:
        self.app.close_dialog()
        self.app.open_arcade()

    def _choose_language(self, index: int) -> None:
        self.app.settings.choose("language", _LANGUAGES[index])
