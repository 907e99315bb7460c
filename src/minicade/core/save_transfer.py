"""Export the player's save and replay, and import a save."""

from minicade.core.app import App
from minicade.core.labels import UNREADABLE_FILE
from minicade.core.rules import Json
from minicade.core.save_file import BadSaveFile, export_replay, export_saves, read_save_file
from minicade.core.screen import Screen
from minicade.core.text import Text

_ASK_IMPORT = Text(
    "Replace the progress on this device with the imported save?", "用导入的存档替换本机的进度吗？"
)
_REPLACE = Text("Replace", "替换")
_IMPORTED = Text("Save imported", "存档已导入")
_NO_ROOM = Text(
    "The save was not imported, because storage is full. Your progress is unchanged.",
    "存储空间已满，存档没有导入。现有进度没有改动。",
)
_NOT_STORED = Text(
    "The save is open, but storage is blocked or full, so it will be gone when you leave.",
    "存档已打开，但存储被禁用或已满，离开后不会保留。",
)


def download_save(app: App) -> None:
    app.device.download(f"{app.game.id}-save.json", export_saves(app.game.id, app.saves))


def download_replay(app: App) -> None:
    if app.run is not None:
        replay = export_replay(app.game.id, app.run.level, app.run.log)
        app.device.download(f"{app.game.id}-replay.json", replay)


def import_save(app: App) -> None:
    def offer(file: Json) -> None:
        try:
            records = read_save_file(app.game.id, app.saves, file["text"])
        except BadSaveFile as error:
            app.notify(error.reason)
        else:
            app.confirm(_ASK_IMPORT, _REPLACE, lambda: _store(app, records))

    app.pick_file(offer, UNREADABLE_FILE)


def _store(app: App, records: dict[str, str]) -> None:
    """The host writes all of the records or none, so a full storage costs no progress."""

    def take_up(stored: bool) -> None:
        app.go(Screen(app))
        app.saves.replace(records)
        app.settings.refresh()
        app.settings.unshared = True
        app.open_saved()
        if stored:
            app.toast(_IMPORTED)
        else:
            app.notify(_NOT_STORED)

    writes = {"writes": app.saves.replacing(records)}
    app.device.request("write_together", writes, take_up, lambda reason: app.notify(_NO_ROOM))
